package view

import "github.com/parlorbot/parlor/internal/score"

// The verbs of /stats, whose ids have a user in the game's place, and of /leaderboard.
const (
	AskForget      = "forget"
	DoForget       = "forget-now"
	AskStrike      = "strike"
	DoStrike       = "strike-now"
	ShowStats      = "show"
	ShareStats     = "share"
	GetData        = "data"
	Block          = "block"
	Unblock        = "unblock"
	ChooseCategory = "board"  // the select; [<span>]
	ChooseSpan     = "period" // <category>:<span>
)

// Honours are what a game's end earned its only player, or why it earned nothing.
type Honours = score.Honours

// Stats are one player's figures in one place.
type Stats struct {
	User       User
	InDM       bool
	Season     RankLine // Number is 0 without points
	Trophies   []score.Period
	Today      score.Day
	Dailies    []DailyStats
	Trends     []Trend
	Categories []CategoryStats
	Blocked    bool
	Buttons    []Button
}

// DailyStats are one daily puzzle's.
type DailyStats struct {
	Title  Text
	Streak int
	// Days says whether each that was finished in the calendar's weeks was solved.
	Days map[score.Day]bool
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
	Lines [][]Text
}

// The spans of time that a leaderboard can be about.
const (
	Today   = "today"
	Season  = "season"
	AllTime = "all"
)

// A Leaderboard is the top of one category.
type Leaderboard struct {
	ID         ID
	Category   Choice
	Rule       Text
	Categories []Choice
	Span       string
	Spans      []string
	Period     score.Period
	Top        []RankLine
	Caller     RankLine // Number is 0 if they have none
}

// A RankLine is one line of a leaderboard.
type RankLine struct {
	Number int
	User   User
	Score  []Text
	// Unsolved places get no medal.
	Unsolved bool
}

// DayLine is a line of a daily's list.
func DayLine(s score.Standing, describe func(int64) Text) RankLine {
	return RankLine{Number: s.Rank, User: User(s.User), Score: []Text{describe(int64(s.Value))}, Unsolved: int64(s.Value) > score.WorstSolved}
}

// GamesAndWins words the first line of a category's statistics.
func GamesAndWins(totals score.Totals) []Text {
	return []Text{Say("stats.games", "Count", totals.Games), Say("stats.wins", "Count", totals.Wins)}
}

// Streaks words a category's current and longest streak.
func Streaks(totals score.Totals) []Text {
	return []Text{Say("stats.streak", "Number", totals.Streak), Say("stats.best_streak", "Number", totals.BestStreak)}
}
