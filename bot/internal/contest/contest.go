// Package contest runs puzzles that many players attempt in private: the dailies and
// matches. A round of either is one puzzle, one attempt for each player, and a closing time.
// It knows no game.
package contest

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/bot/internal/records"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

// Contests is the engine's Referee.
type Contests struct {
	db      *store.Store
	records *records.Records
	games   []engine.Command // those that have a puzzle
}

// New returns the contests of those games that offer a puzzle.
func New(db *store.Store, kept *records.Records, games []engine.Command) Contests {
	return Contests{db, kept, slices.DeleteFunc(slices.Clone(games), func(game engine.Command) bool { return game.Puzzle == nil })}
}

// Commands returns /daily and /match.
func (c Contests) Commands() []engine.Command {
	return []engine.Command{c.dailyCommand(), c.matchCommand()}
}

// puzzle refuses a command that has none.
func (c Contests) puzzle(command string) (engine.Puzzle, error) {
	if index := slices.IndexFunc(c.games, func(game engine.Command) bool { return game.Name == command }); index >= 0 {
		return c.games[index].Puzzle, nil
	}
	return nil, engine.ErrUnknownControl
}

// Round implements engine.Referee. An id is daily:<day>, or match:<match>:<number>.
func (c Contests) Round(t *engine.Turn, command, id string) (engine.Round, error) {
	number, _ := strconv.Atoi(id[strings.LastIndex(id, ":")+1:])
	if strings.HasPrefix(id, dailyName) {
		return c.dailyRound(t, command, score.Day(number))
	}
	stored, err := c.db.Round(t.Context(), store.RoundKey{Kind: command, ID: id})
	if errors.Is(err, store.ErrNotFound) || stored.Closed {
		return engine.Round{ID: id, Number: number, Over: true}, nil
	}
	return engine.Round{ID: id, Number: number, Closes: stored.Closes, Over: !t.Now.Before(stored.Closes)}, err
}

// Finish implements engine.Referee.
func (c Contests) Finish(t *engine.Turn, a engine.Attempt) (view.Honours, error) {
	key := store.RoundKey{Kind: a.Command, ID: a.ID}
	finish := store.FinishAttempt(key, string(t.User), a.Score, a.Solved)
	if a.Day != 0 {
		t.Write(finish)
		return c.finishDaily(t, a)
	}
	if a.Running { // The round's close takes it as it then stands.
		return view.Honours{}, nil
	}
	round, err := c.db.Round(t.Context(), key)
	t.Write(store.ChangeRound(key), finish)
	requestRedraw(t, strings.Split(a.ID, ":")[1], a.Place, round.Channel)
	return view.Honours{}, err
}

// solution returns nil if the round is no longer stored.
func (c Contests) solution(t *engine.Turn, key store.RoundKey) (solution *view.Solution, err error) {
	puzzle, err := c.puzzle(key.Kind)
	if err != nil {
		return nil, err
	}
	round, err := c.db.Round(t.Context(), key)
	if errors.Is(err, store.ErrNotFound) {
		return solution, nil
	} else if err != nil {
		return nil, err
	}
	found, err := puzzle.Solution(round.Puzzle)
	return &found, err
}
