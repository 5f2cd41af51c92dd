package render

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"

	"github.com/parlorbot/parlor/internal/locale"
	"github.com/parlorbot/parlor/internal/view"
)

func TestACaptionLosesNoLetter(t *testing.T) {
	t.Cleanup(locale.Add(fstest.MapFS{
		"messages/a.ja.toml": {Data: []byte(`points = "**{{.Count}}** 点"`)},
		"messages/a.vi.toml": {Data: []byte(`points = "**{{.Count}}** điểm"`)},
		"messages/a.uk.toml": {Data: []byte(`points = "⚔️ **{{.Count}}**\u202fочки"`)},
	}))
	captions := map[view.Language]string{"de": "3 Punkte", "uk": "3 очки", "ja": "3 points", "vi": "3 points"}
	for language, want := range captions {
		assert.Equal(t, want, wordsIn(language).pictureText(view.Say("points", "Count", 3)))
	}
}
