// Package daily runs the puzzles of the day, which everybody attempts in private. It knows no game.
package daily

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/parlorbot/parlor/bot/internal/records"
	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

const name = view.Daily

// Dailies is the router.Contest that owns the attempts at the puzzles of each day.
type Dailies struct {
	db      *store.Store
	records *records.Records
	games   []router.Command // those that have a puzzle
	dealing singleflight.Group
}

// New returns the dailies of those games that offer a puzzle.
func New(db *store.Store, kept *records.Records, games []router.Command) *Dailies {
	offersNone := func(game router.Command) bool { return game.Puzzles == nil }
	return &Dailies{db: db, records: kept, games: slices.DeleteFunc(slices.Clone(games), offersNone)}
}

func (c *Dailies) puzzle(matches func(router.Puzzle) bool) (router.Puzzle, error) {
	for _, game := range c.games {
		if matches(game.Puzzles[0]) {
			return game.Puzzles[0], nil
		}
	}
	return router.Puzzle{}, router.ErrUnknownControl
}

func (c *Dailies) attempt(ctx context.Context, key store.RoundKey, user string) (store.Attempt, error) {
	_, attempt, err := c.db.Round(ctx, key, user)
	if errors.Is(err, store.ErrNotFound) {
		err = nil
	}
	return attempt, err
}

// roundOf returns the puzzle and the day that a game is an attempt at.
func (c *Dailies) roundOf(g *session.Game) (router.Puzzle, score.Day) {
	puzzle, _ := c.puzzle(func(p router.Puzzle) bool { return p.Kind == g.Kind() })
	day, _ := strconv.Atoi(g.Owner().ID)
	return puzzle, score.Day(day)
}

func dailyKey(command string, day score.Day) store.RoundKey {
	return store.RoundKey{Kind: command, ID: fmt.Sprint(name, ":", day)}
}

func dailyCategory(command string) string { return command + "." + name }

// WithDaily gives a game its daily's board, and makes its daily option and controls lead to the day's puzzle.
func (c *Dailies) WithDaily(game router.Command) router.Command {
	if game.Puzzles == nil {
		return game
	}
	with := game
	with.Categories = append(slices.Clone(game.Categories), categoryOf(game))
	with.Verbs = map[string]router.Handler{
		view.ShowDailies: c.showDailies,
		view.Daily:       func(r *router.Request) (discord.Reply, error) { return c.enterDaily(r, game.Name, score.DayOf(r.Now)) },
	}
	maps.Copy(with.Verbs, game.Verbs)
	if game.Run != nil {
		with.Run = func(r *router.Request) (discord.Reply, error) {
			switch {
			case !r.Options.Bool(view.Daily):
				return game.Run(r)
			case r.Options[view.PrivateOption] == "false", r.Options.Bool(view.SoloOption):
				return discord.Reply{}, view.Refuse("daily.refuse.shared", "Command", game.Name)
			}
			return c.enterDaily(r, game.Name, score.DayOf(r.Now))
		}
	}
	return with
}

func categoryOf(game router.Command) router.Category {
	return router.Category{
		Name: dailyCategory(game.Name), Title: view.Say("daily.board", "Title", game.Puzzles[0].Title), Rule: view.Say("daily.board.rule"),
		Ranking: score.Ranking{By: score.MostWins, Daily: true}, DayScore: game.Puzzles[0].Describe,
		Score: func(s score.Standing) []view.Text { return []view.Text{view.Say("daily.score", "Count", int(s.Value))} },
		Stats: func(totals score.Totals) [][]view.Text {
			counts := view.GamesAndWins(totals)
			if totals.Best != nil {
				counts = append(counts, view.Say("daily.stats.best", "Outcome", game.Puzzles[0].Describe(*totals.Best)))
			}
			return [][]view.Text{counts, view.Streaks(totals)}
		},
	}
}

func describe(day score.Day, now time.Time) view.Attempt {
	closes := (day + 1).Start()
	return view.Attempt{Day: day, Closes: closes, Sealed: now.Before(closes)}
}

// Describe lets an attempt go on past midnight, until its player looks at the solution.
func (c *Dailies) Describe(r *router.Request, g *session.Game) (view.Attempt, error) {
	puzzle, day := c.roundOf(g)
	described := describe(day, r.Now)
	if described.Sealed {
		return described, nil
	}
	attempt, err := c.attempt(r.Context(), dailyKey(puzzle.Name, day), string(r.User))
	described.Closed = attempt.Peeked
	return described, err
}

// enterDaily begins an attempt only on its own day.
func (c *Dailies) enterDaily(r *router.Request, command string, day score.Day) (discord.Reply, error) {
	puzzle, err := c.puzzle(func(p router.Puzzle) bool { return p.Name == command })
	var typed router.Options
	if err == nil && puzzle.Typed != nil && r.Is(discord.SlashCommand) {
		typed, err = puzzle.Typed(r.Options)
	}
	if err != nil {
		return discord.Reply{}, err
	}
	key, user, described := dailyKey(command, day), string(r.User), describe(day, r.Now)
	round, earlier, err := c.db.Round(r.Context(), key, user)
	switch {
	case earlier.Game != "":
		return r.ResumeAttempt(earlier.Game, typed)
	case typed != nil:
		return discord.Reply{}, view.Refuse("daily.refuse.unseen", "Command", command)
	case day != score.DayOf(r.Now):
		return discord.Reply{}, view.Refuse("trouble.gone", "Command", name)
	case earlier.User != "":
		return discord.Reply{}, view.Refuse("daily.refuse.used", "Time", described.Closes)
	case errors.Is(err, store.ErrNotFound):
		round, err = c.deal(r.Turn, puzzle, day)
	}
	if err != nil {
		return discord.Reply{}, err
	}
	r.Write(store.BeginAttempt(key, user, r.ID))
	b := &book{Dailies: c, Turn: r.Turn}
	b.awardTry(store.ResultKey{User: user, Place: r.Place, Game: r.ID}, command, day)
	if err := b.close(); err != nil {
		return discord.Reply{}, err
	}
	return r.BeginAttempt(puzzle, round.Puzzle, session.Owner{Kind: name, ID: strconv.Itoa(int(day))}, described)
}

// deal draws a day's puzzle by chance and stores it, so that neither the date nor the source gives it away.
// All who ask meanwhile wait for that one deal.
func (c *Dailies) deal(t *session.Turn, puzzle router.Puzzle, day score.Day) (store.Round, error) {
	key := dailyKey(puzzle.Name, day)
	dealt, err, _ := c.dealing.Do(key.Kind+key.ID, func() (any, error) {
		round, _, err := c.db.Round(t.Context(), key, "")
		if !errors.Is(err, store.ErrNotFound) {
			return round, err
		}
		state, err := puzzle.Deal(t, levelOf(day))
		if err != nil {
			return round, err
		}
		round = store.Round{RoundKey: key, Puzzle: session.Encode(state), Closes: (day + 1).Start()}
		return round, c.db.Commit(t.Context(), t.Now, store.OpenRound(round))
	})
	return dealt.(store.Round), err
}

// Hear takes an attempt when it ends and, before that, after each move that leaves it solved.
func (c *Dailies) Hear(t *session.Turn, reports []session.Report) error {
	b := &book{Dailies: c, Turn: t}
	for _, report := range reports {
		if outcome := report.Outcomes[0]; outcome.Won || !outcome.Unfinished {
			b.finish(report.Game, outcome)
		}
	}
	return b.close()
}

// A book collects a turn's results, and its first error.
type book struct {
	*Dailies
	*session.Turn
	results []store.Result
	streaks []store.Write
	err     error
}

func (b *book) close() error {
	writes, err := b.records.Add(b.Context(), b.results)
	b.Write(append(writes, b.streaks...)...)
	return cmp.Or(b.err, err)
}

func (b *book) finish(g *session.Game, outcome session.Outcome) {
	puzzle, day := b.roundOf(g)
	user, category := g.Player(session.StarterSeat), dailyCategory(puzzle.Name)
	b.Write(store.FinishAttempt(dailyKey(puzzle.Name, day), user, *outcome.Score, outcome.Won))
	result := score.Result{Category: category, Won: outcome.Won, Day: day}
	days, err := b.db.Days(b.Context(), category, user, day-1)
	b.err = cmp.Or(b.err, err)
	honours := score.Honours{EndedStreak: days[day-1].Streak}
	if outcome.Won {
		honours = score.Honours{Streak: days[day-1].Streak + 1}
	}
	switch score.DayOf(b.Now) {
	case day:
		result.Score = outcome.Score
		b.enterAsItStands(g.Place(), g)
	case day + 1:
		honours.Unranked = "streak_only"
	default: // Missed days cannot be made up.
		result.Day, honours = 0, score.Honours{Unranked: "late"}
	}
	b.recordOnce(store.ResultKey{User: user, Place: score.Everywhere, Game: g.ID()}, result, b.Now)
	for i, won := range []bool{true, days[day+1].Won} {
		if honours.Streak > 0 && won {
			b.streaks = append(b.streaks, store.SetDayStreak(category, user, day+score.Day(i), honours.Streak+i))
		}
	}
	g.Honours = honours
}

// recordOnce counts a result the first time. After that, one of today's only has its score changed.
func (b *book) recordOnce(key store.ResultKey, result score.Result, at time.Time) {
	stored := store.Result{ResultKey: key, Result: result, At: at}
	counted, err := b.db.HasResult(b.Context(), key, result.Category)
	b.err = cmp.Or(b.err, err)
	if !counted {
		b.results = append(b.results, stored)
	} else if result.Day == score.DayOf(b.Now) {
		b.Write(store.SaveResult(stored))
	}
}

func (b *book) enterAsItStands(place string, g *session.Game) {
	puzzle, day := b.roundOf(g)
	stored, err := b.attempt(b.Context(), dailyKey(puzzle.Name, day), g.Player(session.StarterSeat))
	b.err = cmp.Or(b.err, err)
	outcome := g.Outcomes()[0]
	stored.Score, stored.Solved = outcome.Score, outcome.Won
	b.enterList(place, puzzle.Name, day, stored)
}

func mayEnter(a store.Attempt, place string) bool {
	return a.Score != nil && place != "" && !a.StruckIn(place)
}

// enterList puts an attempt on a place's list of the day, once however often it is called.
func (b *book) enterList(place, command string, day score.Day, a store.Attempt) {
	if !mayEnter(a, place) {
		return
	}
	key := store.ResultKey{User: a.User, Place: place, Game: a.Game}
	b.recordOnce(key, score.Result{Category: dailyCategory(command), Won: a.Solved, Score: a.Score, Day: day}, b.Now)
	b.awardTry(key, command, day)
	if a.Solved {
		b.award(key, "solve", pointsForSolving, day)
	}
}

// Share also enters the attempt on the list of the place where it is shared.
func (c *Dailies) Share(r *router.Request, g *session.Game) (_ discord.Reply, err error) {
	puzzle, day := c.roundOf(g)
	b, outcome := &book{Dailies: c, Turn: r.Turn}, g.Outcomes()[0]
	if day == score.DayOf(r.Now) {
		b.enterAsItStands(r.Place, g)
	}
	shared := view.SharedAttempt{
		Command: puzzle.Name, Title: puzzle.Title, Outcome: puzzle.Describe(*outcome.Score),
		User: r.User, Day: day, Solved: outcome.Won,
	}
	if puzzle.Summary != nil {
		shared.Summary = puzzle.Summary(g.State())
	}
	if outcome.Won {
		shared.Streak, err = c.streak(r, puzzle.Name)
	}
	return discord.Reply{Send: render.SharedAttempt(r.Language, shared)}, cmp.Or(err, b.close())
}

func (c *Dailies) streak(r *router.Request, command string) (int, error) {
	return c.records.DailyStreak(r.Context(), score.DayOf(r.Now), dailyCategory(command), string(r.User))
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
