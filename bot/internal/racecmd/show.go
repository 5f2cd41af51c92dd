package racecmd

import (
	"fmt"
	"time"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/matchup"
	"github.com/parlorbot/parlor/internal/view"
)

const (
	picksOpen = 15 * time.Second
	roundTime = 5 * time.Second
	pageJob   = "page"
)

// lineUp opens the picks, and returns the battle's public message.
func lineUp(t *engine.Turn, g *game, match matchup.Match) *discord.Message {
	s := g.State
	s.Battle, s.Begins, s.Pending, s.Playing = battleOf(match), t.Now.Add(picksOpen), true, true
	g.KeepMessage()
	g.Schedule(pageJob, s.Begins)
	return drawPublic(t, g)
}

// turnPage is the job that closes the picks, and then plays the battle.
func turnPage(t *engine.Turn, id view.ID) (*discord.Message, error) {
	g, err := engine.Load[*state](t, id)
	if err != nil || g.State.Battle == nil {
		return nil, err
	}
	recordResults(t, g)
	if g.State.Playing {
		playFrom(t, g, g.State.Page+1)
	}
	return drawPublic(t, g), nil
}

// playFrom shows a page, and has the next one come by itself.
func playFrom(t *engine.Turn, g *game, page int) {
	s := g.State
	s.Page = min(page, s.Battle.resultPage())
	s.Playing = s.Page < s.Battle.resultPage()
	if s.Playing {
		g.Schedule(pageJob, t.Now.Add(roundTime))
	}
}

// A pick backs a side.
type pick racewars.Side

func (p pick) String() string { return fmt.Sprint(view.BackSide, " ", int(p)) }

func (p pick) Apply(_ *engine.Turn, seat int, s *state) error {
	if side, picked := s.Picks[seat]; picked && side == racewars.Side(p) {
		return engine.ErrNoEffect
	}
	if s.Picks == nil {
		s.Picks = map[int]racewars.Side{}
	}
	s.Picks[seat] = racewars.Side(p)
	return nil
}

func back(t *engine.Turn, g *game, id view.ID) (discord.Reply, error) {
	side, err := sideOf(id)
	if err != nil {
		return discord.Reply{}, err
	}
	if g.State.begun(t.Now) {
		return discord.Reply{}, view.Note{Text: view.Say("race.refuse.closed"), Buttons: watchButton(g)}
	}
	err = g.Play(pick(side))
	return discord.Reply{Update: drawPublic(t, g)}, err
}

func watchButton(g *game) []view.Button {
	return []view.Button{{ID: g.ID().To(view.FirstPage), Label: "race.watch", Style: view.Blue}}
}

// closePicks begins the battle early.
type closePicks struct{}

func (closePicks) String() string { return view.Fight }

func (closePicks) Apply(t *engine.Turn, _ int, s *state) error {
	s.Begins = t.Now
	return nil
}

func fight(t *engine.Turn, g *game) (discord.Reply, error) {
	s := g.State
	switch {
	case s.begun(t.Now) && s.Playing && !directs(t, g):
		return turnByHand(t, g, 1), nil
	case s.begun(t.Now):
	case !directs(t, g):
		return discord.Reply{}, view.Refuse("race.refuse.early", "Starter", g.User(engine.StarterSeat), "Time", s.Begins)
	default:
		if err := g.Play(closePicks{}); err != nil {
			return discord.Reply{}, err
		}
		recordResults(t, g)
	}
	playFrom(t, g, 1)
	g.KeepMessage()
	return discord.Reply{Update: drawPublic(t, g)}, nil
}

// directs reports whether the user started the battle, or commands a side of it.
func directs(t *engine.Turn, g *game) bool {
	return t.User == g.User(engine.StarterSeat) || g.State.Challenge != nil && t.User == g.User(opponentSeat)
}

// turnByHand stops the playing if the battle's starter turns, and meanwhile gives anybody else a copy of their own.
func turnByHand(t *engine.Turn, g *game, page int) discord.Reply {
	s := g.State
	switch {
	case t.OnPrivateMessage():
		return discord.Reply{Update: drawPage(t, g, page, false)}
	case s.Playing && !directs(t, g):
		own := drawPage(t, g, page, false)
		own.Private = true
		return discord.Reply{Post: own}
	case s.begun(t.Now):
		s.Page, s.Playing = max(0, min(page, s.Battle.resultPage())), false
		g.Cancel(pageJob)
	}
	return discord.Reply{Update: drawPublic(t, g)}
}
