package bot

import (
	"fmt"
	"testing"
	"time"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/internal/discord"
	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/standin"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

// A coin is a whole game: call its side. It borrows its words.
type coin struct {
	Heads          bool
	Called, GaveUp bool
	Right          bool
}

func (c *coin) Valid() bool                       { return c != nil }
func (c *coin) Over() bool                        { return c.Called || c.GaveUp }
func (c *coin) GiveUp()                           { c.GaveUp = true }
func (c *coin) Begin(*engine.Turn) bool           { return false }
func (c *coin) Again(*engine.Turn) (*coin, error) { return &coin{Heads: true}, nil }
func (c *coin) Result(time.Time) score.Result     { return score.Result{} }

func (c *coin) Outcome(time.Time) engine.Outcome {
	return engine.Outcome{Score: map[bool]int64{true: 1, false: score.Worst}[c.Right], Solved: c.Right}
}

type call string

func (c call) String() string { return string(c) }

func (c call) Apply(_ *engine.Turn, _ int, s *coin) error {
	s.Called, s.Right = true, s.Heads == (c == "heads")
	return nil
}

func coinCommand() engine.Command {
	says := func(text any) view.Text { return view.Say("settings.value", "Value", text) }
	table := engine.Table[*coin]{Command: "coin", Draw: func(_ *engine.Turn, g *engine.Game[*coin]) (*discord.Message, error) {
		return render.Note("en", view.Note{Text: says(fmt.Sprint("right: ", g.State.Right)), Buttons: []view.Button{
			{ID: g.ID().To("heads"), Title: says("Heads"), Style: view.Blue}, {ID: g.ID().To("tails"), Title: says("Tails"), Style: view.Blue},
		}}), nil
	}}
	return engine.Command{
		Command: view.Command{Name: "coin"},
		Press: func(t *engine.Turn, id view.ID) (discord.Reply, error) {
			return table.Press(t, id, func(t *engine.Turn, g *engine.Game[*coin], id view.ID) (discord.Reply, error) {
				return table.Update(t, g, func() error { return g.Play(call(id.Verb)) })
			})
		},
		Puzzle: engine.TablePuzzle[*coin]{
			Table: table, Name: says("Coin"), New: func(*engine.Turn, score.Day) (*coin, error) { return &coin{Heads: true}, nil },
			Score: func(points int64) view.Text { return says(points == 1) },
			Solve: func(*coin) view.Solution { return view.Solution{Text: says("It was heads.")} },
		},
	}
}

func TestAFourthGameGetsItsDailyAndItsMatches(t *testing.T) {
	prepare(t, standin.Options{}, func(t *testing.T, p *parlor) {
		p.games = append(p.games, coinCommand())
		p.start()
		Says(t, p.ada.Press(p.ada.Press(p.ada.Type("/daily"), "Coin"), "Heads"), "right: true")
		Says(t, p.ada.Type("/daily"), "Coin\n✅ true · 🔥 1 day in a row\n🥇 Ada · true")
		Says(t, p.ada.Type("/stats"), "Coin · daily\n1 game · 1 win")

		round := p.beginMatch("/match game:coin rounds:1", p.ada, p.bob)
		p.ada.Press(p.ada.Press(round, "Play"), "Tails")
		p.bob.Press(p.bob.Press(round, "Play"), "Heads")
		Says(t, p.settled(round), "It was heads.", "Bob wins!")
	})
}
