package engine

import (
	"strings"
	"time"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/view"
)

// A Round is one puzzle of a contest, as far as an attempt must know of it.
type Round struct {
	// ID and its player's make an attempt's slot.
	ID     string
	Day    score.Day // of a daily
	Number int       // in a match
	// Closes is when its solution may show.
	Closes time.Time
	// Over says that the user's attempt cannot go on.
	Over bool
}

// An Attempt is a game of the user's in a round.
type Attempt struct {
	Round
	Outcome
	Command, Game string
	Place         string // where it began
	// Running says that it is solved, but may still be bettered.
	Running bool
}

// A Referee runs the contests. The games' results are not recorded for an attempt: it hears of that instead.
type Referee interface {
	Round(t *Turn, command, id string) (Round, error)
	// Finish is called when an attempt ends and, before that, after each move that leaves it solved.
	Finish(*Turn, Attempt) (view.Honours, error)
	Share(*Turn, Attempt) (discord.Reply, error)
}

// Attempted is the part of a state that a contest compares.
type Attempted interface {
	// Outcome takes the time of the last move.
	Outcome(moved time.Time) Outcome
	Over() bool
	GiveUp()
}

// findRound ends an attempt whose round has closed on it.
func (g *Game[S]) findRound() error {
	r, t := g.record, g.turn
	state, attempted := any(g.State).(Attempted)
	id, own := strings.CutSuffix(r.row.Slot, ":"+string(t.User))
	if !attempted || !own || !r.row.Private || strings.HasPrefix(r.row.Slot, privateSlots) {
		return nil
	}
	round, err := t.engine.Referee.Round(t, r.row.Kind, id)
	r.round = &round
	if err == nil && round.Over && !state.Over() {
		state.GiveUp()
		r.Honours.Unranked, r.Moved, r.cutOff = "closed", t.Now, true
	}
	return err
}

func (g *Game[S]) attempt() Attempt {
	row, state := g.record.row, any(g.State).(Attempted)
	return Attempt{*g.record.round, state.Outcome(g.LastMoved()), row.Kind, row.ID, row.Server, !state.Over()}
}

// reportIfSolved keeps an attempt's win, in case its player walks away.
func (g *Game[S]) reportIfSolved() (err error) {
	if g.record.round == nil {
		return nil
	}
	if a := g.attempt(); a.Solved {
		_, err = g.turn.engine.Referee.Finish(g.turn, a)
	}
	return err
}

func (g *Game[S]) finishAttempt() error {
	h, err := g.turn.engine.Referee.Finish(g.turn, g.attempt())
	g.record.Honours = score.Honours{Streak: h.Streak, EndedStreak: h.EndedStreak, Unranked: h.Unranked}
	return err
}

func (g *Game[S]) shareAttempt() (discord.Reply, error) {
	if err := g.Share(); err != nil {
		return discord.Reply{}, err
	}
	return g.turn.engine.Referee.Share(g.turn, g.attempt())
}

// Attempt returns nil unless the game is one. While it is sealed, nothing may show the solution.
func (g *Game[S]) Attempt() *view.Attempt {
	round := g.record.round
	if round == nil {
		return nil
	}
	return &view.Attempt{Day: round.Day, Number: round.Number, Closes: round.Closes, Sealed: g.turn.Now.Before(round.Closes), Repeated: g.record.repeated}
}
