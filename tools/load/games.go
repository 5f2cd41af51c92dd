package main

import (
	"math/rand/v2"
	"slices"

	"github.com/parlorbot/parlor/internal/standin"
	"github.com/parlorbot/parlor/internal/view"
)

// A game says how it is started, and how a player who sees only its buttons goes on playing it.
type game struct {
	name, command string
	// moves are in the order in which the player prefers them.
	moves []move
}

// A move reports whether a control makes it.
type move func(standin.Component) bool

var (
	// On a board, the player takes both steps of a hint, and then the cell that it lights up.
	boardMoves = []move{
		styled(view.Green, view.OpenCell, view.MarkCell), verb(view.GiveHint, view.More), verb(view.PlayAgain),
	}

	fixedGrid   = game{"plain discordgo", "/mines", []move{verb(view.OpenCell)}}
	smallBoard  = game{"small board", "/mines size:small", boardMoves}
	largeBoard  = game{"large board", "/mines size:large", boardMoves}
	expertBoard = game{"expert board", "/mines size:expert", boardMoves}

	lock = game{"lock", "/guess puzzle:medium", []move{
		verb(view.PlayAgain, view.ExplainHint),
		styled(view.Green, view.EnterCode),
		styled(view.Blue, view.SetMode), // This leads from an explanation back to the keypad.
		func(c standin.Component) bool { return isUnusedDigit(c) || verb(view.GiveHint)(c) },
	}}
	lastStand = game{"last stand", "/race puzzle:medium", []move{
		styled(view.Green, view.Strike, view.PlayAgain),
		func(c standin.Component) bool { return styled(view.Red, view.Strike)(c) || verb(view.GiveHint)(c) },
	}}
	duel = game{"duel", "/mines duel:medium", []move{verb(view.Rematch), isHiddenCell}}
)

func verb(verbs ...string) move {
	return func(c standin.Component) bool { return slices.Contains(verbs, view.ParseID(c.CustomID).Verb) }
}

func styled(style view.Style, verbs ...string) move {
	return func(c standin.Component) bool { return c.Style == int(style) && verb(verbs...)(c) }
}

func isHiddenCell(c standin.Component) bool { return c.Emoji.Name == "❔" }

func isUnusedDigit(c standin.Component) bool {
	return styled(view.Grey, view.DraftCode)(c) && c.Label != nil
}

// choose returns the id of a random control for the first of the moves that a message offers, or "".
func choose(message *standin.Message, moves ...move) string {
	controls := message.Controls()
	for _, makes := range moves {
		var ids []string
		for _, control := range controls {
			if !control.Disabled && makes(control) {
				ids = append(ids, control.CustomID)
			}
		}
		if len(ids) > 0 {
			return ids[rand.IntN(len(ids))]
		}
	}
	return ""
}
