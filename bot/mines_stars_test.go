package bot

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/games/mines"
	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
	"github.com/parlorbot/parlor/internal/view"
)

// solveBoard solves a board puzzle without losing a star.
func (p *parlor) solveBoard(player Player, m *message) *message {
	for board := p.board(m); board.Status() == mines.Running; {
		next := reach(player, m, "open", provablySafe(board)[0].String())
		board = p.board(m)
		if board.Status() != mines.Running {
			return next
		}
	}
	return m
}

// hitMine makes a mistake in a board puzzle.
func (p *parlor) hitMine(player Player, m *message) *message {
	return reach(player, m, "open", p.peek(m).cells("*")[0])
}

// riggedPuzzle starts one in which the numbers prove a mine at C1, and nothing about E4.
func (p *parlor) riggedPuzzle(player Player) *message {
	m := player.Type("/mines puzzle:easy")
	p.rig(m,
		"*.**.",
		"ooo.*",
		"ooo..",
		"ooo**",
		"ooo*.")
	return player.Type("/mines")
}

// withoutStars turns a running puzzle into one that an earlier release has stored.
func (p *parlor) withoutStars(m *message) {
	p.exec(`UPDATE games SET state = $1 WHERE id = $2`, strings.Replace(p.stored(m), `,"stars":{}`, "", 1), gameOf(m))
}

func TestAMineInAPuzzleCostsAStarAndTheThirdEndsIt(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/mines puzzle:evil")
		Says(t, m, "★★★", "Open only sure cells. A guess costs a star.")
		mine := p.peek(m).cells("*")[0]
		m = p.hitMine(p.ada, m)
		Says(t, m, "★★☆", mine+" was a mine", "Open only sure cells")
		assert.Regexp(t, "risk was|mines? at|Without", m.Text())
		p.restart()
		assert.Equal(t, m.Text(), p.ada.Type("/mines").Text(), "the explanation is stored")
		reach(p.ada, m, "open", mine)
		Says(t, p.ada.Type("/mines"), "★★☆")

		end := p.hitMine(p.ada, p.hitMine(p.ada, m))
		Says(t, end, "☆☆☆", "That was the last star.")
		assert.True(t, Offers(end, "Play again") && Offers(end, "show"))
		assert.False(t, Offers(end, "duel"))
		assert.Equal(t, 3, strings.Count(p.ada.Press(end, "Review").Text(), "cost a star"))
		assert.Equal(t, 1, p.count("results WHERE category = 'mines.puzzle.evil' AND NOT won"))
	})
}

func TestAMistakeIsExplainedByItsProofOrItsRisk(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Press(p.riggedPuzzle(p.ada), "C1")
		Says(t, m, "C1 was a mine", "the 2 at B2")
		assert.Equal(t, int(view.Red), Cells(m)["C1"].Style)
		assert.Equal(t, int(view.Blue), Cells(m)["B2"].Style, "a clue does not look like a mine that was hit")
		Says(t, p.ada.Press(m, "E4"), "E4 was a mine", "Its risk was")
	})
}

func TestEveryProofAfterAMistakeHasItsWords(t *testing.T) {
	prepare(t, standin.Options{Schema: NoSchema}, func(t *testing.T, p *parlor) {
		p.start()
		var told string
		for i := range 4 {
			player := []Player{p.ada, p.german}[i%2]
			m := player.Type("/mines puzzle:medium")
			for board := p.board(m); !Over(m); board = p.board(m) {
				certain := slices.IndexFunc(p.peek(m).cells("*"), func(name string) bool {
					cell, _ := mines.ParseCell(name)
					risk, _ := board.Risk(cell)
					return risk == 1
				})
				if certain >= 0 && board.Mistakes() == nil && strings.Contains(m.Text(), "★★") {
					m = reach(player, m, "open", p.peek(m).cells("*")[certain])
					told += m.Text()
					continue
				}
				m = player.Press(player.Press(m, "hint"), "hint")
				told += m.Text()
				m = player.Press(m, regexp.MustCompile(`💡 \*\*(\w+)`).FindStringSubmatch(m.Text())[1])
			}
			Says(t, m, "★☆☆", "🎉")
		}
		assert.Regexp(t, "A mistake has shown|Ein Fehler hat", told)
		assert.NotContains(t, told, "<no value>")
	})
}

func TestTypedCellsStopAtTheirFirstMistake(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.riggedPuzzle(p.ada)
		m := p.ada.Type("/mines open:E4 C1 E1")
		Says(t, m, "★★☆", "E4 was a mine")
		assert.Equal(t, []mines.Cell{{Column: 4, Row: 3}}, p.board(m).Mistakes())
		assert.False(t, p.board(m).IsOpen(mines.Cell{Column: 4}))
	})
}

func TestPuzzlesRankByStarsAndThenByTime(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		var end *message
		for range 3 {
			quick := p.hitMine(p.ada, p.ada.Type("/mines puzzle:hard"))
			Says(t, p.solveBoard(p.ada, quick), "Solved in 1:00.0!** ★★☆")
			end = p.solve(p.bob, p.bob.Type("/mines puzzle:hard"), 300)
			Says(t, end, "Solved in 5:00.0!** ★★★")
		}
		assert.Regexp(t, `Bob.*★★★ \*\*5:00.0.*\n.*Ada.*★★☆ \*\*1:00.0`, boardOf(p.ada, "mines.puzzle.hard").Text())
		duel, _ := Find(end, "Duel")
		require.NotNil(t, duel)
		assert.Equal(t, "mines:-:duel", duel.CustomID)
	})
}

func TestGivingUpAPuzzleTakesItsStarsAndShowsItsMines(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		end := p.ada.GiveUp(p.riggedPuzzle(p.ada))
		Says(t, end, "☆☆☆", "given up")
		assert.Equal(t, "002XX", drawn(end)[3])
	})
}

func TestAPuzzleWithoutStarsEndsUnderItsOldRules(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/mines puzzle:easy")
		p.withoutStars(m)
		lost := p.hitMine(p.ada, m)
		assert.True(t, Over(lost))
		assert.NotContains(t, lost.Text(), "☆")

		m = p.bob.Type("/mines puzzle:easy")
		p.withoutStars(m)
		p.clock.Advance(7 * time.Second)
		Says(t, p.solveBoard(p.bob, p.bob.Press(m, "hint")), "Cleared in 1:07.0")
		Says(t, p.bob.Stats(), "★★★ **1:07.0**")
	})
}

func TestThePracticeButtonOpensTheLevelThatItNames(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		plain := p.ada.Type("/mines private:true")
		m := p.ada.Press(withButton(plain, "mines:-:puzzle:hard"), "it")
		Refused(t, m, "★★★", "Board · Hard")
		assert.Equal(t, gameOf(m), gameOf(p.ada.Press(withButton(plain, "mines:-:puzzle:hard"), "it")))
		Refused(t, p.ada.Press(withButton(plain, "mines:-:puzzle:nope"), "it"), "do not know")
	})
}

func TestATapOnANumberLeavesAHintStanding(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		hinted := p.ada.Press(p.ada.Type("/mines puzzle:easy"), "Hint")
		clue := cellName.FindString(hinted.Text())
		assert.Equal(t, hinted.Text(), p.ada.Press(hinted, clue).Text())
	})
}

func TestAHintsFirstStepLeavesItsCellOnTheButtons(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		for m := p.ada.Type("/mines puzzle:evil"); !Over(m); {
			look := p.ada.Press(m, "Hint")
			cell := hintedCell.FindStringSubmatch(p.ada.Press(look, "Hint").Text())[1]
			require.Contains(t, Cells(look), cell)
			m = p.ada.Press(look, cell)
		}
	})
}

func TestAPuzzlesButtonsStayForARunOfSafeCells(t *testing.T) {
	prepare(t, standin.Options{Schema: NoSchema}, func(t *testing.T, p *parlor) {
		p.start()
		runs := 0
		for range 4 {
			for m := p.ada.Type("/mines puzzle:hard"); !Over(m); {
				safe := provablySafe(p.board(m))
				// The cell is at the frame's edge, from where the frame would otherwise often move on.
				frame := view.FirstFrame(p.board(m).Size()).Holding(safe[0])
				m = p.ada.Press(reach(p.ada, m, "view", frame.String()), safe[0].String())
				board := p.board(m)
				if !Over(m) {
					moved := frame.String() != view.ParseID(m.Controls()[0].CustomID).Arg()
					assert.Equal(t, moved, strings.Contains(m.Text(), "The box has moved"), m.Text())
				}
				for number := range board.Size().Neighbours(safe[0]) {
					for next := range board.Size().Neighbours(number) {
						planned := slices.Contains(safe, next) && frame.Holds(next) && !board.IsOpen(next)
						if planned && board.Face(number).IsNumber() {
							assert.Equal(t, frame.String(), view.ParseID(m.Controls()[0].CustomID).Arg())
							runs++
						}
					}
				}
			}
		}
		assert.Positive(t, runs)
	})
}

func TestAPuzzlesTwoArrowsTakeItsBoxToEachCornerAndKeepTheirFaces(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		for level, corners := range map[string][]string{
			"medium": {"A1", "C1", "A3", "C3"}, "hard": {"A1", "F1", "A6", "F6"}, "evil": {"A1", "F1", "A6", "F6"},
		} {
			m := p.ada.Type("/mines private:true puzzle:" + level)
			m = p.ada.Press(p.ada.Press(m, "↔️"), "↕️")
			var reached []string
			for _, arrow := range []string{"↔️", "↕️", "↔️", "↕️"} {
				m = p.ada.Press(m, arrow)
				reached = append(reached, view.ParseID(m.Controls()[0].CustomID).Arg())
			}
			assert.ElementsMatch(t, corners, reached, level)
			p.ada.GiveUp(m)
		}
	})
}

func TestAPuzzlesSecondArrowKeepsWhatTheFirstHasJustDone(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/mines puzzle:hard")
		for _, order := range [][2]string{{"↔️", "↕️"}, {"↕️", "↔️"}} {
			across, _ := Find(m, "↔️")
			along, _ := Find(m, "↕️")
			column, row := view.ParseID(across.CustomID).Arg()[:1], view.ParseID(along.CustomID).Arg()[1:]
			p.ada.Press(m, order[0])
			m = p.ada.Press(m, order[1])
			assert.Equal(t, column+row, view.ParseID(m.Controls()[0].CustomID).Arg())
		}
	})
}

func TestMoreOffersGiveUpInPlaceToThoseWhoMayAndTheTextToOthers(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		for _, line := range []string{"/mines puzzle:hard", "/mines puzzle:hard solo:true"} {
			m := p.ada.Type(line)
			Refused(t, p.bob.Press(m, "More"), "Row 10:")
			assert.True(t, Offers(p.discord.Current(m), "Hint"), line)

			for _, player := range []Player{p.ada, p.moderator} {
				extras := player.Press(m, "More")
				assert.Equal(t, m.ID, extras.ID, line)
				assert.True(t, Offers(extras, "As text") && Offers(extras, "Give up"), line)
				assert.Equal(t, m.Controls(), player.Press(extras, "Back").Controls(), line)
			}
			p.clock.Advance(5 * time.Minute)
			Says(t, p.bob.GiveUp(m), "given up")
		}
	})
}

func TestAMineThatCostAStarStaysRedOnTheSolvedBoard(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/mines puzzle:easy")
		hit := p.peek(m).cells("*")[0]
		end := p.solveBoard(p.ada, p.ada.Press(m, hit))
		Says(t, end, "Solved")
		assert.Equal(t, 1, strings.Count(end.Text(), "★★☆"))
		for name, button := range Cells(end) {
			assert.Equal(t, name == hit, button.Style == int(view.Red), name)
		}
	})
}

func TestAHintSaysWhenItHasMovedTheBox(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/mines puzzle:hard")
		frameOf := func(m *message) string { return view.ParseID(m.Controls()[0].CustomID).Arg() }
		for _, corner := range []string{"A1", "F6"} { // The hint stays the same, so it leaves at least one of them.
			m = p.ada.Press(reach(p.ada, m, "view", corner), "Hint")
			assert.Equal(t, frameOf(m) != corner, strings.Contains(m.Text(), "The box has moved"), m.Text())
		}
		assert.NotContains(t, p.ada.Press(m, "Hint").Text(), "has moved")
	})
}

func TestAMineThatTheCountProvesIsExplainedWithoutFinishedNumbers(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/mines puzzle:easy")
		p.rig(m,
			".ooo#",
			"**o.*",
			"*oooo",
			".#ooo",
			".#ooo")
		// The 2 at C4 has both its mines, and no other cell.
		Says(t, reach(p.ada, m, "open", "A2"),
			"without one at A2, they cannot fit the 2 at B1, the 2 at D1 and the 4 at B3.")
	})
}

func TestAHintThatCountsNamesFinishedNumbersOnlyIfNoMineIsLeft(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		hintAt := func(player Player, rows ...string) *message {
			m := player.Type("/mines puzzle:easy private:true")
			p.rig(m, rows...)
			return player.Press(player.Press(m, "hint"), "hint")
		}
		// Either of the two unfinished numbers will do, and the hint takes the one that suits where it was asked.
		assert.Regexp(t, `Every mine left is needed for the (3 at C1|2 at D2)\. None`,
			hintAt(p.ada, "..o*.", "###oo", "o#ooo", "#o#oo", "ooooo").Text())
		Says(t, hintAt(p.bob, "ooo#.", "ooo##", "o#ooo", "ooooo", "###oo"), "The board has 7 mines, and all are needed")
	})
}

func TestFromTheMiddleAnArrowLeadsToTheSideWithCellsLeft(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/mines puzzle:hard")
		p.rig(m,
			".*.*.*.*.*", "**********", "*****ooooo", "oooooooooo", "oooooooooo",
			"oooooooooo", "oooooooooo", "oooooooooo", "oooooooooo", "oooooooooo")
		m = p.ada.Press(reach(p.ada, m, "view", "A2"), "↕️")
		assert.Equal(t, "A1", view.ParseID(m.Controls()[0].CustomID).Arg())
	})
}
