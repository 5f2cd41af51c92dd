package score

import (
	"cmp"
	"slices"
	"time"
)

// Worst is the score of a game that was not solved, in a category that orders those too.
// It is far above any other, and a float64 holds it exactly.
const Worst int64 = 1 << 50

// WorstSolved is the highest score of a game that was solved.
// One that got part of the way lies between it and Worst.
const WorstSolved = Worst / 2

// A Ranking is a rule by which a leaderboard orders its players.
type Ranking struct {
	By Measure
	// LeastWins is how many wins with a score a player needs to be listed.
	LeastWins int
}

// A Measure makes one value of a player's results.
type Measure int

// The measures. They look only at results that have a score.
const (
	BestScore     Measure = iota + 1 // the lowest of a win
	PaddedMean                       // of wins, losses and the padding; lowest first
	RecentMedian                     // of the last ten begun; lowest first
	MostWins                         // highest first
	TotalScore                       // highest first, of those above 0
	HighestRating                    // which is written with each rated duel, and not made of results
)

const (
	// Everybody's mean begins with some poor games, which only more games outweigh.
	// So it does not pay to stop after a few lucky ones.
	paddingGames, paddingScore = 5, 10
	// A median is of so many games, and needs at least so many.
	leastRecentGames, recentGames = 3, 10
)

// Value returns what a player is listed with. It reports false if they are not listed.
func (r Ranking) Value(totals Totals) (value float64, listed bool) {
	switch {
	case r.By == TotalScore:
		return float64(totals.Scores.Sum), totals.Scores.Sum > 0
	case r.By == 0, totals.RankedWins < max(1, r.LeastWins):
		return 0, false
	case r.By == BestScore:
		return float64(*totals.Best), true
	case r.By == PaddedMean:
		padded := Mean{totals.Scores.Sum + paddingGames*paddingScore, totals.Scores.Count + paddingGames}
		return padded.Value(), true
	case r.By == RecentMedian:
		return median(totals.RecentScores(recentGames))
	}
	return float64(totals.RankedWins), true
}

// median reports false if there are too few games, or if half of the games or more were not solved.
func median(scores []int64) (value float64, listed bool) {
	if len(scores) < leastRecentGames {
		return 0, false
	}
	slices.Sort(scores)
	low, high := scores[(len(scores)-1)/2], scores[len(scores)/2]
	if low/tenthsKept != high/tenthsKept { // Nothing lies halfway between two counts of stars.
		low = high
	}
	return float64(low+high) / 2, high < Worst
}

// Sign makes the better of two values the lower.
func (r Ranking) Sign() float64 {
	if r.By == MostWins || r.By == TotalScore || r.By == HighestRating {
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

// Season returns the one that a date is in.
func (d Day) Season() Period { return SeasonOf(d.Start()) }

// Days returns the first day of a season, and that of the next.
func (p Period) Days() (first, next Day) {
	start, _ := time.Parse(seasonLayout, string(p))
	return DayOf(start), DayOf(start.AddDate(0, 1, 0))
}

// Before returns the season before this one.
func (p Period) Before() Period {
	first, _ := p.Days()
	return (first - 1).Season()
}

// IsDay tells a day from a season and from all time.
func (p Period) IsDay() bool { return len(p) == len(time.DateOnly) }

// A List is one leaderboard of one place.
type List struct {
	Place, Category string
	Period          Period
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
