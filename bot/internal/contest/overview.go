package contest

import (
	"errors"
	"slices"
	"strconv"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

const placesShown = 5

func (c Contests) dailyCommand() engine.Command {
	return engine.Command{
		Command:      view.Command{Name: dailyName, Offers: []view.Button{view.DailiesButton()}},
		QueuePerUser: []discord.Kind{discord.SlashCommand, discord.Press},
		Run:          c.showDailies,
		Job:          c.awardPodiums,
		Press: func(t *engine.Turn, id view.ID) (discord.Reply, error) {
			switch {
			case id.Verb == view.ShowDailies:
				return c.showDailies(t)
			case id.Verb == view.ShowSolutions:
				return c.showSolutions(t, id)
			case id.Verb == view.GoOn && len(id.Args) == 2:
				day, _ := strconv.Atoi(id.Args[1])
				return c.enterDaily(t, id.Arg(), score.Day(day))
			}
			return discord.Reply{}, engine.ErrUnknownControl
		},
	}
}

func (c Contests) showDailies(t *engine.Turn) (discord.Reply, error) {
	shown := view.Dailies{Day: score.DayOf(t.Now)}
	for _, game := range c.games {
		puzzle, err := c.overview(t, game, shown.Day)
		if err != nil {
			return discord.Reply{}, err
		}
		_, err = c.db.Round(t.Context(), dailyKey(game.Name, shown.Day-1))
		shown.Puzzles, shown.Solutions = append(shown.Puzzles, puzzle), shown.Solutions || err == nil
	}
	return discord.Reply{Send: render.Dailies(t.Language, shown)}, nil
}

func canGoOn(a store.Attempt) bool { return a.Game != "" && a.Score == nil && !a.Peeked }

func (c Contests) overview(t *engine.Turn, game engine.Command, today score.Day) (view.DailyPuzzle, error) {
	ctx, user := t.Context(), string(t.User)
	own, ownErr := c.db.Attempt(ctx, dailyKey(game.Name, today), user)
	yesterday, yesterdayErr := c.db.Attempt(ctx, dailyKey(game.Name, today-1), user)
	streak, streakErr := c.streak(t, game.Name)
	p := view.DailyPuzzle{Command: game.Name, Title: game.Puzzle.Title(), Begun: own.Game != "", Solved: own.Solved, Streak: streak, Unfinished: canGoOn(yesterday)}
	if own.Score != nil {
		p.Outcome = game.Puzzle.Describe(*own.Score)
	} else if own.User != "" && own.Game == "" {
		p.Outcome = view.Say("daily.state.used")
	}
	top, topErr := c.topWith(t, game.Name, today, own)
	for _, s := range top {
		p.Top = append(p.Top, view.DayLine(s, game.Puzzle.Describe))
	}
	return p, errors.Join(ownErr, yesterdayErr, streakErr, topErr)
}

// topWith enters the user's finished attempt on this place's list, and returns its top as that leaves it.
func (c Contests) topWith(t *engine.Turn, command string, today score.Day, own store.Attempt) ([]score.Standing, error) {
	list := score.List{Place: t.Place, Category: dailyCategory(command), Period: today.Period()}
	top, err := c.records.Top(t.Context(), list, placesShown)
	if err != nil || !mayEnter(own, t.Place) || t.CheckBlock() != nil {
		return top, err
	}
	listed, err := c.records.Standing(t.Context(), list, own.User)
	if err != nil || listed.Rank > 0 && listed.Value == float64(*own.Score) {
		return top, err
	}
	err = c.enterList(t, t.Place, command, today, own)
	top = slices.DeleteFunc(top, func(s score.Standing) bool { return s.User == own.User })
	top = score.Ranked(append(top, score.Standing{User: own.User, Value: float64(*own.Score)}))
	return top[:min(len(top), placesShown)], err
}

// showSolutions holds back one whose attempt could still go on, until the user asks for that very one.
func (c Contests) showSolutions(t *engine.Turn, id view.ID) (discord.Reply, error) {
	yesterday, user := score.DayOf(t.Now)-1, string(t.User)
	var solutions []view.Solution
	var heldBack []view.Button
	for _, game := range c.games {
		key := dailyKey(game.Name, yesterday)
		solution, solutionErr := c.solution(t, key)
		attempt, err := c.db.Attempt(t.Context(), key, user)
		asked := id.To(view.ShowSolutions, game.Name, strconv.Itoa(int(yesterday)))
		switch {
		case err != nil || solutionErr != nil:
			return discord.Reply{}, errors.Join(err, solutionErr)
		case solution == nil:
		case canGoOn(attempt) && id.String() != asked.String():
			heldBack = append(heldBack, view.Button{ID: asked, Title: view.Say("daily.peek", "Title", solution.Title), Style: view.Red})
		case canGoOn(attempt):
			t.Write(store.Peek(key, user))
			fallthrough
		default:
			solutions = append(solutions, *solution)
		}
	}
	return discord.Reply{Send: render.Solutions(t.Language, yesterday, solutions, heldBack)}, nil
}
