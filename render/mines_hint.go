package render

import (
	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/view"
)

// Past these, a list or a proof is more than anyone reads, and the highlights say it better.
const longestList, longestProof = 8, 6

// hint ends on its conclusion, which so stands nearest to the buttons.
func (w words) hint(m view.Mines) (text lines) {
	hint := m.Hint
	if m.Nudge {
		return lines{"💡 " + w.say("mines.hint.look", "Numbers", numbersIn(m.Board, view.Clues(hint)))}
	}
	proof := hint.Proof
	if len(proof) > longestProof {
		proof = []mines.Step{{Rule: mines.Cases, Numbers: view.Clues(hint)}}
	}
	for _, step := range proof {
		for _, sentence := range explain(m.Board, step, hint.Cell) {
			text.add(small(w.text(sentence)))
		}
	}
	switch {
	case hint.GaveUp:
		text.add("💡 " + w.say("mines.hint.gave_up", "Cell", hint.Cell))
	case hint.Risk > 0:
		text.add("💡 " + w.say("mines.hint.risky", "Cell", hint.Cell, "Risk", view.Chance(hint.Risk)))
	case len(hint.Proof) == 0:
		text.add("💡 " + w.say("mines.hint.first", "Cell", hint.Cell))
	case hint.Pattern != "":
		text.add("💡 " + w.say("mines.hint.safe", "Cell", hint.Cell) + " " + w.say("mines.pattern."+string(hint.Pattern)))
	default:
		text.add("💡 " + w.say("mines.hint.safe", "Cell", hint.Cell))
	}
	if m.Face(hint.Cell) == mines.Marked {
		text.add(small(w.say("mines.hint.marked", "Cell", hint.Cell)))
	} else if m.Marking {
		text.add(small(w.say("mines.hint.marking")))
	}
	return text
}

func explain(board view.Board, step mines.Step, safe mines.Cell) []view.Text {
	args := view.Args{"Safe": safe, "Mines": step.Mines, "Among": step.Among, "Count": step.Amount, "Numbers": numbersIn(board, step.Numbers)}
	for i, name := range []string{"", "Other"}[:min(len(step.Numbers), 2)] {
		args[name+"Cell"], args[name+"Value"] = step.Numbers[i], int(board.Face(step.Numbers[i]))
	}
	sentence := view.Text{Key: "mines.why." + string(step.Rule), Args: args}
	switch step.Rule {
	case mines.Full:
		args["Count"] = len(step.Mines)
	case mines.Cases, mines.Counted:
		if len(step.Mines) > 0 && len(step.Mines) <= longestList {
			return []view.Text{sentence, view.Say("mines.why.cases.mines", "Mines", step.Mines, "Count", len(step.Mines))}
		}
	}
	return []view.Text{sentence}
}

func numbersIn(board view.Board, cells []mines.Cell) (numbers []view.Text) {
	if len(cells) > longestList {
		return []view.Text{view.Say("mines.numbers.red")}
	}
	for _, cell := range cells {
		numbers = append(numbers, view.Say("mines.number", "Value", int(board.Face(cell)), "Cell", cell))
	}
	return numbers
}
