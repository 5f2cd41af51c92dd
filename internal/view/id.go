package view

import "strings"

// An ID is a control's custom id: <command>:<game>:<verb>[:<argument>…].
//
// It states the result that the player wants, never a toggle, so a double click
// or a stale press is harmless. Posted messages keep their ids for good: a verb
// may be added, but never changed or dropped.
type ID struct {
	Command, Game, Verb string
	Args                []string
}

// The verbs of every game that a channel runs one at a time.
const (
	GiveUp       = "giveup" // asks first if the game has moves
	SubmitGiveUp = "sure"   // that question
	More         = "more"   // a select, whose values are verbs
	Share        = "share"
	PlayAgain    = "again"
	PlayAlone    = "private"  // a private game with this game's settings
	Replace      = "replace"  // <running game>: begin this draft in its place
	Resume       = "continue" // show this running game again
)

// The options that ask for a game of one's own: unseen, or for the channel to watch.
const (
	PrivateOption = "private"
	SoloOption    = "solo"
)

// NoGame stands for the game in the id of a control that belongs to none.
const NoGame = "-"

// ParseID reads a custom id. The parts that it lacks are "", which match nothing.
func ParseID(customID string) ID {
	parts := strings.Split(customID, ":")
	for len(parts) < 3 {
		parts = append(parts, "")
	}
	return ID{parts[0], parts[1], parts[2], parts[3:]}
}

// To returns the id of another control of the same game.
func (id ID) To(verb string, args ...string) ID { return ID{id.Command, id.Game, verb, args} }

// Arg returns the first argument, or "".
func (id ID) Arg() string {
	if len(id.Args) == 0 {
		return ""
	}
	return id.Args[0]
}

func (id ID) String() string {
	if len(id.Args) == 0 {
		return id.Command + ":" + id.Game + ":" + id.Verb
	}
	return id.Command + ":" + id.Game + ":" + id.Verb + ":" + strings.Join(id.Args, ":")
}
