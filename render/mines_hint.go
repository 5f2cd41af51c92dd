package render

import (
	"slices"

	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/view"
)

// Past these, a list or a proof is more than anyone reads, and the highlights say it better.
const longestList, longestProof = 8, 10

func cluesOf(hint *mines.Hint) (clues []mines.Cell) {
	for _, step := range hint.Proof {
		for _, cell := range step.Numbers {
			if !slices.Contains(clues, cell) {
				clues = append(clues, cell)
			}
		}
	}
	return clues
}

func (w words) hint(m view.Mines) (text lines) {
	hint := m.Hint
	switch {
	case hint.GaveUp:
		text.add("💡 " + w.say("mines.hint.gave_up", "Cell", hint.Cell))
	case hint.Risk > 0:
		text.add("💡 " + w.say("mines.hint.risky", "Cell", hint.Cell, "Risk", view.Chance(hint.Risk)))
	case len(hint.Proof) == 0:
		text.add("💡 " + w.say("mines.hint.first", "Cell", hint.Cell))
	default:
		text.add("💡 " + w.say("mines.hint.safe", "Cell", hint.Cell))
	}
	proof := hint.Proof
	if len(proof) > longestProof {
		proof = []mines.Step{{Rule: mines.Cases, Numbers: cluesOf(hint)}}
	}
	for _, step := range proof {
		for _, sentence := range explain(m.Board, step, hint.Cell) {
			text.add("- " + w.text(sentence))
		}
	}
	if m.Face(hint.Cell) == mines.Marked {
		text.add(w.say("mines.hint.marked", "Cell", hint.Cell))
	} else if m.Marking {
		text.add(w.say("mines.hint.marking"))
	}
	if !m.Framed() {
		text.add(small(w.say("mines.hint.coordinates")))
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
		return []view.Text{view.Say("mines.numbers.blue")}
	}
	for _, cell := range cells {
		numbers = append(numbers, view.Say("mines.number", "Value", int(board.Face(cell)), "Cell", cell))
	}
	return numbers
}

func (w words) postMortem(m view.Mines) lines {
	loss, better := m.Loss, m.Hint
	text := lines{"💥 " + w.say("mines.lost", "Cell", loss.Fatal)}
	if m.Ender != nil {
		text[0] += " " + w.say("mines.lost.by", "User", *m.Ender)
	}
	if loss.Risk == 1 {
		text.add(w.say("mines.lost.certain"))
	} else if loss.Risk > 0 {
		text.add(w.say("mines.lost.risk", "Risk", view.Chance(loss.Risk)))
	}
	if better != nil && better.Risk == 0 {
		text.add(w.say("mines.lost.safe", "Cell", better.Cell))
	} else if better != nil && !better.GaveUp {
		text.add(w.say("mines.lost.no_safe", "Risk", view.Chance(better.Risk)))
	}
	if wrong := loss.WrongMarks; len(wrong) > longestList {
		text.add(w.say("mines.lost.many_marks", "Number", len(wrong)))
	} else if len(wrong) > 0 {
		text.add(w.say("mines.lost.marks", "Count", len(wrong), "Cells", wrong))
	}
	return text
}
