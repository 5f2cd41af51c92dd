package bot

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
	"github.com/parlorbot/parlor/internal/view"
)

func TestFollowingHintsWinsEveryPreset(t *testing.T) {
	prepare(t, standin.Options{Schema: NoSchema}, func(t *testing.T, p *parlor) {
		p.start()
		for i, preset := range view.Presets {
			player, hints := []Player{p.ada, p.german}[i%2], -1 // The first, on an untouched board, is free.
			end := player.FollowHints(player.Type("/mines size:"+preset.Name), func() {
				hints++
				p.clock.Advance(time.Second)
			})
			Says(t, end, "🎉", fmt.Sprintf(" · %d %s", hints, []string{"hints", "Hinweise"}[i%2]))
			assert.NotContains(t, end.Text(), "🍀")
		}
	})
}

func TestAHintExplainsItselfAndIgnoresMarks(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Press(p.ada.Type("/mines"), "C3")
		p.rig(m,
			"ooooo",
			"ooooo",
			"oo*o*",
			"*oo.o",
			"*o.*.")
		m = p.ada.Press(p.ada.Press(p.ada.Type("/mines mark:D4"), "Mark"), "Hint")
		Says(t, m, "Look at the 2 at D2 and the 2 at D3.")
		assert.NotContains(t, m.Text(), "D4")
		assert.NotEqual(t, 3, Cells(m)["D4"].Style)
		m = p.ada.Press(m, "Explain")
		Says(t, m, "**D4 is safe.**",
			"The 2 at D2 touches only 2 hidden cells, so C3 and E3 are mines.\n"+
				"-# That gives the 2 at D3 all its mines, so its neighbour D4 is safe.",
			"D4 has a mark", "Tap to mark")
		assert.Equal(t, m.Text(), p.ada.Press(m, "Hint").Text())
		assert.Contains(t, p.stored(m), `"hints":1,`, "asking again is free")
		m = p.ada.Press(m, "D4")
		Says(t, m, "**D4 is safe.**", "Tap to mark")
		assert.NotContains(t, p.ada.Press(p.ada.Press(m, "Open"), "D4").Text(), "D4 is safe")
	})
}

func TestWithoutASafeCellAHintGivesTheOdds(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/mines mines:6")
		Says(t, m, "5 × 5", "may need luck")
		m = p.ada.Press(m, "C3")
		p.rig(m,
			"*.*oo",
			"oo*oo",
			"oo***",
			"ooooo",
			"ooooo")
		Says(t, p.ada.Press(m, "Hint"), "No cell is certainly safe.", "its risk is 50%")
		Says(t, reach(p.ada, m, "open", "A1"), "A1 was a mine", "Its risk was 50%.", "the lowest risk was 50%")
	})
}

func TestALossIsExplained(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.smallBoard(p.ada)
		Says(t, p.ada.Type("/mines mark:E2 open:D3"),
			"E3 was a mine", "was certainly safe.", "The mark on E2 was wrong.")
	})
}

func TestTypedCells(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.ada.Press(p.smallBoard(p.ada), "Mark")
		m := p.bob.Type("/mines open:d3, 1b;  Ａ２ mark:e3")
		assert.Equal(t, []string{"?2???", "12121", "?001!", "?1022", "?????"}, drawn(m))

		before := p.stored(m)
		for options, says := range map[string]string{
			"open:A3 F1": "“F1” is not a cell", "open:A3 mark:x": "“x”",
			"open:A3 E3": "E3 is marked", "open:A3 mark:a3": "A3 cannot be both",
			"open:,": "names no cell", "open:" + strings.Repeat("A3 ", 201): "more than 200",
		} {
			Refused(t, p.ada.Type("/mines "+options), says)
		}
		assert.Equal(t, before, p.stored(m))
		Says(t, p.ada.Type("/mines open:A1 A3"), "A1 was a mine")
	})
}

func TestACellFloodedByAnEarlierOneDoesNotChord(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.smallBoard(p.ada)
		assert.False(t, Over(p.ada.Type("/mines mark:B1 open:E1 D1")), "D1 was hidden when it was typed")
		p.ada.Type("/mines mark:A4 open:B5 B5")
		Says(t, p.ada.Type("/mines open:B5"), "A5 was a mine")
	})
}

func TestAllMarksComeBeforeAnyChord(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.smallBoard(p.ada)
		p.smallBoard(p.bob.In(Garden))
		assert.Equal(t, drawn(p.ada.Type("/mines mark:E3 D3")), drawn(p.bob.In(Garden).Type("/mines mark:D3 E3")))
	})
}

func TestCellsMeantForABoardThatJustEndedStartNoGame(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.bob.Press(p.smallBoard(p.ada), "A1")
		Refused(t, p.ada.Type("/mines open:A3"), "just ended")
		p.clock.Advance(typingTime + 1)
		Says(t, p.ada.Type("/mines open:A3"), "5 mines left")
	})
}

func TestTheTypedFormMovesTheFrame(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Fill(p.ada.Type("/mines size:expert"), "Type cells", "mark", "a1", "open", "16ad")
		Says(t, m, "Expert", "98 mines left", "Z12 to AD16")
		assert.Equal(t, "0", drawn(m)[4][4:])
		Refused(t, p.ada.Fill(m, "Type cells"), "names no cell")
	})
}

func TestCustomBoards(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		for options, says := range map[string]string{
			"mines:-1": "1 to 16", "mines:0": "1 to 16", "mines:25": "1 to 16",
			"mines:17": "1 to 16", "mines:9007199254740991": "1 to 16",
			"width:4": "5 to 30", "width:9007199254740991": "5 to 30", "height:25": "5 to 24",
			"size:large mines:60": "one or the other",
		} {
			Refused(t, p.ada.Type("/mines "+options), says)
		}
		assert.Zero(t, p.count("games"))
		Says(t, p.ada.Type("/mines width:8"), "8 × 8", "12 mines left")
		Says(t, p.ada.Type("/mines width:10 height:10"), "Medium")
		Says(t, p.ada.Type("/mines width:5 height:6 mines:21 open:C3"), "Cleared")
	})
}

func TestTheLargestBoardFitsHiddenMarkedAndOpen(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.german.Type("/mines width:30 height:24 mines:158")
		cells := p.peek(m).cells(".")
		for i, some := range slices.Collect(slices.Chunk(cells, 40)) {
			user := standin.User{ID: fmt.Sprint(1234567890123456789 + i)}
			m = p.player(user).Type("/mines mark:" + strings.Join(some, " "))
		}
		Says(t, m, "562 Marken zu viel")
		m = reach(p.ada, reach(p.ada, m, "unmark", "A1"), "open", "A1")
		mine := p.peek(m).cells("!")[0]
		m = reach(p.ada, reach(p.ada, m, "unmark", mine), "open", mine)
		require.True(t, Over(m))
		Says(t, m, "Marken waren falsch", "und 18 mehr")
	})
}
