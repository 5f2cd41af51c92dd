package view

import (
	"strconv"
	"time"

	"github.com/parlorbot/parlor/internal/score"
)

// The verbs of /daily, which has Share too, with the day as its argument.
const (
	Daily         = "daily" // It is also each game's option, and their verb for the day's puzzle.
	ShowDailies   = "show"
	GoOn          = "finish" // <command>:<day>
	ShowSolutions = "solutions"
)

// DailiesButton leads to /daily.
func DailiesButton() Button {
	return Button{ID: ID{Daily, NoGame, ShowDailies, nil}, Label: "daily.button", Style: Blue}
}

// DailyButton leads to today's puzzle of one game.
func DailyButton(command string, title Text) Button {
	return Button{ID: ID{command, NoGame, Daily, nil}, Title: title, Style: Blue}
}

// ShareDayButton sends the user's card of a day.
func ShareDayButton(day score.Day) Button {
	return Button{ID: ID{Daily, NoGame, Share, []string{strconv.Itoa(int(day))}}, Label: "share", Style: Green}
}

// An Attempt is what a contest adds to a game.
type Attempt struct {
	Day    score.Day // of a daily
	Number int       // of a match's round
	// Closed says that the attempt cannot go on.
	Closed bool
	// Sealed says that the solution of a retired puzzle may not show yet, since others have the same one.
	Sealed bool
	// Notes and Buttons lead on once the attempt is over.
	Notes   []Text
	Buttons []Button
}

// IsSealed takes a nil Attempt, for a game that is none.
func (a *Attempt) IsSealed() bool { return a != nil && a.Sealed }

// A Solution names an ended attempt, whose own message shows how its puzzle is solved.
type Solution struct{ Title, Text Text }

// Dailies are the day's puzzles, for one player.
type Dailies struct {
	Day     score.Day
	Level   string
	Next    time.Time
	Puzzles []DailyPuzzle
	Streak  int
	// List has the first few of the day's Players in this place, and the player's own line.
	List    []RankLine
	Players int
	// Unfinished lead to yesterday's attempts that can go on.
	Unfinished      []Button
	CanShare, SetUp bool
}

// A DailyPuzzle is how one of them stands.
type DailyPuzzle struct {
	Command      string
	Title, State Text
	// Open says that it can still be played.
	Open bool
}

// A SharedAttempt is the card that tells a channel how a player's day went.
type SharedAttempt struct {
	User    User
	Day     score.Day
	Streak  int
	Puzzles []DailyPuzzle
}
