package view

import (
	"time"

	"github.com/parlorbot/parlor/internal/score"
)

// The verbs of /daily, and of the games' own commands, which have Daily.
const (
	Daily         = "daily" // also the option; it needs no game
	ShowDailies   = "show"
	GoOn          = "finish"    // <command>:<day>
	ShowSolutions = "solutions" // [<command> whose unfinished attempt may end for it]
)

// The verbs of /match. In a round's message, the id's game is <match>.<round>.
const (
	Join      = "join"
	Leave     = "leave"
	Start     = "start"
	Play      = "play"
	NextRound = "next"
	OwnPlace  = "place"
)

// DailiesButton leads to /daily.
func DailiesButton() Button {
	return Button{ID: ID{Daily, NoGame, ShowDailies, nil}, Label: "daily.button", Style: Blue}
}

// DailyButton leads to today's puzzle of one game.
func DailyButton(command string, title Text) Button {
	return Button{ID: ID{command, NoGame, Daily, nil}, Title: title, Style: Blue}
}

// An Attempt is what a contest adds to a game.
type Attempt struct {
	Day    score.Day // of a daily
	Number int       // of a match's round
	Closes time.Time
	// Closed says that the attempt cannot go on.
	Closed bool
	// Sealed says that nothing may show the solution yet.
	Sealed bool
	// Repeated says that the player came for another attempt.
	Repeated bool
}

// IsSealed takes a nil Attempt, for a game that is none.
func (a *Attempt) IsSealed() bool { return a != nil && a.Sealed }

// A Solution is what a puzzle shows once its round has closed.
type Solution struct {
	Title, Text Text
	Picture     []byte // a PNG, or nil
	Watchable   bool
}

// Dailies are the day's puzzles, for one player.
type Dailies struct {
	Day     score.Day
	Puzzles []DailyPuzzle
	// Solutions says that yesterday has any.
	Solutions bool
}

// A DailyPuzzle is how one of them stands.
type DailyPuzzle struct {
	Command string
	Title   Text
	Begun   bool
	Outcome Text // once it is finished
	Solved  bool
	Streak  int
	Top     []RankLine
	// Unfinished says that yesterday's attempt can go on.
	Unfinished bool
}

// A SharedAttempt tells a channel how a daily went.
type SharedAttempt struct {
	Command        string
	Title, Outcome Text
	User           User
	Day            score.Day
	Solved         bool
	Streak         int
	Summary        []string
}

// A Match is one of its messages: the lobby, or a round's.
type Match struct {
	ID       ID
	Host     User
	Opponent User // of a challenge
	Duel     bool
	Titles   []Text // of each round's puzzle
	Players  []User // in the lobby
	// Number is the round's, and 0 in the lobby.
	Number        int
	Closes        time.Time // zero once the round has
	Playing, Done []User
	Waiting       []User
	Ranking       []RankLine
	Totals        []RankLine
	Solution      *Solution
	// Superseded says that a later message carries the match on.
	Superseded bool
	Ending     string // "" while it runs; else the end of the key match.ended.<ending>
	Winners    []User
	Podium     []PodiumStep
}

// A PodiumStep is one of the first three.
type PodiumStep struct{ Place, Points int }
