package render

import (
	"slices"

	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// boardPuzzleStatus is the text of a running puzzle with stars. It always begins with the rule.
func (w words) boardPuzzleStatus(m view.Mines, d detail) lines {
	text := lines{small(w.say("mines.rule"))}
	if m.Puzzle.Shallow {
		text.add(small(w.say("unranked.shallow")))
	}
	switch {
	case m.Note.Key != "":
		text.add(w.howToPressInPuzzle(m)...)
	case m.Mistake != nil:
		text.add(w.boardMistake(m, d)...)
	case m.Hint != nil:
		if m.FrameMoved {
			text.add(w.boxHasMoved(m))
		}
		text.add(w.hint(m, d)...)
	case len(m.Puzzle.Lucky) > 0:
		text.add(w.luckyGuesses(m)...)
	default:
		text.add(w.howToPressInPuzzle(m)...)
	}
	return append(text, small(w.minesLeftAndMode(m)))
}

// howToPressInPuzzle keeps a line for the box, since the buttons themselves do not show where they are.
func (w words) howToPressInPuzzle(m view.Mines) lines {
	text := w.howToPress(m)
	switch {
	case !m.Framed():
	case m.Last == nil:
		text.add(small(w.say("mines.how.moving_box")))
	case m.FrameMoved:
		text.add(w.boxHasMoved(m))
	default:
		text.add(small(w.say("mines.how.arrow")))
	}
	return text
}

func (w words) boxHasMoved(m view.Mines) string {
	return small("🟨 " + w.say("mines.how.moved", "From", m.Frame.Cell, "To", m.Frame.Last()))
}

// boardMistake says what proved the mine or, if nothing did, how likely it was.
func (w words) boardMistake(m view.Mines, d detail) lines {
	mistake, text := m.Mistake, w.luckyGuesses(m)
	text.add("💥 " + w.say("mines.mistake", "Cell", mistake.Cell))
	switch {
	case len(mistake.Proof) > 0:
		text.add(w.proof(m, mistake.Proof, mistake.Cell, mines.Needed, d)...)
	case mistake.Risk == 1:
		text.add(small(w.say("mines.lost.certain")))
	case mistake.Risk > 0:
		text.add(small(w.say("mines.mistake.risk", "Risk", view.Chance(mistake.Risk))))
	}
	return text
}

func (w words) luckyGuesses(m view.Mines) lines {
	if m.Puzzle == nil || len(m.Puzzle.Lucky) == 0 {
		return nil
	}
	first := m.Puzzle.Lucky[0]
	text := w.say("mines.lucky", "Cell", first.Cell, "Risk", view.Chance(first.Risk))
	if len(m.Puzzle.Lucky) > 1 {
		text = w.say("mines.lucky.several", "Number", len(m.Puzzle.Lucky))
	}
	return lines{small("🎲 " + text)}
}

// boardPuzzleControls has one row under a picture: a second would leave the picture too low to read.
// What is seldom needed takes that row's place when it is asked for.
func (w words) boardPuzzleControls(m view.Mines) []discord.Component {
	if m.ShowsExtras {
		return w.buttonRows([]view.Button{
			{ID: m.ID.To(view.ShowText), Label: "mines.text", Style: view.Grey},
			{ID: m.ID.To(view.GiveUp), Label: "give_up", Style: view.Grey},
			{ID: m.ID.To(view.HideExtras), Label: "stats.back", Style: view.Blue},
		})
	}
	arrow := func(emoji, direction string, to view.Frame) discord.Component {
		id := m.ID.To(view.MoveFrame, to.String(), direction)
		return feeling(discord.Steers, emojiButton(id, emoji, view.Grey, false)) // A second tap would undo the first.
	}
	across, along := m.Frame.OtherSide(m.Board)
	return []discord.Component{row(
		w.leadButton(m),
		feeling(discord.Steers, w.button(m.ID.To(view.GiveHint), "mines.hint", view.Grey)),
		arrow("↔️", view.Across, across),
		arrow("↕️", view.Along, along),
		w.button(m.ID.To(view.ShowExtras), "mines.extras", view.Grey),
	)}
}

// afterBoard returns the ways on from a finished board whose buttons need no arrows among them.
func (w words) afterBoard(m view.Mines) []discord.Component {
	var review []view.Button
	if m.Reviewable {
		review = []view.Button{{ID: m.ID.To(view.Review), Label: "mines.review", Style: view.Grey}}
	}
	if m.Attempt != nil {
		return w.afterAttempt(m.Attempt, review...)
	}
	again := []view.Button{{ID: m.ID.To(view.PlayAgain), Label: "play_again", Style: view.Green}}
	if m.Harder.Key != "" {
		again = append(again, view.Button{ID: m.ID.To(view.NextLevel), Label: "mines.harder.brief", Style: view.Grey})
	}
	others := []view.Button{view.DailiesButton()}
	if m.Status == mines.Won {
		others = append(others, view.Button{ID: view.DuelButton().ID, Label: "mines.next.duel", Style: view.Grey})
	}
	others = append(others, view.Button{ID: m.ID.To(view.AskSize), Label: "mines.new.brief", Style: view.Grey})
	return slices.Concat(w.buttonRows(append(again, review...)), w.buttonRows(others))
}
