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
	// Effort is what a win took and Par what it had to take, where a game knows them.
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
	Place    string // a server's id, or "" for DMs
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
