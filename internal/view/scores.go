package view

// The verbs of /stats, whose ids have a user in the game's place, and of /leaderboard.
const (
	AskForget   = "forget"
	DoForget    = "forget-now"
	AskStrike   = "strike"
	DoStrike    = "strike-now"
	ShowStats   = "show"
	ChooseBoard = "board" // the select
)

// Honours are what a game's end earned its only player, or why it earned nothing.
type Honours struct {
	PersonalRecord, ServerRecord bool
	Streak, Wins                 int    // on its board, with this one
	Unranked                     string // the end of the key unranked.<reason>
	WinsNeeded                   int    // ranked ones, before the player is listed
}

// Stats are one player's figures in one server, or in their DMs.
type Stats struct {
	User    User
	InDM    bool
	Boards  []BoardStats
	Buttons []Button
}

// BoardStats are a player's figures on one board, as lines of phrases.
type BoardStats struct {
	Board string
	Lines [][]Text
}

// A Leaderboard is the top of one board. A board's name has the key board.<name>, and its rule board.<name>.rule.
type Leaderboard struct {
	ID     ID
	Board  string
	Boards []string
	Top    []Place
	Caller Place // Number is 0 if they have none
}

// A Place is one line of a leaderboard.
type Place struct {
	Number int
	User   User
	Score  []Text
}
