package view

import (
	"time"

	"github.com/parlorbot/parlor/games/mines"
)

// The options and verbs of minesweeper's duel. It also has Accept, Decline, Withdraw, GiveUp, Rematch, NextLevel
// and Review. Its OpenCell takes <cell>:<move>, where the move is how many had been made when it was drawn.
const (
	// StartDuel is an option, and a verb that needs no game. Either takes one of Parlor's levels, or Anyone.
	StartDuel      = "duel"
	Anyone         = "anyone"
	OpponentOption = "opponent"
	Claim          = "claim" // the win, from a player who does not move
)

// DuelChoices offers an open seat, and Parlor at each level.
func DuelChoices() []Choice {
	choices := []Choice{{Anyone, Say("duel.choice.anyone")}}
	for _, level := range PuzzleLevelChoices() {
		choices = append(choices, Choice{level.Value, Say("duel.choice.parlor", "Level", level.Label)})
	}
	return choices
}

// DuelButton starts an easy duel with Parlor.
func DuelButton() Button {
	return Button{ID: ID{Command: "mines", Game: NoGame, Verb: StartDuel}, Label: "duel.button", Style: Blue}
}

// ChallengeButton offers the second seat of a duel to anybody in the channel.
func ChallengeButton() Button {
	return Button{ID: DuelButton().ID.To(StartDuel, Anyone), Label: "duel.button.anyone", Style: Blue}
}

// A Forfeit is how a duel was lost before anybody had enough mines.
type Forfeit string

// The forfeits.
const (
	GaveUp  Forfeit = "gave_up"
	Claimed Forfeit = "claimed"
	Idled   Forfeit = "idled"
)

// A Duel is one of minesweeper, from its challenge to its end. Its arrays are by seat.
type Duel struct {
	ID      ID
	Players [2]Duellist
	// Level is Parlor's, which has the second seat. It is "" between people.
	Level string

	// Cells are by row and column. They are nil while the duel is a challenge.
	Cells [][]DuelCell
	// OpenSeat says that anybody may accept the challenge.
	OpenSeat bool
	Lapses   time.Time
	// Closed is set if the duel has come to nothing.
	Closed Closing

	Moves int
	Turn  mines.Player

	Over    bool
	Winner  mines.Player
	Forfeit Forfeit
	Honours Honours
	// NextLevel is offered to a player who has beaten Parlor, unless it is "".
	NextLevel string
}

// A Duellist is one side of a duel.
type Duellist struct {
	User  User
	Mines int
	// Wins counts this duel and those that it is a rematch of.
	Wins int
	// LastTurn has the cells that they chose when they last moved.
	LastTurn     []mines.Cell
	WantsRematch bool
}

// A DuelCell is a cell as it shows.
type DuelCell struct {
	mines.Cell
	Face   mines.Face
	Found  bool
	Finder mines.Player
}
