package contest

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

const dailyName = view.Daily

func dailyKey(command string, day score.Day) store.RoundKey {
	return store.RoundKey{Kind: command, ID: fmt.Sprint(dailyName, ":", day)}
}

func dailyCategory(command string) string { return command + "." + dailyName }

// WithDaily gives a game its daily's board, and makes its daily option and controls lead to the day's puzzle.
func (c Contests) WithDaily(game engine.Command) engine.Command {
	if game.Puzzle == nil {
		return game
	}
	with := game
	with.Categories = append(slices.Clone(game.Categories), categoryOf(game))
	with.Press = func(t *engine.Turn, id view.ID) (discord.Reply, error) {
		switch cmp.Or(t.Options[discord.Choice], id.Verb) {
		case view.Daily:
			return c.enterDaily(t, game.Name, score.DayOf(t.Now))
		case view.ShowDailies:
			return c.showDailies(t)
		}
		return game.Press(t, id)
	}
	if game.Run != nil {
		with.Run = func(t *engine.Turn) (discord.Reply, error) {
			switch {
			case !t.Options.Bool(view.Daily):
				return game.Run(t)
			case t.Options[view.PrivateOption] == "false", t.Options.Bool(view.SoloOption):
				return discord.Reply{}, view.Refuse("daily.refuse.shared", "Command", game.Name)
			}
			return c.enterDaily(t, game.Name, score.DayOf(t.Now))
		}
	}
	return with
}

func categoryOf(game engine.Command) engine.Category {
	return engine.Category{
		Name: dailyCategory(game.Name), Title: view.Say("daily.board", "Title", game.Puzzle.Title()), Rule: view.Say("daily.board.rule"),
		Ranking: score.Ranking{By: score.MostWins, Daily: true}, DayScore: game.Puzzle.Describe,
		Score: func(s score.Standing) []view.Text { return []view.Text{view.Say("daily.score", "Count", int(s.Value))} },
		Stats: func(totals score.Totals) [][]view.Text {
			counts := engine.GamesAndWins(totals)
			if totals.Best != nil {
				counts = append(counts, view.Say("daily.stats.best", "Outcome", game.Puzzle.Describe(*totals.Best)))
			}
			return [][]view.Text{counts, engine.Streaks(totals)}
		},
	}
}

// dailyRound lets an attempt go on past midnight, until its player looks at the solution.
func (c Contests) dailyRound(t *engine.Turn, command string, day score.Day) (engine.Round, error) {
	key := dailyKey(command, day)
	round := engine.Round{ID: key.ID, Day: day, Closes: (day + 1).Start()}
	if t.Now.Before(round.Closes) {
		return round, nil
	}
	attempt, err := c.db.Attempt(t.Context(), key, string(t.User))
	round.Over = attempt.Peeked
	return round, err
}

// enterDaily begins an attempt only on its own day.
func (c Contests) enterDaily(t *engine.Turn, command string, day score.Day) (discord.Reply, error) {
	puzzle, err := c.puzzle(command)
	if err != nil {
		return discord.Reply{}, err
	}
	round, err := c.dailyRound(t, command, day)
	if err != nil {
		return discord.Reply{}, err
	}
	key, user, today := dailyKey(command, day), string(t.User), score.DayOf(t.Now)
	return puzzle.Enter(t, engine.Entry{Round: round, Admit: func(game string) (string, error) {
		earlier, err := c.db.Attempt(t.Context(), key, user)
		switch {
		case err != nil:
			return "", err
		case day != today:
			return "", view.Refuse("trouble.gone", "Command", dailyName)
		case earlier.User != "":
			return "", view.Refuse("daily.refuse.used", "Time", round.Closes)
		}
		dealt, err := c.dailyPuzzle(t, puzzle, key, round)
		t.Write(store.BeginAttempt(key, user, game))
		return dealt, cmp.Or(err, c.awardTry(t, store.ResultKey{User: user, Place: t.Place, Game: game}, command, day))
	}})
}

// dailyPuzzle deals by chance and stores the puzzle, so that neither the date nor the source gives it away.
func (c Contests) dailyPuzzle(t *engine.Turn, puzzle engine.Puzzle, key store.RoundKey, round engine.Round) (string, error) {
	stored, err := c.db.Round(t.Context(), key)
	if errors.Is(err, store.ErrNotFound) {
		stored = store.Round{RoundKey: key, Closes: round.Closes}
		stored.Puzzle, err = puzzle.Deal(t, round.Day)
		t.Write(store.OpenRound(stored))
	}
	return stored.Puzzle, err
}

func (c Contests) finishDaily(t *engine.Turn, a engine.Attempt) (honours view.Honours, err error) {
	user, category, today := string(t.User), dailyCategory(a.Command), score.DayOf(t.Now)
	result := score.Result{Category: category, Won: a.Solved, Day: a.Day}
	days, err := c.db.Days(t.Context(), category, user, a.Day-1)
	if a.Solved {
		honours.Streak = days[a.Day-1].Streak + 1
	} else {
		honours.EndedStreak = days[a.Day-1].Streak
	}
	switch today {
	case a.Day:
		result.Score = &a.Score
		err = cmp.Or(err, c.enterAsItStands(t, a.Place, a))
	case a.Day + 1:
		honours.Unranked = "streak_only"
	default: // Missed days cannot be made up.
		result.Day, honours = 0, view.Honours{Unranked: "late"}
	}
	err = cmp.Or(err, c.recordOnce(t, store.ResultKey{User: user, Place: score.Everywhere, Game: a.Game}, result, t.Now))
	if honours.Streak > 0 {
		t.Write(store.SetDayStreak(category, user, a.Day, honours.Streak))
	}
	if honours.Streak > 0 && days[a.Day+1].Won {
		t.Write(store.SetDayStreak(category, user, a.Day+1, honours.Streak+1))
	}
	return honours, err
}

// recordOnce counts a result the first time. After that, one of today's only has its score changed.
func (c Contests) recordOnce(t *engine.Turn, key store.ResultKey, result score.Result, at time.Time) error {
	stored := store.Result{ResultKey: key, Result: result, At: at}
	counted, err := c.db.HasResult(t.Context(), key, result.Category)
	if !counted {
		t.Record(stored)
	} else if result.Day == score.DayOf(t.Now) {
		t.Write(store.SaveResult(stored))
	}
	return err
}

func (c Contests) enterAsItStands(t *engine.Turn, place string, a engine.Attempt) error {
	stored, err := c.db.Attempt(t.Context(), dailyKey(a.Command, a.Day), string(t.User))
	stored.Game, stored.Score, stored.Solved = a.Game, &a.Score, a.Solved
	return cmp.Or(err, c.enterList(t, place, a.Command, a.Day, stored))
}

func mayEnter(a store.Attempt, place string) bool {
	return a.Score != nil && place != "" && !a.StruckIn(place)
}

// enterList puts the user's attempt on a place's list of the day, once however often it is called.
func (c Contests) enterList(t *engine.Turn, place, command string, day score.Day, a store.Attempt) error {
	if !mayEnter(a, place) {
		return nil
	}
	key := store.ResultKey{User: string(t.User), Place: place, Game: a.Game}
	result := score.Result{Category: dailyCategory(command), Won: a.Solved, Score: a.Score, Day: day}
	err := cmp.Or(c.recordOnce(t, key, result, t.Now), c.awardTry(t, key, command, day))
	if a.Solved {
		err = cmp.Or(err, c.award(t, key, "solve", pointsForSolving, day))
	}
	return err
}

// Share implements engine.Referee.
func (c Contests) Share(t *engine.Turn, a engine.Attempt) (discord.Reply, error) {
	puzzle, err := c.puzzle(a.Command)
	if err != nil || a.Day == 0 {
		return discord.Reply{}, engine.ErrUnknownControl
	}
	if a.Day == score.DayOf(t.Now) {
		if err := c.enterAsItStands(t, t.Place, a); err != nil {
			return discord.Reply{}, err
		}
	}
	shared := view.SharedAttempt{
		Command: a.Command, Title: puzzle.Title(), Outcome: puzzle.Describe(a.Score), User: t.User, Day: a.Day, Solved: a.Solved, Summary: a.Summary,
	}
	if a.Solved {
		shared.Streak, err = c.streak(t, a.Command)
	}
	return discord.Reply{Send: render.SharedAttempt(t.Language, shared)}, err
}

func (c Contests) streak(t *engine.Turn, command string) (int, error) {
	return c.records.DailyStreak(t.Context(), score.DayOf(t.Now), dailyCategory(command), string(t.User))
}
