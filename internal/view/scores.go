package view

import (
	"time"

	"github.com/parlorbot/parlor/internal/score"
)

// The verbs of /stats, whose ids have a user in the game's place, and of /leaderboard.
const (
	AskForget      = "forget"
	DoForget       = "forget-now"
	AskStrike      = "strike"
	DoStrike       = "strike-now"
	ShowStats      = "show" // [<page>]
	ShareStats     = "share"
	GetData        = "data"
	Block          = "block"
	Unblock        = "unblock"
	ChooseCategory = "board"  // the select; [<span>[:<category>:<span>:<language> that it shows]]
	ChooseSpan     = "period" // <category>:<span>
)

// Honours are what a game's end earned its only player, or why it earned nothing.
type Honours = score.Honours

// Stats are one player's figures in one place, and at the dailies everywhere.
type Stats struct {
	ID                 ID
	User               User
	InDM               bool
	Season             RankLine // Number is 0 without stars
	Trophies           []score.Period
	Today              score.Day
	Streak, BestStreak int
	Dailies            []DailyStats
	Trends             []Trend
	Categories         []CategoryStats
	Blocked            bool
	Buttons            []Button
	// Page is 0 for the card. The pages after it list the categories.
	Page int
}

// HasFigures reports whether there is anything to show.
func (s Stats) HasFigures() bool {
	return len(s.Categories) > 0 || s.BestStreak > 0 || len(s.Dailies) > 0 || s.Season.Number > 0 || len(s.Trophies) > 0
}

// DailyStats are one daily puzzle's.
type DailyStats struct {
	Title Text
	// Stars has those of each day in the calendar's weeks on which it was finished.
	Stars map[score.Day]int
}

// CalendarWeeks is how many the card shows, up to today's.
const CalendarWeeks = 5

// CalendarStart returns the Monday with which it begins.
func CalendarStart(today score.Day) score.Day {
	return today - score.Day(today.Start().Weekday()+6)%7 - (CalendarWeeks-1)*7
}

// A Trend is a category's best score, and those of the last few wins, the oldest first.
type Trend struct {
	Title, Best Text
	Recent      []int64
}

// CategoryStats are a player's figures on one category, as lines of phrases.
type CategoryStats struct {
	Title Text
	Games int
	Lines [][]Text
}

// The spans of time that a leaderboard can be about.
const (
	Today      = "today"
	Season     = "season"
	LastSeason = "last"
	AllTime    = "all"
)

// A Leaderboard is the top of one list.
type Leaderboard struct {
	ID       ID
	Category string
	// Ends is zero for a list that has no end.
	Title, Rule, Ends Text
	Span              string
	Spans             []string
	Period            score.Period
	Top               []RankLine
	Caller            RankLine // Number is 0 if they have none
	// Records are the other lists that have entries.
	Records []Choice
}

// A RankLine is one line of a leaderboard.
type RankLine struct {
	Number int
	User   User
	Score  []Text
	// Unsolved places get no medal.
	Unsolved bool
}

// StarsAndTime words what ranks a day or a season. Points from before there were stars have no time.
func StarsAndTime(stars int, took time.Duration) []Text {
	figures := []Text{Say("stars", "Number", stars)}
	if took > 0 {
		figures = append(figures, Say("settings.value", "Value", took))
	}
	return figures
}

// StarsLine is a line of a day's list.
func StarsLine(rank int, user User, stars int, took time.Duration) RankLine {
	return RankLine{Number: rank, User: user, Score: StarsAndTime(stars, took), Unsolved: stars == 0}
}

// GamesAndWins words the first line of a category's statistics.
func GamesAndWins(totals score.Totals) []Text {
	return []Text{Say("stats.games", "Count", totals.Games), Say("stats.wins", "Count", totals.Wins)}
}

// Streaks words a category's current and longest streak.
func Streaks(totals score.Totals) []Text {
	return []Text{Say("stats.streak", "Number", totals.Streak), Say("stats.best_streak", "Number", totals.BestStreak)}
}
