// Package score names the results of games and the figures that are made of them.
// Games describe theirs with these types, and the store keeps and adds them up.
package score

import "time"

// A Day is a UTC day, counted from 1970.
type Day int

const dayLength = 24 * 60 * 60

// DayOf returns the day that a time is in.
func DayOf(t time.Time) Day { return Day(t.Unix() / dayLength) }

// Start returns the day's midnight.
func (d Day) Start() time.Time { return time.Unix(int64(d)*dayLength, 0).UTC() }

// A Result is how a finished game went for one seat.
type Result struct {
	Board string // "" if it counts nowhere
	Won   bool
	Score *int64 // nil if it does not rank; lower is better, unless the board's Measure says otherwise
	// Unranked says why it does not rank, as the end of the key unranked.<reason>. It is not stored with the result.
	Unranked string
	// Effort is what a win took and Par what it had to take, where a game knows them. A match has its points in Effort.
	Effort, Par int
	// InStreak makes it extend or end the player's streak on the board: their
	// results in a row or, if it has a Day, their days in a row.
	InStreak bool
	// Day is that of the daily puzzle that the result belongs to.
	Day Day
	// Unfinished is what a game counts as from its beginning, until its real result replaces it.
	Unfinished bool
	// At is when the game ended.
	At time.Time
}

// A Scope is the results that a report is about: those of one board in one place,
// from From up to and including To.
type Scope struct {
	Place    string // a server's id, a group DM's, "" for DMs with the bot, or Everywhere
	Board    string
	From, To time.Time
}

// A Tally sums up one player's results in a scope.
type Tally struct {
	Games, Wins, RankedWins int
	Best                    *int64   // the lowest score of a win
	Effort, Par             *float64 // means
	Streak, BestStreak      int
	// LastDay is the Day of the result that Streak ends with, on a daily board.
	LastDay Day
}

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

// DailyStreak returns Streak on a daily board, unless a whole day has been missed since.
func (t Tally) DailyStreak(now time.Time) int {
	if t.LastDay < DayOf(now)-1 {
		return 0
	}
	return t.Streak
}

// PointsBoard holds the points that make a season.
const PointsBoard = "points"

// PointsADay caps those from outside the dailies.
const PointsADay = 10
