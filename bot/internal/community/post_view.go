package community

import (
	"errors"
	"slices"

	"github.com/parlorbot/parlor/bot/internal/records"
	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

const leadersShown, playersShown = 3, 20

func (c community) drawPost(r *router.Request, place records.Place, live store.LivePost) (*discord.Message, error) {
	ctx, season := r.Context(), live.Day.Season()
	post := view.DailyPost{Role: view.Role(place.Role), Day: live.Day, Next: place.Midnight(live.Day + 1)}
	played, streak, activityErr := c.db.Activity(ctx, r.Place)
	if played >= live.Day-1 {
		post.Streak = streak
	}
	yesterday, yesterdayErr := c.records.DayList(ctx, r.Place, live.Day-1)
	for _, line := range yesterday {
		if line.Rank == 1 && line.Stars > 0 {
			post.Winners = append(post.Winners, dayLine(line))
		}
	}
	var leadersErr, championsErr error
	post.Leaders, leadersErr = c.top(r, seasonCategory(), season, leadersShown)
	if live.Crowns {
		post.Champions, championsErr = c.top(r, seasonCategory(), season.Before(), linesShown)
		post.Champions = slices.DeleteFunc(post.Champions, func(l view.RankLine) bool {
			return l.Number > 1 || l.User == "" // A champion who has been forgotten has no name.
		})
	}
	today, todayErr := c.records.DayList(ctx, r.Place, live.Day)
	c.addPlayers(&post, today)
	err := errors.Join(activityErr, yesterdayErr, leadersErr, championsErr, todayErr)
	return render.DailyPost(view.Language(place.Language), post), err
}

// addPlayers gives the post a column for each puzzle, and a row for each of the first players.
func (c community) addPlayers(post *view.DailyPost, today []records.DayLine) {
	shown := today[:min(len(today), playersShown)]
	post.Others = len(today) - len(shown)
	for _, line := range shown {
		post.Players = append(post.Players, view.PostRow{User: view.User(line.User)})
	}
	for _, game := range c.games {
		if game.Puzzles == nil {
			continue
		}
		post.Puzzles = append(post.Puzzles, view.DailyPuzzle{Command: game.Name, Title: game.Puzzles[0].Title})
		for i, line := range shown {
			post.Players[i].Stars = append(post.Players[i].Stars, starsAt(game, line))
		}
	}
}

// starsAt returns nil if the player has not finished the game's puzzle.
func starsAt(game router.Command, line records.DayLine) *int {
	for _, puzzle := range game.Puzzles {
		stars, finished := line.ByPuzzle[puzzle.Name]
		if finished {
			return &stars
		}
	}
	return nil
}
