package daily

import (
	"errors"
	"slices"
	"strconv"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

const placesShown = 5

// Command returns /daily.
func (c *Dailies) Command() router.Command {
	return router.Command{
		Command:      view.Command{Name: name, Offers: []view.Button{view.DailiesButton()}},
		QueuePerUser: []discord.Kind{discord.SlashCommand, discord.Press},
		Run:          c.showDailies,
		Job:          c.awardPodiums,
		Contest:      c,
		Press: func(r *router.Request) (discord.Reply, error) {
			switch id := r.Control; {
			case id.Verb == view.ShowDailies:
				return c.showDailies(r)
			case id.Verb == view.ShowSolutions:
				return c.showSolutions(r, id)
			case id.Verb == view.GoOn && len(id.Args) == 2:
				day, _ := strconv.Atoi(id.Args[1])
				return c.enterDaily(r, id.Arg(), score.Day(day))
			}
			return discord.Reply{}, router.ErrUnknownControl
		},
	}
}

func (c *Dailies) showDailies(r *router.Request) (discord.Reply, error) {
	shown := view.Dailies{Day: score.DayOf(r.Now)}
	b := &book{Dailies: c, Turn: r.Turn}
	for _, game := range c.games {
		puzzle, err := c.overview(r, b, game, shown.Day)
		if err != nil {
			return discord.Reply{}, err
		}
		_, _, err = c.db.Round(r.Context(), dailyKey(game.Name, shown.Day-1), "")
		shown.Puzzles, shown.Solutions = append(shown.Puzzles, puzzle), shown.Solutions || err == nil
	}
	return discord.Reply{Send: render.Dailies(r.Language, shown)}, b.close()
}

func canGoOn(a store.Attempt) bool { return a.Game != "" && a.Score == nil && !a.Peeked }

func (c *Dailies) overview(r *router.Request, b *book, game router.Command, today score.Day) (view.DailyPuzzle, error) {
	ctx, user := r.Context(), string(r.User)
	own, ownErr := c.attempt(ctx, dailyKey(game.Name, today), user)
	yesterday, yesterdayErr := c.attempt(ctx, dailyKey(game.Name, today-1), user)
	streak, streakErr := c.streak(r, game.Name)
	p := view.DailyPuzzle{Command: game.Name, Title: game.Puzzles[0].Title, Begun: own.Game != "", Solved: own.Solved, Streak: streak, Unfinished: canGoOn(yesterday)}
	if own.Score != nil {
		p.Outcome = game.Puzzles[0].Describe(*own.Score)
	} else if own.User != "" && own.Game == "" {
		p.Outcome = view.Say("daily.state.used")
	}
	top, topErr := c.topWith(r, b, game.Name, today, own)
	for _, s := range top {
		p.Top = append(p.Top, view.DayLine(s, game.Puzzles[0].Describe))
	}
	return p, errors.Join(ownErr, yesterdayErr, streakErr, topErr)
}

// topWith enters the user's finished attempt on this place's list, and returns its top as that leaves it.
func (c *Dailies) topWith(r *router.Request, b *book, command string, today score.Day, own store.Attempt) ([]score.Standing, error) {
	list := score.List{Place: r.Place, Category: dailyCategory(command), Period: today.Period()}
	top, err := c.records.Top(r.Context(), list, placesShown)
	if err != nil || !mayEnter(own, r.Place) || r.CheckBlock() != nil {
		return top, err
	}
	listed, err := c.records.Standing(r.Context(), list, own.User)
	if err != nil || listed.Rank > 0 && listed.Value == float64(*own.Score) {
		return top, err
	}
	b.enterList(r.Place, command, today, own)
	top = slices.DeleteFunc(top, func(s score.Standing) bool { return s.User == own.User })
	top = score.Ranked(append(top, score.Standing{User: own.User, Value: float64(*own.Score)}))
	return top[:min(len(top), placesShown)], err
}

// showSolutions holds back one whose attempt could still go on, until the user asks for that very one.
func (c *Dailies) showSolutions(r *router.Request, id view.ID) (discord.Reply, error) {
	yesterday, user := score.DayOf(r.Now)-1, string(r.User)
	var solutions []view.Solution
	var heldBack []view.Button
	for _, game := range c.games {
		key := dailyKey(game.Name, yesterday)
		round, attempt, err := c.db.Round(r.Context(), key, user)
		if errors.Is(err, store.ErrNotFound) {
			continue
		}
		solution, solutionErr := r.Solution(game.Puzzles[0], round.Puzzle)
		asked := id.To(view.ShowSolutions, game.Name, strconv.Itoa(int(yesterday)))
		switch {
		case err != nil || solutionErr != nil:
			return discord.Reply{}, errors.Join(err, solutionErr)
		case canGoOn(attempt) && id.String() != asked.String():
			heldBack = append(heldBack, view.Button{ID: asked, Title: view.Say("daily.peek", "Title", solution.Title), Style: view.Red})
		case canGoOn(attempt):
			r.Write(store.Peek(key, user))
			fallthrough
		default:
			solutions = append(solutions, solution)
		}
	}
	return discord.Reply{Send: render.Solutions(r.Language, yesterday, solutions, heldBack)}, nil
}
