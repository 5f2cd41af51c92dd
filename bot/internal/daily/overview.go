package daily

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"github.com/parlorbot/parlor/bot/internal/records"
	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

const linesShown = 5

// showOverview is /daily. It also enters what the user has finished elsewhere today on this place's list.
func (d *dailies) showOverview(r *router.Request) (discord.Reply, error) {
	place, err := d.records.Place(r.Context(), r.Place)
	if err != nil {
		return discord.Reply{}, err
	}
	today, user := place.DayAt(r.Now), string(r.User)
	rounds, roundsErr := d.rounds(r.Context(), user, today, today-1)
	own, ownErr := d.db.OwnStars(r.Context(), user, today, today)
	streak, streakErr := d.records.Streak(r.Context(), user, place)
	list, listErr := d.enterHere(r, place, rounds[:len(d.games)], own)
	shown := view.Dailies{
		Day: today, Level: levelOf(today), Next: place.Midnight(today + 1), Streak: streak.On(today),
		Players: len(list), SetUp: r.OffersSetUp(place),
	}
	for _, each := range rounds {
		if each.day == today {
			shown.Puzzles = append(shown.Puzzles, standing(each))
		} else if each.canGoOn() {
			shown.Unfinished = append(shown.Unfinished, resumeButton(each))
		}
	}
	for _, line := range topAndOwn(list, user) {
		shown.List = append(shown.List, view.StarsLine(line.Rank, view.User(line.User), line.Stars, line.Took))
	}
	shown.CanShare = len(own) > 0
	return discord.Reply{Send: render.Dailies(r.Language, shown)}, errors.Join(roundsErr, ownErr, streakErr, listErr)
}

func topAndOwn(list []records.DayLine, user string) (shown []records.DayLine) {
	for i, line := range list {
		if i < linesShown || line.User == user {
			shown = append(shown, line)
		}
	}
	return shown
}

func standing(r round) view.DailyPuzzle {
	p := view.DailyPuzzle{Command: r.command, Title: r.puzzle.Title, Open: r.isOpen()}
	switch {
	case r.isFinished():
		p.State = r.puzzle.ScoreText(*r.Own.Score)
	case r.canGoOn():
		p.State = view.Say("daily.state.begun")
	case r.isBegun():
		p.State = view.Say("daily.state.used")
	default:
		p.State = view.Say("daily.state.open")
	}
	return p
}

func resumeButton(r round) view.Button {
	id := view.DailiesButton().ID.To(view.GoOn, r.command, strconv.Itoa(int(r.day)))
	return view.Button{ID: id, Title: r.puzzle.Title, Style: view.Grey}
}

// enterHere puts the user's stars of today on the list of the request's place, and returns the list as that leaves it.
func (d *dailies) enterHere(
	r *router.Request, place records.Place, rounds []round, own []store.Stars,
) ([]records.DayLine, error) {
	listed, err := d.db.StarsOfDay(r.Context(), r.Place, rounds[0].day)
	if err != nil || slices.Contains(place.Blocked, string(r.User)) || place.HasClosedSeasonOf(rounds[0].day) {
		return records.RankDay(listed), err
	}
	missing := missingFrom(listed, r.Place, rounds, own)
	for _, earned := range missing {
		records.Enter(r.Turn, r.Place, earned)
	}
	if len(missing) > 0 {
		err = d.listChanged(r.Turn, r.Place)
	}
	return records.RankDay(append(listed, missing...)), err
}

// missingFrom returns those of a user's stars that belong on a place's list and are not on it yet.
func missingFrom(listed []store.Stars, place string, rounds []round, own []store.Stars) (missing []store.Stars) {
	for _, earned := range own {
		same := func(other store.Stars) bool { return other.User == earned.User && other.Puzzle == earned.Puzzle }
		at := slices.IndexFunc(rounds, func(each round) bool { return each.Kind == earned.Puzzle })
		if at >= 0 && mayEnter(earned, rounds[at].Own, place) && !slices.ContainsFunc(listed, same) {
			missing = append(missing, earned)
		}
	}
	return missing
}

// showEnded answers the button for yesterday's solutions, which messages of earlier releases have.
// It leads to the user's own attempts, since the end of each shows its solution.
func (d *dailies) showEnded(r *router.Request) (discord.Reply, error) {
	place, placeErr := d.records.Place(r.Context(), r.Place)
	yesterday := place.DayAt(r.Now) - 1
	rounds, err := d.rounds(r.Context(), string(r.User), yesterday)
	var ended []view.Solution
	var buttons []view.Button
	for _, each := range rounds {
		if each.Own.Game != "" && !each.canGoOn() {
			result := each.puzzle.ScoreText(*cmp.Or(each.Own.Score, new(score.Worst)))
			ended = append(ended, view.Solution{Title: each.puzzle.Title, Text: result})
			buttons = append(buttons, resumeButton(each))
		}
	}
	return discord.Reply{Send: render.Solutions(r.Language, yesterday, ended, buttons)}, errors.Join(placeErr, err)
}
