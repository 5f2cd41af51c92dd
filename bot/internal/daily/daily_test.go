package daily

import (
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/parlorbot/parlor/bot/internal/records"
	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

var (
	monday = score.DayOf(time.Date(2026, time.May, 4, 0, 0, 0, 0, time.UTC))

	lock = router.Puzzle{Name: "lock", Title: view.Say("lock.title")}
	code = router.Puzzle{Name: "code", Describe: func(int64) view.Text { return view.Say("code.contest") }}

	untouched = store.Attempt{}
	running   = store.Attempt{User: "ada", Game: "game"}
	solved    = store.Attempt{User: "ada", Game: "game", Score: new(score.OfStars(2, time.Minute))}
	peeked    = store.Attempt{User: "ada", Game: "game", Peeked: true}
	forgotten = store.Attempt{User: "ada"}
)

func attempted(command string, own store.Attempt) round {
	return round{store.Round{RoundKey: store.RoundKey{Kind: command}, Own: own}, command, lock, monday}
}

func TestTheWeekGrowsHarder(t *testing.T) {
	for i, want := range []string{"easy", "easy", "medium", "medium", "medium", "hard", "hard"} {
		assert.Equal(t, want, levelOf(monday+score.Day(i)), "day %d", i+1)
	}
}

func TestHowSoonAnAttemptWasFinished(t *testing.T) {
	due := (monday + 1).Start()
	for name, c := range map[string]struct {
		daysOn   score.Day
		afterDue time.Duration
		want     timing
	}{
		"in its last second":                     {0, -time.Second, onItsDay},
		"at midnight":                            {1, 0, nextDay},
		"in the next day's last second":          {1, 24*time.Hour - time.Second, nextDay},
		"at the midnight after":                  {2, 24 * time.Hour, tooLate},
		"on a date that a new zone made longer":  {0, time.Hour, onItsDay},
		"on a date that a new zone cut short":    {1, -time.Hour, onItsDay},
		"on a next day that a new zone extended": {1, 25 * time.Hour, nextDay},
		"on a next day that a new zone ended":    {2, 23 * time.Hour, nextDay},
	} {
		assert.Equal(t, c.want, timingOf(monday, monday+c.daysOn, due, due.Add(c.afterDue)), name)
	}
}

func TestARetiredPuzzleEarnsAllStarsOrNone(t *testing.T) {
	for _, c := range []struct {
		puzzle router.Puzzle
		result score.Result
		stars  int
		took   time.Duration
	}{
		{lock, score.Result{Won: true, Score: solved.Score}, 2, time.Minute},
		{lock, score.Result{Score: new(score.Worst)}, 0, 0},
		{code, score.Result{Won: true, Score: solved.Score}, 3, time.Hour},
		{code, score.Result{Score: new(score.Worst - 17)}, 0, 0},
	} {
		stars, took := starsOf(c.puzzle, session.Outcome{Result: c.result}, time.Hour)
		assert.Equal(t, []any{c.stars, c.took}, []any{stars, took})
	}
}

func TestADayKeepsThePuzzleThatItWasDealt(t *testing.T) {
	game := router.Command{Puzzles: []router.Puzzle{lock, code}}
	stored := []store.Round{{RoundKey: store.RoundKey{Kind: "code", ID: roundID(monday)}, Puzzle: "dealt"}}
	kept, fresh := roundOf(game, monday, stored), roundOf(game, monday+1, stored)
	assert.Equal(t, []any{"code", true}, []any{kept.puzzle.Name, kept.isDealt()})
	assert.Equal(t, []any{"lock", false}, []any{fresh.puzzle.Name, fresh.isDealt()})
	assert.Equal(t, store.RoundKey{Kind: "lock", ID: roundID(monday + 1)}, fresh.RoundKey)
}

func TestHowAPuzzleStands(t *testing.T) {
	for _, c := range []struct {
		own   store.Attempt
		open  bool
		state view.Text
	}{
		{untouched, true, view.Say("daily.state.open")},
		{running, true, view.Say("daily.state.begun")},
		{solved, false, view.StarScore(*solved.Score)},
		{peeked, false, view.Say("daily.state.used")},
		{forgotten, false, view.Say("daily.state.used")},
	} {
		want := view.DailyPuzzle{Command: "guess", Title: lock.Title, Open: c.open, State: c.state}
		assert.Equal(t, want, standing(attempted("guess", c.own)))
	}
}

func TestAListTakesEachDailyOnceAndOnlyFromItsDay(t *testing.T) {
	stars := func(user, puzzle string) store.Stars {
		return store.Stars{Member: store.Member{User: user}, Puzzle: puzzle}
	}
	late := stars("ada", "race")
	late.Late = true
	rounds := []round{attempted("guess", solved), attempted("mines", solved), attempted("race", solved)}
	own := []store.Stars{stars("ada", "guess"), stars("ada", "mines"), late, stars("ada", "unknown")}
	listed := []store.Stars{stars("bob", "guess"), stars("ada", "mines")}
	assert.Equal(t, own[:1], missingFrom(listed, "server", rounds, own))
	assert.Empty(t, missingFrom(nil, "", rounds, own), "a DM with the bot has no list")
}

func TestTheOverviewShowsTheFirstFiveAndItsReader(t *testing.T) {
	var list []records.DayLine
	for i := range 8 {
		list = append(list, records.DayLine{User: strconv.Itoa(i)})
	}
	assert.Equal(t, list[:5], topAndOwn(list, "2"))
	assert.Equal(t, append(list[:5:5], list[7]), topAndOwn(list, "7"))
}

func TestAnEndingLeadsToTheNextOpenPuzzleOfItsDay(t *testing.T) {
	ended, noon := attempted("mines", running), monday.Start().Add(12*time.Hour)
	all := []round{ended, attempted("guess", solved), attempted("race", untouched)}

	buttons, notes := wayOn(ended, all, monday, records.Place{}, noon)
	assert.Equal(t, []view.Button{view.DailyButton("race", lock.Title)}, buttons)
	assert.Empty(t, notes)

	buttons, notes = wayOn(ended, all[:2], monday, records.Place{}, noon)
	assert.Equal(t, view.DuelButton(), buttons[0])
	assert.Equal(t, []view.Text{view.Say("daily.done", "Time", (monday + 1).Start())}, notes)

	buttons, notes = wayOn(ended, all, monday, records.Place{}, noon.Add(12*time.Hour))
	assert.Equal(t, []view.Button{view.DailiesButton()}, buttons)
	assert.Empty(t, notes)
}

func TestACardListsThePuzzlesInTheOrderOfTheGames(t *testing.T) {
	d := dailies{games: []router.Command{
		{Command: view.Command{Name: "first"}, Puzzles: []router.Puzzle{lock}},
		{Command: view.Command{Name: "second"}, Puzzles: []router.Puzzle{code}},
	}}
	assert.Equal(t, []view.DailyPuzzle{
		{Command: "first", Title: lock.Title, State: view.StarScore(*solved.Score)},
		{Command: "second", State: view.StarScore(score.OfStars(0, 0))},
	}, d.cardLines([]store.Stars{{Puzzle: "code"}, {Puzzle: "lock", Stars: 2, Took: time.Minute}}))
}
