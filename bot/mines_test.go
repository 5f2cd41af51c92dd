package bot

import (
	"bytes"
	"encoding/json"
	"image/png"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

// drawn returns a board's buttons: ? is hidden, ! a mark, * a green bomb and X an explosion.
func drawn(m *message) (rows []string) {
	if len(m.Controls()) < 25 {
		return []string{m.Text()}
	}
	letters := map[string]string{"❔": "?", "💣": "!", "💥": "X"}
	for buttons := range slices.Chunk(m.Controls()[:25], 5) {
		row := ""
		for _, b := range buttons {
			switch letter, ok := letters[b.Emoji.Name]; {
			case b.Style == 3 && letter == "!":
				row += "*"
			case ok:
				row += letter
			default:
				row += b.Emoji.Name[:1]
			}
		}
		rows = append(rows, row)
	}
	return rows
}

// smallBoard starts a game in which C3 has been opened.
func (p *parlor) smallBoard(player Player) *message {
	m := player.Press(player.Type("/mines size:small"), "C3")
	p.rig(m,
		"*.*..",
		".ooo.",
		".ooo*",
		".ooo.",
		"*...*")
	return player.Press(player.Press(m, "mode:mark"), "mode:open")
}

// reach presses a cell of a framed board, wherever the frame is.
func reach(player Player, m *message, verb, cell string) *message {
	return player.Press(withButton(m, "mines:"+gameOf(m)+":"+verb+":"+cell), "it")
}

// sweep wins by cheating.
func (p *parlor) sweep(player Player, m *message) *message {
	for !Over(m) {
		m = reach(player, m, "open", p.peek(m).cells(".")[0])
	}
	return m
}

func TestASmallBoardToAGreenEnding(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.smallBoard(p.ada)
		Says(t, m, "Minesweeper · Small", "5 mines left", "Tap to open")
		assert.Equal(t, []string{"?????", "?212?", "?001?", "?102?", "?????"}, drawn(m))
		assert.Empty(t, m.Files)
		for name, button := range Cells(m) {
			assert.Nil(t, button.Label, "a label would make one button wider")
			assert.Equal(t, name == "C3", button.Disabled, "%s is dimmed only if it touches no hidden cell", name)
		}
		p.clock.Advance(83400 * time.Millisecond)
		m = p.sweep(p.bob, p.ada.Press(m, "B1"))
		assert.Equal(t, []string{"*2*10", "12121", "0001*", "11022", "*101*"}, drawn(m))
		Says(t, m, "Cleared in 1:23.4", "clicks · 4 would have done · 0 hints",
			p.ada.Name+" (", p.bob.Name+" (10 cells)")
		assert.False(t, Offers(m, "Give up"))
		assert.True(t, Offers(m, "New game"))
	})
}

func TestALossIsFinalOnEveryDrawing(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		before := p.smallBoard(p.ada)
		lost := p.ada.Press(before, "A1")
		Says(t, lost, "A1 was a mine")
		assert.Equal(t, []string{"X2X10", "12121", "0001X", "11022", "X101X"}, drawn(lost))
		assert.Equal(t, 4, Cells(lost)["A1"].Style)
		for _, stale := range []string{"B1", "Give up", "Mark"} {
			again := p.ada.Press(before, stale)
			assert.Equal(t, drawn(lost), drawn(again))
			Says(t, again, "A1 was a mine")
		}
	})
}

func TestGivingUpShowsTheMinesAsAfterALoss(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		assert.Equal(t, "X2X10", drawn(p.ada.GiveUp(p.smallBoard(p.ada)))[0])
	})
}

func TestMarkingAndChording(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		opening := p.smallBoard(p.ada)
		marking := p.ada.Press(opening, "Mark")
		Says(t, marking, "🔴 **Tap to mark**")
		was, _ := Find(opening, "Mark")
		is, _ := Find(marking, "Open")
		assert.NotEqual(t, was.Style, is.Style)

		Says(t, p.ada.Press(marking, "D3"), "The 1 at D3 has 0 marks around it")
		p.ada.Press(marking, "E3")
		m := p.bob.Press(marking, "E3")
		assert.Equal(t, "?001!", drawn(m)[2], "two presses on one drawing leave it marked")
		Says(t, m, "4 mines left")
		m = p.bob.Press(opening, "A1")
		assert.Equal(t, "!????", drawn(m)[0], "a fast finger marks, and does not explode")
		m = p.ada.Press(p.ada.Press(m, "A1"), "D3")
		assert.Equal(t, []string{"?????", "?2121", "?001!", "?1022", "?????"}, drawn(m))

		Says(t, p.ada.Press(p.ada.Press(m, "Open"), "E3"), "E3 is marked")
		assert.Equal(t, drawn(m), drawn(p.ada.Press(opening, "E2")), "opening an open cell does nothing")
		m = p.ada.Press(p.ada.Press(opening, "Mark"), "A4")
		Says(t, p.ada.Press(m, "B4"), "A5 was a mine")
	})
}

func TestNewGameOffersRadioButtons(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		old := p.smallBoard(p.ada)
		opener := p.ada.Tap(old, "New game")
		field := opener.Wait().Modal.Components[0].Component
		assert.Equal(t, standin.RadioGroup, field.Type)
		assert.Equal(t, standin.Option{Value: "small", Label: "Small: 5 × 5, 5 mines", Default: true}, field.Options[0])
		Says(t, p.ada.Submit(opener, "size", "medium"), "Medium", "20 mines left")
		Says(t, p.ada.Press(old, "B1"), "given up")
	})
}

func TestTheFrameMovesByThreeAndStopsAtTheEdges(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/mines size:large")
		Says(t, m, "F6 to J10", "45 mines left")
		picture, err := png.Decode(bytes.NewReader(m.Files[0].Data))
		require.NoError(t, err)
		assert.InDelta(t, 15*40, picture.Bounds().Dx(), 50)

		p.ada.Press(m, "left")
		m = p.bob.Press(m, "left")
		Says(t, m, "C6 to G10")
		m = p.ada.Press(p.ada.Press(p.ada.Press(m, "left"), "down"), "down")
		Says(t, m, "A11 to E15")
		assert.False(t, Offers(m, "left") || Offers(m, "down"))
		assert.Len(t, m.Files, 1, "pictures do not pile up")

		m = p.ada.GiveUp(p.ada.Press(m, "A15"))
		assert.True(t, Offers(m, "🔁") && Offers(m, "New game"))
		assert.NotEqual(t, drawn(m), drawn(p.ada.Press(m, "up")), "the arrows stay")
	})
}

func TestTheFrameFollowsThePlay(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Press(p.ada.Type("/mines size:medium"), "E5")
		p.rig(m,
			"oooooo.***", "oooooo.***", "oooooo.***", "oooooo.***", "oooooo.***",
			"ooooooo***", "oooooooo**", "oooooooooo", "oooooooooo", ".ooooooooo")
		m = reach(p.ada, m, "view", "A6")
		Says(t, reach(p.ada, m, "open", "B9"), "A6 to E10")
		Says(t, p.ada.Press(m, "A10"), "E3 to I7")
	})
}

func TestEachMessageKeepsItsOwnGame(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		first, second := p.smallBoard(p.ada), p.smallBoard(p.ada.In(Garden))
		assert.Equal(t, "?2???", drawn(p.ada.Press(first, "B1"))[0])
		assert.Equal(t, "???1?", drawn(p.ada.Press(second, "D1"))[0])
	})
}

func TestARunningGameGivesNoMineAway(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Press(p.ada.Type("/mines size:medium"), "E5")
		shown := func(lastRows ...string) string {
			rows := append([]string{"*.*.*.*.*.", "*.*.*.*.*."}, lastRows...)
			p.rig(m, append(slices.Repeat([]string{"oooooooooo"}, 6), rows...)...)
			drawing := reach(p.ada, m, "view", "A6")
			components, err := json.Marshal(drawing.Components)
			require.NoError(t, err)
			picture := drawing.Files[0]
			return string(components) + picture.Name + picture.Description + string(picture.Data)
		}
		assert.Equal(t, shown("**********", ".........."), shown("..........", "**********"))
	})
}

func TestOneRequestAPress(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/mines size:large")
		for _, control := range []string{"H8", "Mark", "Open", "up", "Hint"} {
			m = p.ada.Press(m, control)
		}
		p.stop()
		assert.Equal(t, 6, p.discord.Requests(standin.Callback))
		assert.Zero(t, p.discord.Requests(standin.Edit))
	})
}

// BenchmarkPress times a mark from the gateway's event to the stand-in's acceptance of the request.
func BenchmarkPress(b *testing.B) {
	for size, centre := range map[string]string{"small": "C3", "large": "H8"} {
		b.Run(size, func(b *testing.B) {
			p := inRealTime(b, standin.Options{Schema: NoSchema}).start()
			m := p.ada.Press(p.ada.Press(p.ada.Type("/mines size:"+size), centre), "Mark")
			for b.Loop() {
				p.clock.Advance(time.Second)
				if Offers(m, "💣") {
					m = p.ada.Press(m, "💣")
				} else {
					m = p.ada.Press(m, "❔")
				}
			}
		})
	}
}
