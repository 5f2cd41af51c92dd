package score

import (
	"cmp"
	"slices"
	"time"
)

// Worst is the score of a game that was not solved, on a board that orders those too.
// It is far above any other, and a float64 holds it exactly.
const Worst int64 = 1 << 50

// WorstSolved is the highest score of a game that was solved. One that got part of the way lies between it and Worst.
const WorstSolved = Worst / 2

// A Ranking is a rule by which a leaderboard orders its players.
type Ranking struct {
	By Measure
	// LeastWins is how many wins with a score a player needs to be listed.
	LeastWins int
	// Daily gives the board a list for each day too, by that day's score.
	Daily bool
}

// A Measure makes one value of a player's results.
type Measure int

// The measures. They look only at results that have a score.
const (
	BestScore    Measure = iota + 1 // the lowest of a win
	PaddedMean                      // of wins, losses and the padding; lowest first
	RecentMedian                    // of the last ten begun; lowest first
	MostWins                        // highest first
	TotalScore                      // highest first, of those above 0
)

const (
	// Everybody's mean begins with some poor games, which only more games outweigh. So a few lucky ones do not pay.
	paddingGames, paddingScore = 5, 10
	recentGames                = 10
)

// An Entry is what a ranking needs of a result.
type Entry struct {
	Won   bool
	Score int64
}

// Value takes a player's entries in the order in which their games began. It reports false if they are not listed.
func (r Ranking) Value(entries []Entry) (value float64, listed bool) {
	var scores, winning []int64
	var total float64
	for _, entry := range entries {
		scores, total = append(scores, entry.Score), total+float64(entry.Score)
		if entry.Won {
			winning = append(winning, entry.Score)
		}
	}
	switch {
	case r.By == TotalScore:
		return total, total > 0
	case len(winning) < max(1, r.LeastWins):
		return 0, false
	case r.By == BestScore:
		return float64(slices.Min(winning)), true
	case r.By == PaddedMean:
		return (total + paddingGames*paddingScore) / float64(len(scores)+paddingGames), true
	case r.By == RecentMedian:
		recent := scores[max(0, len(scores)-recentGames):]
		slices.Sort(recent)
		low, high := recent[(len(recent)-1)/2], recent[len(recent)/2]
		return float64(low+high) / 2, high < Worst
	}
	return float64(len(winning)), true
}

// Sign makes the better of two values the lower.
func (r Ranking) Sign(period Period) float64 {
	if (r.By == MostWins || r.By == TotalScore) && !period.IsDay() {
		return -1
	}
	return 1
}

// A Period is the time that a list is about: AllTime, a season such as "2026-12", or a day such as "2026-12-25".
type Period string

// AllTime is every result so far.
const AllTime Period = "all"

const seasonLayout = "2006-01"

// SeasonOf returns the calendar month, in UTC.
func SeasonOf(t time.Time) Period { return Period(t.UTC().Format(seasonLayout)) }

// SeasonStart returns the first moment of the season that a time is in.
func SeasonStart(t time.Time) time.Time {
	year, month, _ := t.UTC().Date()
	return time.Date(year, month, 1, 0, 0, 0, 0, time.UTC)
}

// Period returns the day's own.
func (d Day) Period() Period { return Period(d.Start().Format(time.DateOnly)) }

// IsDay tells a day from a season and from all time.
func (p Period) IsDay() bool { return len(p) == len(time.DateOnly) }

// A List is one leaderboard of one place.
type List struct {
	Place, Board string
	Period       Period
}

// A Standing is a player's rank on a list. Equal players share one.
type Standing struct {
	Rank  int // 0 if they are not listed
	User  string
	Value float64
}

// Ranked sorts standings with the lowest value first, and gives them their ranks.
func Ranked(standings []Standing) []Standing {
	slices.SortStableFunc(standings, func(a, b Standing) int { return cmp.Compare(a.Value, b.Value) })
	for i := range standings {
		standings[i].Rank = i + 1
		if i > 0 && standings[i].Value == standings[i-1].Value {
			standings[i].Rank = standings[i-1].Rank
		}
	}
	return standings
}
