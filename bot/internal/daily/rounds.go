package daily

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

// A round is one game's puzzle on one date, with one user's attempt at it.
type round struct {
	store.Round
	command string
	puzzle  router.Puzzle
	day     score.Day
}

func (r round) isDealt() bool { return r.Puzzle != "" }

func (r round) isBegun() bool { return r.Own.User != "" }

func (r round) isFinished() bool { return r.Own.Score != nil }

func (r round) canGoOn() bool { return r.Own.Game != "" && !r.isFinished() && !r.Own.Peeked }

func (r round) isOpen() bool { return !r.isBegun() || r.canGoOn() }

func roundID(day score.Day) string { return name + ":" + strconv.Itoa(int(day)) }

func ownerOf(day score.Day) session.Owner {
	return session.Owner{Kind: name, ID: strconv.Itoa(int(day))}
}

func parseDay(text string) score.Day {
	day, _ := strconv.Atoi(text) // No puzzle has the day 0.
	return score.Day(day)
}

// levelOf is easy on Monday and Tuesday, hard at the weekend, and otherwise medium.
func levelOf(day score.Day) string {
	switch day.Start().Weekday() {
	case time.Monday, time.Tuesday:
		return view.Easy
	case time.Saturday, time.Sunday:
		return view.Hard
	}
	return view.Medium
}

// rounds returns one for each game on each of some days, whether it has been dealt or not.
func (d *dailies) rounds(ctx context.Context, user string, days ...score.Day) (rounds []round, err error) {
	var ids []string
	for _, day := range days {
		ids = append(ids, roundID(day))
	}
	stored, err := d.db.Rounds(ctx, user, ids...)
	for _, day := range days {
		for _, game := range d.games {
			rounds = append(rounds, roundOf(game, day, stored))
		}
	}
	return rounds, err
}

// roundOf keeps to a puzzle that the game no longer deals, if that is what the day has been dealt.
func roundOf(game router.Command, day score.Day, stored []store.Round) round {
	for _, puzzle := range game.Puzzles {
		key := store.RoundKey{Kind: puzzle.Name, ID: roundID(day)}
		found := slices.IndexFunc(stored, func(r store.Round) bool { return r.RoundKey == key })
		if found >= 0 {
			return round{stored[found], game.Name, puzzle, day}
		}
	}
	key := store.RoundKey{Kind: game.Puzzles[0].Name, ID: roundID(day)}
	return round{store.Round{RoundKey: key}, game.Name, game.Puzzles[0], day}
}

// lastZoneBehind is how long after UTC a date ends in the last time zone.
const lastZoneBehind = 12 * time.Hour

// deal draws a round's puzzle by chance and stores it, so that neither the date nor the source gives it away.
// All who ask meanwhile wait for that one deal.
func (d *dailies) deal(t *session.Turn, r round) (dealt string, err error) {
	shared, err, _ := d.dealing.Do(r.Kind+" "+r.ID, func() (any, error) {
		stored, err := d.db.Round(t.Context(), r.RoundKey, "")
		if !errors.Is(err, store.ErrNotFound) {
			return stored.Puzzle, err
		}
		state, err := r.puzzle.Deal(t, levelOf(r.day))
		if err != nil {
			return "", err
		}
		closes := (r.day + 1).Start().Add(lastZoneBehind)
		stored = store.Round{RoundKey: r.RoundKey, Puzzle: session.Encode(state), Closes: closes}
		return stored.Puzzle, d.db.Commit(t.Context(), t.Now, store.OpenRound(stored))
	})
	return shared.(string), err
}
