package view

import "time"

// The verbs of /match, which has Rematch and Decline too. In a round's message, the id's game is <match>.<round>.
const (
	Join       = "join"
	Leave      = "leave"
	Start      = "start"
	Play       = "play"
	NextRound  = "next"
	OwnPlace   = "place"
	CloseRound = "close"
	EndMatch   = "end"
	ShowMatch  = "show"
)

// MatchButton leads to /match.
func MatchButton() Button {
	return Button{ID: ID{"match", NoGame, "match", nil}, Label: "match.title", Style: Grey}
}

// A Match is one of its messages: the lobby, or a round's.
type Match struct {
	ID        ID
	Host      User
	Challenge bool
	Opponent  User   // of a challenge
	Titles    []Text // of each round's puzzle
	Level     string
	RoundTime time.Duration
	Players   []User // in the lobby
	// At is when a planned match is due. Announced says that it has come due, and Ping that this message tells so.
	At              time.Time
	Announced, Ping bool

	// Number is the round's, and 0 in the lobby.
	Number int
	// Closes is zero once the round has closed. Closing says that its last seconds have begun.
	Closes                 time.Time
	Closing                bool
	Done, Playing, Waiting []User
	Ranking, Totals        []RankLine
	// Joined came after the round, for the next.
	Joined []User
	// Watchable says that there is a battle of the round's best attempt to watch.
	Watchable bool

	// Superseded says that a later message carries the match on.
	Superseded bool
	// Ending is "" while the match runs, and then the end of the key match.ended.<ending>.
	Ending  string
	Winners []User
	Podium  []PodiumStep
}

// A PodiumStep is one of the first three.
type PodiumStep struct{ Rank, Points int }
