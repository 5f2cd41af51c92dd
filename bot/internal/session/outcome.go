package session

import (
	"reflect"
	"time"

	"github.com/parlorbot/parlor/internal/score"
)

// An Outcome is how a game ended for one seat or, if it is Unfinished, what the game counts as until it ends.
type Outcome struct {
	Seat int
	score.Result
	// Alone says that nobody else had a hand in the game, so it can set a record.
	Alone bool
}

// Progress is what the core knows of a game's play, for its state to work the outcomes out with.
type Progress struct {
	Over   bool
	Movers []int
	Ender  *int
	Moved  time.Time
	// Owned says that the game has an owner, and is compared with the owner's other games.
	Owned bool
}

// Together gives the outcomes of a game in which all who move are on one side. It takes the result as if one
// person had played. A game of several says nothing about anybody's skill, so it counts in the shared category.
// Its win is everybody's, and its loss only that of whoever ended it.
func (p Progress) Together(result score.Result, sharedCategory string) (outcomes []Outcome) {
	if len(p.Movers) == 0 || result == (score.Result{}) {
		return nil
	}
	alone := len(p.Movers) == 1 && (p.Ender == nil || *p.Ender == p.Movers[0])
	if alone || p.Over && result.Category == "" {
		result.Unfinished = !p.Over
		return []Outcome{{p.Movers[0], result, alone}}
	}
	var seats []int
	if result.Won {
		seats = p.Movers
	} else if p.Ender != nil {
		seats = []int{*p.Ender}
	}
	for _, seat := range seats {
		shared := score.Result{Category: sharedCategory, Won: result.Won, Unranked: "shared"}
		outcomes = append(outcomes, Outcome{Seat: seat, Result: shared})
	}
	return outcomes
}

// Outcomes returns each seat's outcome as the game now stands. A draft has none.
func (g *Game) Outcomes() []Outcome {
	if g.Draft {
		return nil
	}
	return g.state.Outcomes(Progress{g.state.Over(), g.Movers, g.Ender, g.Moved, g.Owner() != Owner{}})
}

// A Report tells a listener that a game's outcomes have changed. Mostly that is because the game has ended.
type Report struct {
	Game *Game
	// Earlier are the outcomes that the listener last heard of. Outcomes replace them.
	Earlier, Outcomes []Outcome
}

// A Listener hears of all of a turn's reports at once. What it writes is part of the turn's commit.
type Listener func(*Turn, []Report) error

// Settle tells the listeners of each game whose outcomes the turn has changed. Call it after the last move,
// and before showing what a game's end has earned. Commit calls it too.
func (t *Turn) Settle() error {
	reports := map[string][]Report{}
	for _, g := range t.games {
		outcomes := g.Outcomes()
		if !reflect.DeepEqual(outcomes, g.heard) {
			kind := g.Owner().Kind
			reports[kind] = append(reports[kind], Report{g, g.heard, outcomes})
			g.heard = outcomes
		}
	}
	for kind, heard := range reports {
		if err := t.core.config.Listeners[kind](t, heard); err != nil {
			return err
		}
	}
	return nil
}

// Void keeps the listener from hearing of the game's outcomes as they now stand.
// It is for a game that has been ended because its owner has closed.
func (g *Game) Void() {
	g.heard, g.Ended = g.Outcomes(), g.turn.Now
}
