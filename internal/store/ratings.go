package store

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/parlorbot/parlor/internal/rating"
	"github.com/parlorbot/parlor/internal/score"
)

// A Duellist is a player with their rating in one place.
type Duellist struct {
	User string
	rating.Rating
	// Duels counts those that were rated, and Rivals the people whom they were against.
	Duels, Rivals int

	version int64 // 0 if they are new
}

// A Pair is two players of one place, with all that it takes to rate a duel between them.
type Pair struct {
	Place   string
	Players [2]Duellist
	// Day is that of their last rated duel, and Duels counts those of that day. Both are 0 if they have had none.
	Day   score.Day
	Duels int
}

// Pair returns two users in the given order, in one query. One who has no rating gets that of a newcomer.
func (s *Store) Pair(ctx context.Context, place string, users [2]string) (Pair, error) {
	pair := Pair{Place: place}
	for i, user := range users {
		pair.Players[i] = Duellist{User: user, Rating: rating.Start()}
	}
	scan := func(row scanner) (d Duellist, err error) {
		err = row.Scan(&d.User, &d.Value, &d.Deviation, &d.Volatility, &d.Duels, &d.Rivals, &d.version,
			&pair.Day, &pair.Duels)
		return d, err
	}
	stored, err := collectPlay(ctx, s, scan, `
		SELECT ratings.user_id, value, deviation, volatility, ratings.duels, rivals, version,
			COALESCE(pairs.day, 0), COALESCE(pairs.duels, 0)
		FROM ratings LEFT JOIN pairs ON pairs.place = $1 AND pairs.user_id = $2 AND pairs.rival_id = $3
		WHERE ratings.place = $1 AND ratings.user_id IN ($2, $3)`,
		place, min(users[0], users[1]), max(users[0], users[1]))
	for _, each := range stored {
		pair.Players[slices.Index(users[:], each.User)] = each
	}
	return pair, err
}

// SavePair stores both ratings, and each player's standing on the list of duels, which shows those who are listed.
// It fails with ErrConflict if either rating has changed since it was read.
func SavePair(pair Pair, listed func(Duellist) bool) Write {
	// Two commits that share players then take their locks in the same order.
	slices.SortFunc(pair.Players[:], func(a, b Duellist) int { return strings.Compare(a.User, b.User) })
	return func(b *batch) {
		for _, player := range pair.Players {
			saveRating(b, pair.Place, player)
			saveDuelStanding(b, pair.Place, player, listed(player))
		}
		b.add(pairs, `INSERT INTO pairs (user_id, rival_id, place, day, duels) VALUES ($1, $2, $3, $4, $5)
			ON CONFLICT (user_id, rival_id, place) DO UPDATE SET day = $4, duels = $5`,
			pair.Players[0].User, pair.Players[1].User, pair.Place, pair.Day, pair.Duels)
	}
}

func saveRating(b *batch, place string, d Duellist) {
	arguments := []any{d.User, place, d.Value, d.Deviation, d.Volatility, d.Duels, d.Rivals}
	if d.version == 0 {
		b.add(ratings, `INSERT INTO ratings (user_id, place, value, deviation, volatility, duels, rivals, version)
			VALUES ($1, $2, $3, $4, $5, $6, $7, 1)`, arguments...)
		return
	}
	b.require(ratings, ErrConflict, `
		UPDATE ratings SET value = $3, deviation = $4, volatility = $5, duels = $6, rivals = $7, version = version + 1
		WHERE user_id = $1 AND place = $2 AND version = $8`, append(arguments, d.version)...)
}

// saveDuelStanding checks no version, since the rating's has been checked.
func saveDuelStanding(b *batch, place string, d Duellist, listed bool) {
	var sort *float64
	if listed {
		sort = new(float64(d.Rounded()) * score.Ranking{By: score.HighestRating}.Sign())
	}
	totals, _ := json.Marshal(score.Totals{Games: d.Duels, Rating: d.Rounded()}) // Numbers always encode.
	list := score.List{Place: place, Category: score.DuelsCategory, Period: score.AllTime}
	b.add(standings, `
		INSERT INTO standings (user_id, list, place, sort, reached_at, totals) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (user_id, list) DO UPDATE SET sort = $4, reached_at = $5, totals = $6`,
		d.User, keyOf(list), place, sort, b.now.UnixMilli(), string(totals))
}
