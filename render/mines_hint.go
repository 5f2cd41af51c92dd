package render

import (
	"slices"

	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/view"
)

// Past these, a list or a proof is more than anyone reads, and the highlights say it better.
const longestList, longestProof = 8, 6

// hint ends on its conclusion, which so stands nearest to the buttons.
func (w words) hint(m view.Mines, d detail) (text lines) {
	hint := m.Hint
	if m.Nudge {
		return w.nudge(m)
	}
	text.add(w.proof(m, hint.Proof, hint.Cell, mines.Cases, d)...)
	switch {
	case hint.GaveUp:
		text.add("💡 " + w.say("mines.hint.gave_up", "Cell", hint.Cell))
	case hint.Risk > 0:
		text.add("💡 " + w.say("mines.hint.risky", "Cell", hint.Cell, "Risk", view.Chance(hint.Risk)))
	case len(hint.Proof) == 0:
		text.add("💡 " + w.say("mines.hint.first", "Cell", hint.Cell))
	case hint.Pattern != "" && m.Stars == nil:
		pattern := w.say("mines.pattern." + string(hint.Pattern))
		text.add("💡 " + w.say("mines.hint.safe", "Cell", hint.Cell) + " " + pattern)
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

func (w words) nudge(m view.Mines) lines {
	key := "mines.hint.look"
	if slices.ContainsFunc(m.Hint.Proof, countsMines) {
		key = "mines.hint.look.count"
	}
	look := "💡 " + w.say(key, "Numbers", numbersIn(m.Board, view.Clues(m.Hint.Proof)))
	switch {
	case m.Stars == nil:
		return lines{look}
	case m.Framed():
		return lines{small(look), small(w.say("mines.hint.again"))}
	}
	return lines{look + " " + w.say("mines.hint.free")}
}

// countsMines reports whether a step needs the board's number of mines, so that its numbers alone prove nothing.
func countsMines(step mines.Step) bool {
	return step.Rule == mines.Counted || step.Rule == mines.Exhausted
}

// A detail is how much of a proof is put into words.
type detail int

const (
	everyStep    detail = iota
	oneStep             // which names all the numbers
	oneShortStep        // which points to the numbers' highlight
)

// proof says why a cell is safe, or a mine. summary is the rule of the one step that can stand for all.
func (w words) proof(m view.Mines, steps []mines.Step, cell mines.Cell, summary mines.Rule, d detail) lines {
	if len(steps) == 0 || d == everyStep && len(steps) <= longestProof {
		return w.steps(m, steps, cell)
	}
	step, last := mines.Step{Rule: summary}, steps[len(steps)-1]
	if last.Rule == mines.Counted || last.Rule == mines.Exhausted || last.Rule == mines.NeededByCount {
		step.Rule, step.Amount = last.Rule, last.Amount
	}
	if d != oneShortStep {
		step.Numbers = view.Clues(steps)
	}
	return w.steps(m, []mines.Step{step}, cell)
}

// steps puts each sentence on a line of its own, except in a puzzle, whose rule takes a line too.
func (w words) steps(m view.Mines, steps []mines.Step, cell mines.Cell) (text lines) {
	for _, step := range steps {
		for _, sentence := range explain(m, step, cell) {
			if len(text) > 0 && m.Stars != nil {
				text[0] += " " + w.text(sentence)
			} else {
				text.add(small(w.text(sentence)))
			}
		}
	}
	return text
}

// explain words one step of the proof about a cell.
func explain(m view.Mines, step mines.Step, cell mines.Cell) []view.Text {
	args := view.Args{
		"Target": cell, "Mines": step.Mines, "Among": step.Among, "Count": step.Amount,
		"Numbers": numbersIn(m.Board, step.Numbers),
	}
	for i, name := range []string{"", "Other"}[:min(len(step.Numbers), 2)] {
		args[name+"Cell"], args[name+"Value"] = step.Numbers[i], int(m.Face(step.Numbers[i]))
	}
	sentence := view.Text{Key: "mines.why." + string(step.Rule), Args: args}
	// A count that leaves out the finished numbers leaves out their mines too.
	if countsMines(step) && m.Auto && !slices.ContainsFunc(cluesShown(m), m.Finished) {
		sentence.Key += ".left"
	}
	switch step.Rule {
	case mines.Full:
		args["Count"] = len(step.Mines)
	case mines.Satisfied:
		if m.Stars != nil {
			sentence.Key = "mines.why.satisfied.brief"
		}
	case mines.Cases, mines.Counted:
		if len(step.Mines) > 0 && len(step.Mines) <= longestList {
			found := view.Say("mines.why.cases.mines", "Mines", step.Mines, "Count", len(step.Mines))
			return []view.Text{sentence, found}
		}
	}
	return []view.Text{sentence}
}

// numbersIn names the numbers, or points to their highlight if it is given none or too many.
func numbersIn(board view.Board, cells []mines.Cell) (numbers []view.Text) {
	if len(cells) == 0 || len(cells) > longestList {
		return []view.Text{view.Say("mines.numbers.blue")}
	}
	for _, cell := range cells {
		numbers = append(numbers, view.Say("mines.number", "Value", int(board.Face(cell)), "Cell", cell))
	}
	return numbers
}
