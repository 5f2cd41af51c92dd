package records

import (
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/rating"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
)

// These keep two friends from playing each other to the top of the list.
const (
	ratedPerDay               = 3 // of one pair
	duelsToList, rivalsToList = 5, 2
)

// rate changes the ratings of a game's two players if its outcomes are rated, and notes that in its honours.
func (r *Records) rate(t *session.Turn, report session.Report) error {
	g := report.Game
	results := resultsOf(t, g, report.Outcomes)
	if len(results) != 2 || !results[0].Rated { // A player who was forgotten has no result.
		return nil
	}
	before, err := r.db.Pair(t.Context(), g.Place(), [2]string{results[0].User, results[1].User})
	if err != nil {
		return err
	}
	place, err := r.Place(t.Context(), g.Place())
	if err != nil {
		return err
	}
	winner := 0
	if results[1].Won {
		winner = 1
	}
	after, rated := afterDuel(before, winner, place.DayAt(t.Now))
	if !rated {
		g.Honours.Unranked = "pair"
		return nil
	}
	for i, outcome := range report.Outcomes {
		change := score.RatingChange{From: before.Players[i].Rounded(), To: after.Players[i].Rounded()}
		g.Honours.Ratings[outcome.Seat] = change
	}
	t.Write(store.SavePair(after, isListed))
	return nil
}

// afterDuel returns a pair after a duel that one of its Players has won. It reports whether that duel is rated.
func afterDuel(pair store.Pair, winner int, today score.Day) (after store.Pair, rated bool) {
	strangers := pair.Duels == 0
	if today > pair.Day { // A time zone that is put back gives no date a second time.
		pair.Day, pair.Duels = today, 0
	}
	if pair.Duels >= ratedPerDay {
		return pair, false
	}
	pair.Duels++
	won, lost := &pair.Players[winner], &pair.Players[1-winner]
	won.Rating, lost.Rating = rating.AfterDuel(won.Rating, lost.Rating)
	for _, player := range []*store.Duellist{won, lost} {
		player.Duels++
		if strangers {
			player.Rivals++
		}
	}
	return pair, true
}

func isListed(player store.Duellist) bool {
	return player.Duels >= duelsToList && player.Rivals >= rivalsToList
}
