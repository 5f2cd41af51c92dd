package bot

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/discord"
	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
	"github.com/parlorbot/parlor/internal/view"
)

// A bell is a game that nobody plays. Its one job rings it, a second after it began.
type bell struct{ Rung int }

func (b *bell) Valid() bool                                 { return b != nil }
func (b *bell) Over() bool                                  { return false }
func (b *bell) Outcomes(session.Progress) []session.Outcome { return nil }

// withBell runs a test on a bot whose /guess hangs a bell up.
func withBell(t *testing.T, test func(*testing.T, *parlor, *message)) {
	kind := router.Kind[*bell]{
		Name: "bell",
		Draw: func(_ *router.Request, g *router.Game[*bell]) (*discord.Message, error) {
			return &discord.Message{Content: fmt.Sprint("rung: ", g.State.Rung)}, nil
		},
		Job: func(_ *router.Request, g *router.Game[*bell], _ string) error {
			g.State.Rung++
			g.Redraw()
			return nil
		},
	}
	hang := func(r *router.Request) (discord.Reply, error) {
		g := router.Start(r, kind.Name, &bell{})
		g.KeepMessage()
		g.Schedule("ring", r.Now.Add(time.Second))
		drawn, err := g.Draw()
		return discord.Reply{Send: drawn}, err
	}
	prepare(t, standin.Options{}, func(t *testing.T, p *parlor) {
		p.games = []router.Command{{
			Command: view.Command{Name: "guess"}, Games: []router.Playable{kind}, Run: hang,
			Puzzles: coinCommand().Puzzles,
		}}
		test(t, p, p.start().ada.Type("/guess"))
	})
}

// fail has Discord answer a route's requests with an error of its own.
func (p *parlor) fail(route standin.Route) {
	p.nth(route, func(int, standin.Request) standin.Fault { return standin.Fault{Status: 500} })
}

// withoutTable makes every use of a table fail for a while.
func (p *parlor) withoutTable(table string, during func()) {
	p.exec(`ALTER TABLE ` + table + ` RENAME TO elsewhere`)
	during()
	p.exec(`ALTER TABLE elsewhere RENAME TO ` + table)
}

func TestAJobWhoseEditFailsAppliesItsChangeOnce(t *testing.T) {
	withBell(t, func(t *testing.T, p *parlor, m *message) {
		p.fail(standin.Edit)
		p.pass(3*time.Minute, 5*time.Second)
		assert.Greater(t, p.discord.Requests(standin.Edit), 3)
		assert.Equal(t, "rung: 0", p.discord.Current(m).Content)
		p.discord.Inject(nil)
		p.pass(3*time.Minute, time.Minute)
		assert.Equal(t, "rung: 1", p.discord.Current(m).Content)
		assert.Zero(t, p.count("jobs"))
	})
}

func TestAnEditThatIsRefusedForGoodIsNotTriedAgain(t *testing.T) {
	withBell(t, func(t *testing.T, p *parlor, _ *message) {
		p.nth(standin.Edit, func(int, standin.Request) standin.Fault { return standin.Fault{Status: 403, Code: 50001} })
		p.pass(time.Second, time.Second)
		assert.Positive(t, p.discord.Requests(standin.Edit))
		assert.Zero(t, p.count("jobs"))
	})
}

func TestAFailedReadNeverDropsAGamesJob(t *testing.T) {
	t.Parallel()
	for _, table := range []string{"games", "tokens"} {
		t.Run(table, func(t *testing.T) {
			withBell(t, func(t *testing.T, p *parlor, m *message) {
				p.withoutTable(table, func() { p.pass(8*time.Minute, time.Minute) })
				assert.Contains(t, p.output.String(), "a job failed, and will run again")
				p.pass(3*time.Minute, time.Minute)
				assert.Equal(t, "rung: 1", p.discord.Current(m).Content)
			})
		})
	}
}

func TestThePostOutlastsAnHourOfErrorsAndThenFailedReads(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.moderator.Type("/settings channel:#lobby hour:13")
		before := len(p.posts(Lobby))
		p.fail(standin.ChatMessage)
		p.pass(2*time.Hour, 5*time.Minute)
		assert.Greater(t, p.discord.Requests(standin.ChatMessage), 10)
		p.withoutTable("settings", func() { p.pass(20*time.Minute, 5*time.Minute) })
		assert.Contains(t, p.output.String(), "a job failed, and will run again")
		p.discord.Inject(nil)
		p.pass(30*time.Minute, 5*time.Minute)
		assert.Len(t, p.posts(Lobby), before+1)
		p.pass(24*time.Hour, 8*time.Hour)
		assert.Len(t, p.posts(Lobby), before+2)
	})
}
