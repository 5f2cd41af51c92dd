// Package score names the results of games and the figures that are made of them.
// Games describe theirs with these types, records adds them up, and the store keeps them.
package score

import (
	"math"
	"time"

	"github.com/parlorbot/parlor/games/stars"
)

// A Day is a date, counted from 1970.
type Day int

const dayLength = 24 * 60 * 60

// DayOf returns the date in UTC.
func DayOf(t time.Time) Day { return Day(t.Unix() / dayLength) }

// Start returns the day's midnight in UTC.
func (d Day) Start() time.Time { return time.Unix(int64(d)*dayLength, 0).UTC() }

// A Result is how a game went for one player.
type Result struct {
	// Category is the kind of game that it is compared within, such as small boards. With "" it counts nowhere.
	Category string
	Won      bool
	// Score is nil if the result does not rank. Lower is better, unless the category's Measure says otherwise.
	Score *int64
	// Unranked says why it does not rank, as the end of the key unranked.<reason>. It is not stored with the result.
	Unranked string
	// Effort is what a win took, and Par what it had to take, where a game knows them.
	// A match has its points in Effort.
	Effort, Par int
	// Unfinished marks what a running game counts as until it ends, so that leaving an unlucky game gains nothing.
	Unfinished bool
	// Rated marks both results of a game of two seats that changes its players' ratings. It is not stored.
	Rated bool
}

// Honours are what a game's end earned its only player, or why it earned nothing. They are stored with the game.
type Honours struct {
	PersonalRecord bool `json:"personal_record,omitempty"`
	ServerRecord   bool `json:"server_record,omitempty"`
	// Streak and Wins count the player's wins in the game's category, this one included.
	Streak int `json:"streak,omitempty"`
	Wins   int `json:"wins,omitempty"`
	// Unranked is the end of the key unranked.<reason>.
	Unranked string `json:"unranked,omitempty"`
	// WinsNeeded is how many more ranked wins put the player on the leaderboard.
	WinsNeeded int `json:"wins_needed,omitempty"`
	// Ratings are those of a rated duel's two seats.
	Ratings [2]RatingChange `json:"ratings,omitzero"`
}

// A RatingChange is a player's rating before a duel and after it.
type RatingChange struct {
	From int `json:"from"`
	To   int `json:"to"`
}

// DuelsCategory lists the ratings, for AllTime only. It has standings, but no results.
const DuelsCategory = "duels"

// Everywhere is the place of what follows a player wherever they play. It has no lists.
const Everywhere = "*"

// tenthsKept is about four months, in tenths of a second.
const tenthsKept = 100_000_000

// ThenByTime makes a score that orders by a count, and equal counts by time as it is shown.
func ThenByTime(count int, took time.Duration) int64 {
	return int64(count)*tenthsKept + min(int64(took/(time.Second/10)), tenthsKept-1)
}

// SplitTime undoes ThenByTime.
func SplitTime(score int64) (count int, took time.Duration) {
	return int(score / tenthsKept), time.Duration(score%tenthsKept) * time.Second / 10
}

// PointsCategory is the season's list. Each star of a daily is a point.
const PointsCategory = "points"

// TenthsAPoint makes one value of a season's points and their time: the time, less this for each point.
// So more points always sort first, and the values of several seasons can be added up.
const TenthsAPoint int64 = 10_000_000_000

// SplitSeason takes such a value apart.
func SplitSeason(value float64) (points int, took time.Duration) {
	points = int(math.Ceil(-value / float64(TenthsAPoint)))
	return points, time.Duration(int64(value)+int64(points)*TenthsAPoint) * (time.Second / 10)
}

// SharedCategory holds the results of a command's games that several people played or ended.
func SharedCategory(command string) string { return command + ".shared" }

// MostStars is what a puzzle can earn.
const MostStars = stars.Most

// OfStars makes the score of a solved puzzle. It orders by the stars that are left, and then by time.
func OfStars(left int, took time.Duration) int64 { return ThenByTime(MostStars-left, took) }

// SplitStars undoes OfStars. The score of a puzzle that was not solved has no star.
func SplitStars(score int64) (left int, took time.Duration) {
	lost, took := SplitTime(score)
	if lost >= MostStars {
		return 0, 0
	}
	return MostStars - lost, took
}
