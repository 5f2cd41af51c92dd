package match

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/internal/when"
)

const (
	mixed                                     = "mixed"
	defaultRounds, mostRounds                 = 3, 10
	leastSeconds, defaultSeconds, mostSeconds = 30, 300, 600
)

// terms are what a match's options set.
type terms struct {
	// Game is the command whose puzzle every round has, or mixed.
	Game string `json:"game,omitempty"`
	// Puzzles has the name of each round's.
	Puzzles []string `json:"games"`
	// Level and Seconds are zero in a match from before there were stars.
	Level   string `json:"level,omitempty"`
	Seconds int    `json:"seconds,omitempty"`
}

func (t terms) level() string { return cmp.Or(t.Level, view.Medium) }

func (t terms) roundTime() time.Duration {
	return time.Duration(cmp.Or(t.Seconds, defaultSeconds)) * time.Second
}

func (t terms) equal(other terms) bool {
	return slices.Equal(t.Puzzles, other.Puzzles) && t.level() == other.level() && t.roundTime() == other.roundTime()
}

// changed returns terms with the given options in place of their own, and with the puzzles that are dealt today.
func (m *matches) changed(t terms, options router.Options) (terms, error) {
	rounds := options.Int("rounds", cmp.Or(len(t.Puzzles), defaultRounds))
	next := terms{
		Game:    cmp.Or(options["game"], t.Game, m.gameOf(t.Puzzles)),
		Level:   cmp.Or(options["level"], t.level()),
		Seconds: options.Int("seconds", int(t.roundTime().Seconds())),
	}
	var offered []string
	for _, c := range m.games {
		if next.Game == mixed || next.Game == c.Name {
			offered = append(offered, c.Puzzles[0].Name)
		}
	}
	switch {
	case rounds < 1 || rounds > mostRounds:
		return t, view.Refuse("match.refuse.rounds", "Most", mostRounds)
	case next.Seconds < leastSeconds || next.Seconds > mostSeconds:
		return t, view.Refuse("match.refuse.seconds", "Least", leastSeconds, "Most", mostSeconds)
	case offered == nil || !slices.Contains(view.PuzzleLevels, next.Level):
		return t, router.ErrUnknownControl
	}
	for round := range rounds {
		next.Puzzles = append(next.Puzzles, offered[round%len(offered)])
	}
	return next, nil
}

// gameOf returns the command that offers all of some puzzles, or mixed.
func (m *matches) gameOf(puzzles []string) string {
	for _, c := range m.games {
		lacks := func(puzzle string) bool {
			_, offered := c.Puzzle(puzzle)
			return !offered
		}
		if len(puzzles) > 0 && !slices.ContainsFunc(puzzles, lacks) {
			return c.Name
		}
	}
	return mixed
}

// readTime reads the option at, in the time zone of the request's place.
func (m *matches) readTime(r *router.Request) (time.Time, error) {
	place, err := m.records.Place(r.Context(), r.Place)
	if err != nil {
		return time.Time{}, err
	}
	typed := r.Options["at"]
	at, err := when.ReadTime(typed, r.Now, place.Zone())
	switch {
	case errors.Is(err, when.ErrAmbiguous):
		return at, view.Refuse("match.refuse.at.ambiguous", "Typed", view.Typed(typed))
	case errors.Is(err, when.ErrPast), errors.Is(err, when.ErrTooFar):
		zone := view.Typed(place.Zone().String())
		return at, view.Refuse("match.refuse.at.range", "Typed", view.Typed(typed), "Zone", zone)
	case err != nil:
		return at, view.Refuse("match.refuse.at", "Typed", view.Typed(typed))
	}
	return at.UTC(), nil
}
