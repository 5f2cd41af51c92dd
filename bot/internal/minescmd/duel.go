package minescmd

import (
	"slices"
	"time"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

const (
	duelName = "duel"
	// A seat's number is also its mines.Player.
	opponentSeat = 1

	// duelIdleLimit is how long a challenge waits for its answer, and a duel for its next move.
	duelIdleLimit = 24 * time.Hour
	duelIdleJob   = "idle"
)

type duel = router.Game[*duelState]

type duelState struct {
	// Game is nil until the challenge is accepted.
	Game *mines.Duel `json:"game,omitempty"`
	// Level is Parlor's, and "" between people.
	Level   string       `json:"level,omitempty"`
	Closed  view.Closing `json:"closed,omitempty"`
	Forfeit view.Forfeit `json:"forfeit,omitempty"`
	// EarlierWins are each seat's in the duels that this is a rematch of.
	EarlierWins  [2]int  `json:"earlier_wins,omitzero"`
	WantsRematch [2]bool `json:"wants_rematch,omitzero"`
	// Next is the id of the duel that has taken over this one's message.
	Next string `json:"next,omitempty"`
}

func (s *duelState) Valid() bool {
	return s != nil &&
		(s.Level == "" || s.Game != nil && slices.Contains(view.PuzzleLevels, s.Level)) &&
		slices.Contains([]view.Closing{"", view.Declined, view.Withdrawn, view.Lapsed}, s.Closed) &&
		slices.Contains([]view.Forfeit{"", view.GaveUp, view.Claimed, view.Idled}, s.Forfeit)
}

func (s *duelState) Over() bool { return s.Closed != "" || s.decided() }

func (s *duelState) decided() bool { return s.Game != nil && s.Game.Over() }

func duelKind() router.Kind[*duelState] {
	return router.Kind[*duelState]{Name: duelName, Draw: drawDuel, Press: pressDuel, Job: watchDuel}
}

func pressDuel(r *router.Request, g *duel) (discord.Reply, error) {
	if err := endDuelIfIdle(r, g); err != nil {
		return discord.Reply{}, err
	}
	switch s := g.State; {
	case r.Control.Verb == view.Review && s.decided():
		return reviewDuel(r, g)
	case s.Next != "":
		return showLatestDuel(r, g)
	case s.Closed != "":
		return g.Update(nil)
	case s.Game == nil:
		return answerChallenge(r, g)
	case s.decided():
		return pressDecidedDuel(r, g)
	}
	reply, err := pressRunningDuel(r, g)
	if g.State.Over() {
		g.Cancel(duelIdleJob)
	}
	return reply, err
}

// duellistOf returns the user's side. It refuses anybody who only watches.
func duellistOf(r *router.Request, g *duel) (mines.Player, error) {
	seat := slices.Index(g.Players(), string(r.User))
	if seat < 0 {
		return 0, offerDuel(view.Say("duel.refuse.watcher"))
	}
	return mines.Player(seat), nil
}

// offerDuel refuses, and offers a duel with Parlor instead.
func offerDuel(why view.Text) view.Note {
	return view.Note{Text: why, Buttons: []view.Button{view.DuelButton()}}
}

// watchDuel runs a day after a duel was made. It puts itself off if the duel has moved since, so no move has to.
func watchDuel(r *router.Request, g *duel, _ string) error {
	err := endDuelIfIdle(r, g)
	if !g.State.Over() {
		g.Schedule(duelIdleJob, g.Moved.Add(duelIdleLimit))
	}
	return err
}

func endDuelIfIdle(r *router.Request, g *duel) error {
	switch s := g.State; {
	case s.Over():
	case s.Game == nil && slices.Contains(g.Players(), ""): // One of the two has been forgotten.
		s.Closed = view.Withdrawn
	case r.Now.Sub(g.Moved) < duelIdleLimit:
	case s.Game != nil && bothMoved(g.Movers):
		return forfeitDuel(g, s.Game.Turn(), view.Idled)
	default:
		s.Closed = view.Lapsed
	}
	return nil
}

func bothMoved(movers []int) bool { return len(movers) == 2 }
