package bot

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

func TestAMinuteAfterForgetMeTheNameIsInNoFile(t *testing.T) {
	prepare(t, standin.Options{}, func(t *testing.T, p *parlor) {
		p.settings.Database = SQLite(t)
		p.start()
		ada := p.player(standin.User{ID: "912345678901234567", Name: "Forgetful"})
		ada.PlayEverything()
		ada.Press(ada.Press(ada.Type("/stats"), "Forget me"), "Forget me")
		mentions := func() int {
			return strings.Count(readFile(t, p.settings.Database)+readFile(t, p.settings.Database+"-wal"), ada.Name)
		}
		require.NotZero(t, mentions())
		p.clock.Advance(time.Minute)
		assert.Zero(t, mentions())
	})
}
