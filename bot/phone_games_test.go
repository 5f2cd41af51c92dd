package bot

import (
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/games/mines"
	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/view"
)

var puzzleCommands = []string{"mines", "guess", "race"}

// lessons tries every move of every position.
func (w *walk) lessons() {
	for _, command := range puzzleCommands {
		lesson := w.first.Press(withButton(w.first.Type("/help"), command+":-:lesson"), "it")
		for _, origin := range []string{view.Daily, "practice"} {
			for position := range 3 {
				id := fmt.Sprintf("%s:-:lesson:%s:%d:", command, origin, position)
				m := w.first.Press(withButton(lesson, id), "it")
				for _, control := range m.Controls() {
					if view.ParseID(control.CustomID).Verb == view.Teach && !control.Disabled {
						w.first.Press(withButton(m, control.CustomID), "it")
					}
				}
			}
		}
	}
}

// puzzles plays each level twice: to a win on a mistake and hints, and to the loss of every star.
func (w *walk) puzzles() {
	for _, command := range puzzleCommands {
		for _, level := range view.PuzzleLevels {
			line := "/" + command + " puzzle:" + level
			if command == "mines" {
				line += " solo:true"
			}
			w.press(w.followHints(w.blunder(w.first, w.first.Type(line))), view.Review)
			m := w.first.Type(line)
			for controlOf(m, view.Review) == "" {
				m = w.blunder(w.first, m)
			}
			if level == view.Hard { // Its review has the most to tell.
				w.review(m)
			}
		}
	}
	w.review(w.followHints(w.press(w.first.Type("/mines puzzle:evil"), view.ShowExtras, view.HideExtras)))
}

func (w *walk) review(end *message) { w.turnPages(w.press(end, view.Review)) }

// followHints takes a hint before each move of any puzzle, to its end.
func (w *walk) followHints(m *message) *message {
	if commandOf(m) == "guess" {
		for _, digit := range []string{"1", "2"} {
			m = w.first.Press(w.first.Press(w.first.Press(m, "mode:out"), digit), "mode:draft")
		}
		for m = w.press(m, view.GiveHint); controlOf(m, view.ExplainHint) != ""; {
			m = w.press(m, view.ExplainHint, view.SetMode, view.GiveHint)
		}
		return w.solve(w.first, m, 100)
	}
	for controlOf(m, view.Review) == "" {
		m = w.followHint(m)
	}
	return m
}

var hintedCell = regexp.MustCompile(`💡[^\n]*?\*\*([A-Z]+\d+)`)

func (w *walk) followHint(m *message) *message {
	m = w.press(m, view.GiveHint, view.GiveHint)
	if commandOf(m) == "race" {
		return w.first.Press(m, w.blowThat(true, m))
	}
	cell := hintedCell.FindStringSubmatch(m.Text())
	require.NotNil(w.t, cell, m.Text())
	return reach(w.first, m, "open", cell[1])
}

func (w *walk) boards() {
	const hintsTaken = 4
	for _, options := range []string{
		"size:small", "size:medium", "size:large", "size:expert", "size:medium auto:true",
		"width:30 height:24 mines:200", "width:5 height:24",
	} {
		m := w.first.Press(w.first.Type("/mines "+options), "❔")
		for i := 0; i < hintsTaken && w.board(m).Status() == mines.Running; i++ {
			m = w.followHint(m)
		}
		// Many take part, and each is named at the end.
		for _, player := range w.crowd[:8] {
			board := w.board(m)
			if board.Status() == mines.Running {
				m = reach(player, m, "open", board.Hint(mines.Cell{}).Cell.String())
			}
		}
		if w.board(m).Status() == mines.Running {
			m = w.hitMine(w.first, w.press(m, view.SetMode, view.SetMode))
		}
		w.See(m)
		w.review(m)
	}
	for _, size := range []string{"size:small", "size:medium auto:true"} {
		w.solve(w.first, w.first.Press(w.first.Type("/mines solo:true "+size), "❔"), 3000)
		w.first.GiveUp(w.first.Press(w.first.Type("/mines private:true "+size), "❔"))
	}
}

func (w *walk) guesses() {
	w.first.FindNumber(w.first.Type("/guess"))
	w.first.FindNumber(w.first.Type("/guess max:1000000"))
	w.first.Type("/guess number:1")
	w.second.Type("/guess max:10") // It asks before it ends the running game.
	w.first.Type("/guess max:10")
	w.first.Type("/guess number:0")
	for _, cracks := range []bool{true, false} {
		m := w.first.Type("/guess code:true")
		guesses := strings.Fields("0123 4567 8901 2345 6789 1032 5476 9810 3254 7698")
		if cracks {
			guesses[len(guesses)-1] = w.code(m)
		}
		for i, guess := range guesses {
			m = []Player{w.first, w.second}[i%2].Fill(m, "ask", "number", guess)
		}
	}
}

func (w *walk) battles() {
	name := strings.Repeat("Wunderbar ", 3) + "Wunderbare"
	largest := "/race squad:orc 300, undead 1200, elf 440 enemy:human ghosts:true name:" + name + " enemy_name:" + name
	watch := func(lineUp *message) {
		for i, player := range w.crowd[:10] {
			player.Press(lineUp, fmt.Sprint("back:", i%2))
		}
		w.look(3 * time.Second)
		w.turnPages(w.press(w.discord.Current(lineUp), view.Fight))
	}
	for range 3 {
		watch(w.first.Type("/race"))
	}
	watch(w.first.Type(largest))
	challenge := w.first.Type(largest + " opponent:@" + w.second.Name)
	w.second.Press(challenge, "take:0")
	watch(w.discord.Current(challenge))
	w.second.Press(w.first.Type("/race squad:orc, elf opponent:@"+w.second.Name), "decline")

	for range 2 {
		m := w.press(w.first.Press(w.first.Type("/race underdog:true"), "+"), view.SendIn)
		m = w.press(w.first.Press(m, "+"), view.SendIn)
		m = w.press(w.build(w.first, m, w.underdog(m).Par()), view.SendIn)
		w.turnPages(w.press(m, view.WatchTry))
	}
}

func (w *walk) duels() {
	w.press(w.first.Type("/mines duel:anyone"), view.Withdraw)
	w.second.Press(w.first.Type("/mines opponent:@"+w.second.Name), "decline")
	// The longest duel leaves one cell: a player finds three mines, and the other the last four.
	m := duelBetween(w.first, w.second)
	for range mines.DuelTarget - 1 {
		m = w.openMine(w.onTurn(m), m)
	}
	for len(w.hiddenInDuel(m, false)) > 1 {
		m = w.openNumber(w.onTurn(m), m)
	}
	for controlOf(m, view.Rematch) == "" {
		m = w.openMine(w.onTurn(m), m)
	}
	w.review(m)
	w.press(m, view.Rematch)
	for _, level := range view.PuzzleLevels {
		m = w.first.Type("/mines duel:" + level)
		for controlOf(m, view.Rematch) == "" {
			m = w.openMine(w.first, m)
		}
		w.review(m)
	}
	w.first.GiveUp(duelBetween(w.first, w.second))
}

// onTurn reads the player from a running duel's last line.
func (w *walk) onTurn(duel *message) Player {
	lines := strings.Split(strings.TrimSpace(duel.Text()), "\n")
	if strings.Contains(lines[len(lines)-1], "00") {
		return w.first
	}
	return w.second
}

// formsAndText opens every form, and reads a small board as text. A larger one has a line for each row, and scrolls.
func (w *walk) formsAndText() {
	board := w.first.Press(w.first.Type("/mines size:medium"), "❔")
	w.openForm(w.first, board, view.AskCells)
	w.openForm(w.first, board, view.GiveUp)
	w.openForm(w.first, board, view.AskSize)
	w.openForm(w.second, board, view.AskSize)
	w.openForm(w.first, w.first.Type("/guess max:1000000 number:500000"), view.AskGuess)
	code := w.first.Type("/guess code:true private:true")
	for guess := range strings.FieldsSeq("0123 4567 8901 2345 6789 1032 5476 9810 3254") {
		code = w.first.Fill(code, view.AskGuess, "number", guess)
	}
	w.openForm(w.first, code, view.AskGuess)
	w.openForm(w.first, w.first.Type("/race underdog:true"), view.AskSquad)
	challenge := w.first.Type("/race squad:orc opponent:@" + w.second.Name)
	w.openForm(w.second, challenge, challenge.Controls()[0].Caption())
	w.openForm(w.first, w.first.Type("/settings"), view.AskSetUp)

	w.press(w.first.Type("/mines puzzle:easy private:true"), view.ShowText, view.GiveHint, view.GiveHint)
}
