package bot

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

// A romp is three people who press whatever they see, on old messages too, and type whatever comes to mind.
type romp struct {
	*parlor
	luck    *rand.Rand
	players []Player
}

func pick[T any](r romp, among []T) T { return among[r.luck.IntN(len(among))] }

var randomTexts = []string{"0123", "4567", "935", "50", "C3", "orc 20", "elf 5, undead 3", "?"}

// answered waits for the bot, and fills in any form that it opens. Nothing may go unanswered or fail.
func (r romp) answered(x *standin.Exchange, err error) {
	require.NoError(r.t, err)
	response := x.Wait()
	require.Empty(r.t, response.Failure)
	time.Sleep(pick(r, []time.Duration{time.Millisecond, 6 * time.Second, 6 * time.Second}))
	require.NotContains(r.t, r.output.String(), "level=ERROR")
	if response.Modal == nil {
		return
	}
	values := map[string]string{}
	for _, label := range response.Modal.Components {
		switch field := label.Component; {
		case field == nil:
		case len(field.Options) > 0:
			values[field.CustomID] = pick(r, field.Options).Value
		case field.Type == standin.TextInput:
			text := pick(r, randomTexts)
			values[field.CustomID] = text[:min(len(text), cmp.Or(field.MaxLength, len(text)))]
		default:
			values[field.CustomID] = "true"
		}
	}
	r.answered(r.discord.Submit(x, values))
}

// press mostly keeps to a player's newest messages, so that games get somewhere. It reports whether it found a control.
func (r romp) press(player Player) bool {
	seen := slices.DeleteFunc(player.Sees(), func(m *message) bool { return len(enabled(m)) == 0 })
	if len(seen) == 0 {
		return false
	}
	back := pick(r, []int{1, 1, 1, 2, 3, len(seen)})
	m := pick(r, seen[max(0, len(seen)-back):])
	control, value := pick(r, enabled(m)), ""
	if len(control.Options) > 0 {
		value = pick(r, control.Options).Value
	}
	r.answered(r.discord.Press(player.User, m, control.CustomID, value))
	return true
}

func enabled(m *message) []standin.Component {
	return slices.DeleteFunc(m.Controls(), func(c standin.Component) bool { return c.Disabled || c.CustomID == "" })
}

func TestRandomPlayIsAlwaysAnsweredAndNeverFails(t *testing.T) {
	t.Parallel()
	steps := 100
	if testing.Short() {
		steps = 60
	}
	for seed, c := range []struct {
		name  string
		lines []string
		// reaches selects rows that show the play to have got somewhere.
		reaches string
	}{
		{"plain games", []string{"/guess", "/mines", "/race"}, "results"},
		{"underdog", []string{"/race underdog:true"}, "games WHERE ended"},
		{"code", []string{"/guess code:true", "/guess number:0123"}, "games WHERE ended"},
		{"lock", []string{"/guess puzzle:easy", "/guess puzzle:hard"}, "games WHERE ended"},
		{"last stand", []string{"/race puzzle:easy", "/race puzzle:medium"}, "games WHERE ended"},
		{"board", []string{"/mines puzzle:easy"}, "games WHERE ended"},
		{"duels", []string{"/mines duel:anyone", "/mines duel:easy", "/mines opponent:@Bob"}, "games WHERE ended"},
		{"battles", []string{"/race squad:orc opponent:@Bob"}, "games WHERE ended"},
		{"dailies", []string{"/daily", "/guess daily:true", "/mines daily:true", "/race daily:true"}, "stars"},
		{"matches", []string{"/match seconds:30 level:easy", "/match opponent:@Bob"}, "games WHERE owner_id <> ''"},
	} {
		t.Run(c.name, func(t *testing.T) {
			play(t, func(t *testing.T, p *parlor) {
				r := romp{p, rand.New(rand.NewPCG(uint64(seed), 1)), []Player{p.ada, p.bob, p.german}}
				for range steps {
					player := pick(r, r.players)
					if r.luck.IntN(12) == 0 || !r.press(player) {
						r.answered(p.discord.Command(player.User, player.Channel, pick(r, c.lines)))
					}
					p.clock.Advance(time.Duration(r.luck.IntN(5)) * time.Second)
				}
				p.pass(50*time.Hour, 10*time.Hour)
				for _, player := range r.players {
					r.press(player)
					r.answered(p.discord.Command(player.User, player.Channel, "/stats"))
				}
				assert.Positive(t, p.count(c.reaches))
				assert.Zero(t, p.count("jobs WHERE attempts > 1"), "no job is stuck")
			})
		})
	}
}
