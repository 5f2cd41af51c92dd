package match

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/view"
)

// twoGames offers a board and a lock. The code is a retired puzzle.
var twoGames = &matches{games: []router.Command{
	{Command: view.Command{Name: "mines"}, Puzzles: []router.Puzzle{{Name: "board"}}},
	{Command: view.Command{Name: "guess"}, Puzzles: []router.Puzzle{{Name: "lock"}, {Name: "code"}}},
}}

func TestOptionsChangeOnlyWhatTheyName(t *testing.T) {
	hard := terms{"guess", []string{"lock"}, view.Hard, 60}
	all := router.Options{"game": "guess", "rounds": "1", "level": "hard", "seconds": "60"}
	for name, test := range map[string]struct {
		from    terms
		options router.Options
		want    terms
	}{
		"the defaults": {terms{}, nil, terms{mixed, []string{"board", "lock", "board"}, view.Medium, 300}},
		"no option":    {hard, nil, hard},
		"all of them":  {terms{}, all, hard},
		"the game":     {hard, router.Options{"game": "mines"}, terms{"mines", []string{"board"}, view.Hard, 60}},
		"a retired puzzle": {
			terms{Puzzles: []string{"code"}}, nil, terms{"guess", []string{"lock"}, view.Medium, 300},
		},
		"retired and mixed": {
			terms{Puzzles: []string{"board", "code"}}, nil, terms{mixed, []string{"board", "lock"}, view.Medium, 300},
		},
	} {
		got, err := twoGames.changed(test.from, test.options)
		require.NoError(t, err, name)
		assert.Equal(t, test.want, got, name)
	}
}

func TestOptionsHaveLimits(t *testing.T) {
	rounds := view.Refuse("match.refuse.rounds", "Most", 10)
	seconds := view.Refuse("match.refuse.seconds", "Least", 30, "Most", 600)
	for option, refusals := range map[string]map[string]error{
		"rounds":  {"0": rounds, "1": nil, "10": nil, "11": rounds},
		"seconds": {"29": seconds, "30": nil, "600": nil, "601": seconds},
		"game":    {"chess": router.ErrUnknownControl},
		"level":   {"brutal": router.ErrUnknownControl},
	} {
		for value, refusal := range refusals {
			_, err := twoGames.changed(terms{}, router.Options{option: value})
			assert.Equal(t, refusal, err, "%s:%s", option, value)
		}
	}
}

func TestTermsAreEqualIfTheyPlayTheSame(t *testing.T) {
	assert.True(t, terms{}.equal(terms{Level: view.Medium, Seconds: 300}))
	for _, other := range []terms{{Level: view.Hard}, {Seconds: 30}, {Puzzles: []string{"lock"}}} {
		assert.False(t, terms{}.equal(other), "%+v", other)
	}
}
