package locale

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/view"
)

func TestALanguageIsItsFilesAndFallsBackToEnglish(t *testing.T) {
	c := load(fstest.MapFS{
		"messages/a.en.toml": {Data: []byte(`
			hello = "Hello, {{.Name}}"
			bye = "Bye"
			cats = { one = "a cat", other = "cats" }`)},
		"messages/a.pl.toml": {Data: []byte(`
			hello = "Cześć, {{.Name}}"
			cats = { one = "kot", other = "kota" }`)},
		"messages/a.pt-BR.toml": {Data: []byte(`hello = "Olá, {{.Nome}}"`)},
	})
	assert.Equal(t, []view.Language{"en", "pl", "pt-BR"}, c.languages)
	for locale, want := range map[string]view.Language{
		"pl": "pl", "pl-PL": "pl", "pt-BR": "pt-BR", "en-GB": "en", "fr": "en", "": "en",
	} {
		assert.Equal(t, want, c.match(locale))
	}
	say := func(in view.Language, key string, count any) string {
		sentence, err := c.sentence(in, key, map[string]any{"Name": "Ada"}, count)
		require.NoError(t, err)
		return sentence
	}
	assert.Equal(t, "Cześć, Ada", say("pl", "hello", nil))
	assert.Equal(t, "kota", say("pl", "cats", nil))
	assert.Equal(t, "kot", say("pl", "cats", 1))
	assert.Equal(t, "Bye", say("pl", "bye", nil), "a missing sentence")
	assert.Equal(t, "kota", say("pl", "cats", 3), "a missing plural form")
	assert.Equal(t, "Hello, Ada", say("pt-BR", "hello", nil), "a misspelt placeholder")
	_, err := c.sentence("pl", "nothing", nil, nil)
	require.Error(t, err)
}

func TestAValueIsNeverReadAsAPlaceholder(t *testing.T) {
	sentence, err := fill("{{.A}} and {{.B}}{{.A}}.", map[string]any{"A": "{{.B}}", "B": 2})
	require.NoError(t, err)
	assert.Equal(t, "{{.B}} and 2{{.B}}.", sentence)
}

func TestAListOfWordsTakesAnySeparator(t *testing.T) {
	t.Cleanup(Add(fstest.MapFS{
		"messages/a.ja.toml": {Data: []byte(`"race.words.orc" = "オーク、おーく，ＯＲＫ;鬼، орк  Орки"`)},
	}))
	assert.Equal(t, []string{"オーク", "おーく", "ork", "鬼", "орк", "орки"}, WordsIn("ja", "race.words.orc"))
	assert.Subset(t, Words("race.words.orc"), []string{"orcs", "orks", "鬼"})
	assert.Subset(t, Spellings("race.people.elf"), []string{"nightelves", "nachtelfen"})
}
