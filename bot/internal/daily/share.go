package daily

import (
	"errors"
	"slices"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

// Share answers the button that earlier releases put on each attempt.
func (d *dailies) Share(r *router.Request, g *session.Game) (discord.Reply, error) {
	return d.share(r, parseDay(g.Owner().ID))
}

func (d *dailies) shareDay(r *router.Request) (discord.Reply, error) {
	return d.share(r, parseDay(r.Control.Arg()))
}

// share sends one card for all of a day's puzzles, unless the channel has had all that it would tell.
// While the place has that date, it also enters them on its list.
func (d *dailies) share(r *router.Request, day score.Day) (discord.Reply, error) {
	user := string(r.User)
	own, ownErr := d.db.OwnStars(r.Context(), user, day, day)
	place, err := d.records.Place(r.Context(), r.Place)
	switch {
	case ownErr != nil || err != nil:
		return discord.Reply{}, errors.Join(ownErr, err)
	case len(own) == 0:
		return discord.Reply{}, view.Refuse("daily.refuse.nothing")
	case !slices.ContainsFunc(own, func(earned store.Stars) bool { return !earned.SharedIn(r.Channel) }):
		return discord.Reply{}, view.Refuse("daily.refuse.shared_already")
	}
	r.Write(store.NoteShared(user, day, r.Channel))
	today := place.DayAt(r.Now)
	if day == today {
		rounds, err := d.rounds(r.Context(), user, day)
		if err == nil {
			_, err = d.enterHere(r, place, rounds, own)
		}
		if err != nil {
			return discord.Reply{}, err
		}
	}
	streak, err := d.records.Streak(r.Context(), user, place)
	card := view.SharedAttempt{User: r.User, Day: day, Streak: streak.On(today), Puzzles: d.cardLines(own)}
	undo := r.WriteLater(store.UndoShared(user, day, r.Channel))
	return discord.Reply{Send: render.SharedAttempt(r.Language, card), IfLost: undo}, err
}

// cardLines has only stars and times, which say nothing of a solution.
func (d *dailies) cardLines(own []store.Stars) (lines []view.DailyPuzzle) {
	for _, game := range d.games {
		for _, earned := range own {
			puzzle, offered := game.Puzzle(earned.Puzzle)
			if offered {
				state := view.StarScore(score.OfStars(earned.Stars, earned.Took))
				lines = append(lines, view.DailyPuzzle{Command: game.Name, Title: puzzle.Title, State: state})
			}
		}
	}
	return lines
}
