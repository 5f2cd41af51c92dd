package bot

import (
	"fmt"
	"testing"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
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

func (c *coin) Valid() bool { return c != nil }
func (c *coin) Over() bool  { return c.Called || c.GaveUp }
func (c *coin) GiveUp()     { c.GaveUp = true }

func (c *coin) Outcomes(p session.Progress) []session.Outcome {
	result := score.Result{Score: new(score.Worst)}
	if c.Right {
		result = score.Result{Won: true, Score: new(score.OfStars(score.MostStars, 0))}
	}
	return p.Together(result, "")
}

type call string

func (c call) String() string { return string(c) }

func (c call) Apply(_ *session.Turn, _ int, s *coin) error {
	s.Called, s.Right = true, s.Heads == (c == "heads")
	return nil
}

func coinCommand() router.Command {
	says := func(text any) view.Text { return view.Say("settings.value", "Value", text) }
	table := router.Table[*coin]{Kind: "coin"}
	table.Draw = func(_ *router.Request, g *router.Game[*coin]) (*discord.Message, error) {
		return render.Note("en", view.Note{Text: says(fmt.Sprint("right: ", g.State.Right)), Buttons: []view.Button{
			{ID: g.ControlID().To("heads"), Title: says("Heads"), Style: view.Blue},
			{ID: g.ControlID().To("tails"), Title: says("Tails"), Style: view.Blue},
		}}), nil
	}
	table.Press = func(r *router.Request, g *router.Game[*coin]) (discord.Reply, error) {
		return g.Update(func() error { return g.Play(call(r.Control.Verb)) })
	}
	return router.Command{
		Command: view.Command{Name: "coin"},
		Games:   []router.Playable{table},
		Puzzles: []router.Puzzle{{
			Name: "coin", Kind: "coin", Title: says("Coin"),
			Deal: func(*session.Turn, string) (session.State, error) { return &coin{Heads: true}, nil },
		}},
	}
}

func TestAFourthGameGetsItsDailyAndItsMatches(t *testing.T) {
	prepare(t, standin.Options{}, func(t *testing.T, p *parlor) {
		p.games = append(p.games, coinCommand())
		p.start()
		Says(t, p.ada.Press(p.ada.Press(p.ada.Type("/daily"), "Coin"), "Heads"), "right: true")
		Says(t, p.ada.Type("/daily"), "**Coin** · ★★★", "🔥 1 day in a row", "🥇 Ada · "+stars("3"))
		Says(t, p.ada.Stats(), "1 of 1 solved")

		round := p.beginMatch("/match game:coin rounds:1", p.ada, p.bob)
		p.ada.Press(p.ada.Press(round, "Play"), "Tails")
		p.bob.Press(p.bob.Press(round, "Play"), "Heads")
		Says(t, p.settled(round), "Bob wins!")
	})
}
