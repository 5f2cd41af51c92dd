package bot

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"image/gif"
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

func (p *parlor) board(m *message) *mines.Game {
	var stored struct{ State struct{ Game *mines.Game } }
	require.NoError(p.t, json.Unmarshal([]byte(p.stored(m)), &stored))
	return stored.State.Game
}

func provablySafe(board *mines.Game) (safe []mines.Cell) {
	for cell := range board.Size().Cells() {
		if risk, _ := board.Risk(cell); risk == 0 && board.Face(cell) == mines.Hidden {
			safe = append(safe, cell)
		}
	}
	return safe
}

// deduce wins by the buttons alone, as one who sees every deduction and takes the nearest.
func (p *parlor) deduce(player Player, m *message) (end *message, openings, arrows int) {
	for !Over(m) {
		board := p.board(m)
		corner, _ := mines.ParseCell(view.ParseID(m.Controls()[0].CustomID).Arg())
		away := func(from, to int) int { return max(from-to, to-from-view.FrameSide+1, 0) }
		presses := func(c mines.Cell) int {
			step := view.ArrowStep(board.Auto())
			return (away(corner.Column, c.Column)+step-1)/step + (away(corner.Row, c.Row)+step-1)/step
		}
		target := slices.MinFunc(provablySafe(board), func(a, b mines.Cell) int { return presses(a) - presses(b) })
		control := target.String()
		switch {
		case away(corner.Column, target.Column) > 0 && Offers(m, "↔️"):
			control = "↔️"
		case away(corner.Row, target.Row) > 0 && Offers(m, "↕️"):
			control = "↕️"
		case target.Column < corner.Column:
			control = "left"
		case away(corner.Column, target.Column) > 0:
			control = "right"
		case target.Row < corner.Row:
			control = "up"
		case away(corner.Row, target.Row) > 0:
			control = "down"
		default:
			openings, arrows = openings+1, arrows-1
		}
		p.clock.Advance(time.Second)
		m, arrows = player.Press(m, control), arrows+1
	}
	return m, openings, arrows
}

func TestArrowsAreUnderAThirdOfThePressesInHardPuzzles(t *testing.T) {
	prepare(t, standin.Options{Schema: NoSchema}, func(t *testing.T, p *parlor) {
		p.start()
		for range 5 {
			end, openings, arrows := p.deduce(p.ada, p.ada.Type("/mines puzzle:hard"))
			Says(t, end, "Board · Hard", "★★★", "Solved")
			assert.GreaterOrEqual(t, openings, 8)
			assert.Less(t, 3*arrows, openings+arrows)
		}
	})
}

var countPresses = flag.Bool("presses", false, "count the presses of every size and level")

func TestCountThePresses(t *testing.T) {
	if !*countPresses {
		t.Skip("a measurement: give -presses")
	}
	prepare(t, standin.Options{Schema: NoSchema}, func(t *testing.T, p *parlor) {
		p.start()
		var boards []string
		for i, preset := range view.Presets {
			boards = append(boards,
				"size:"+preset.Name, "size:"+preset.Name+" auto:true", "puzzle:"+view.Levels[i].Name)
		}
		for _, options := range boards {
			var all, arrowPresses []int
			for range map[bool]int{false: 21, true: 5}[options == "size:expert"] {
				end, openings, arrows := p.deduce(p.ada, p.ada.Type("/mines "+options))
				Says(t, end, "🎉")
				all, arrowPresses = append(all, openings), append(arrowPresses, arrows)
			}
			slices.Sort(all)
			slices.Sort(arrowPresses)
			t.Logf("%s: %d openings and %d arrows at the median", options, all[len(all)/2], arrowPresses[len(all)/2])
		}
	})
}

func TestAnAutoBoardPlaysTheObviousAndKeepsOffThePlainRecords(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/mines size:expert auto:true")
		Says(t, m, "Auto: I mark and open whatever is obvious.", "the cells in the yellow box")
		m = p.ada.Press(m, "O8")
		Says(t, m, "Expert · auto", "obvious cells")
		Says(t, reach(p.ada, m, "open", "O8"), "O8 is open already. I open obvious cells.")
		proved := p.peek(m).cells("#")[0]
		Says(t, reach(p.ada, m, "unmark", proved), "that mark stays")
		Says(t, reach(p.ada, m, "open", proved), "that mark stays")
		end := p.sweep(p.ada, m)
		Says(t, end, "auto boards have no leaderboard")
		assert.NotContains(t, end.Text(), "would have done", "auto takes fewer clicks than any plain game")
		Says(t, boardOf(p.ada, "mines.expert"), "Nobody ranks")
		Says(t, p.ada.Press(end, "🔁"), "Expert · auto")
	})
}

func TestALuckyGuessAndAHintEachCostAStarAndAMinute(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/mines puzzle:evil")
		p.clock.Advance(10 * time.Second)
		safe := provablySafe(p.board(m))
		isProvable := func(name string) bool { return strings.Contains(fmt.Sprint(safe), name) }
		lucky := slices.DeleteFunc(p.peek(m).cells("."), isProvable)[0]
		m = p.ada.Type("/mines open:" + lucky)
		Says(t, m, lucky+" was a lucky guess", "★★☆")
		Says(t, p.ada.Press(p.ada.Press(m, "hint"), "hint"), "is safe", "★☆☆")
		for !Over(m) {
			m = p.ada.Type("/mines open:" + provablySafe(p.board(m))[0].String())
		}
		Says(t, m, "Solved in 2:10.0!** ★☆☆", "record")
		Says(t, p.ada.Press(m, "review"), "Longest think: **0:10.0**, before "+lucky, lucky+" had a risk of")
	})
}

func TestAPuzzleCountsFromItsFirstSight(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		easy := func() *message { return boardOf(p.ada, "mines.puzzle.easy") }
		p.solve(p.ada, p.ada.Type("/mines puzzle:easy"), 10)
		p.solve(p.ada, p.ada.Type("/mines puzzle:easy"), 20)
		Says(t, easy(), "Nobody ranks")
		left := p.ada.In(Garden).Type("/mines puzzle:easy")
		Says(t, easy(), "🥇", "0:20.0")
		Says(t, p.ada.Stats(), "2 games")
		p.deduce(p.bob, left)
		Says(t, easy(), "Nobody ranks")

		p.ada.Type("/mines puzzle:easy")
		question := p.ada.Type("/mines puzzle:medium")
		p.clock.Advance(time.Hour)
		end, openings, arrows := p.deduce(p.ada, p.ada.Press(question, "Give it up and start anew"))
		Says(t, end, fmt.Sprintf("Solved in 0:%02d.0", openings+arrows))
	})
}

func TestAShallowDealSaysSoAndDoesNotRank(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/mines puzzle:easy")
		shallow := regexp.MustCompile(`"depth":\d+`).ReplaceAllString(p.stored(m), `"depth":2`)
		p.exec(`UPDATE games SET state = $1`, shallow)
		Says(t, p.ada.Type("/mines"), "easier than its level")
		Says(t, p.sweep(p.ada, m), "Not ranked")
	})
}

func TestOptionsThatContradictAPuzzleAreRefused(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		for options, says := range map[string]string{
			"size:large": "its own size", "auto:false": "its own size", "open:A1": "not seen yet",
		} {
			Refused(t, p.ada.Type("/mines puzzle:easy "+options), says)
		}
		assert.Zero(t, p.count("games"))
	})
}

func TestTheReviewIsAFilmOfTheGame(t *testing.T) {
	prepare(t, standin.Options{Schema: NoSchema}, func(t *testing.T, p *parlor) {
		m := reach(p.start().ada, p.bob.Type("/mines size:expert mark:A1"), "open", "O8")
		for i := 0; !Over(m); i++ {
			p.clock.Advance(time.Second)
			hidden := p.peek(m).cells(".?")
			if cell := hidden[p.random.IntN(len(hidden))]; cell == "A1" {
				reach(p.ada, m, "unmark", cell)
				m = reach(p.ada, m, "open", cell)
			} else {
				m = reach([]Player{p.ada, p.bob}[i%2], m, "open", cell)
			}
		}
		review := p.german.Press(m, "review")
		Refused(t, review, "Längstes Nachdenken", "Risiko", "🟦", "🟥")
		assert.Less(t, len(review.Files[0].Data), 2_000_000)
		film, err := gif.DecodeAll(bytes.NewReader(review.Files[0].Data))
		require.NoError(t, err)
		assert.Greater(t, len(film.Image), 300)
		t.Log(len(review.Files[0].Data), "bytes")
	})
}

func TestTheSameBoardAgainIsUnranked(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/mines puzzle:easy")
		dealt := p.peek(m)
		again := p.ada.Press(p.ada.Press(p.ada.GiveUp(m), "Review"), "Same board")
		assert.Equal(t, dealt, p.peek(again))
		Says(t, p.sweep(p.ada, again), "played before")
		assert.Equal(t, 1, p.count("results"))
	})
}

func TestNewGameAndTheEndingsLeadOn(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Fill(p.ada.Type("/mines"), "New game", "size", "medium", "kind", "auto")
		Says(t, m, "Medium · auto")
		m = p.ada.Fill(m, "New game", "size", "small", "kind", "plain")
		for range 2 {
			m = p.sweep(p.ada, m)
			assert.False(t, Offers(m, "harder"))
			m = p.ada.Press(m, "Play again")
		}
		m = p.ada.Press(p.sweep(p.ada, m), "harder")
		Says(t, m, "Medium", "20 mines left")
		m = p.ada.Fill(m, "New game", "kind", "puzzle.easy")
		Says(t, p.ada.Press(p.solveBoard(p.ada, m), "Harder"), "Board · Medium", "mines left")
	})
}

func TestABoardCanBeWonAsText(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		Refused(t, p.bob.Press(p.smallBoard(p.ada), "As text"),
			"Row 1: A to E hidden.\nRow 2: A hidden, B 2, C 1, D 2, E hidden.\nRow 3: A hidden, B to C 0, D 1")

		ada := p.ada.In(Garden)
		text := ada.Press(ada.Press(ada.Type("/mines puzzle:medium"), "More"), "As text")
		refusal := ada.Fill(text, "Type cells", "open", "Z99")
		text = ada.Fill(refusal, "Try again", "open", provablySafe(p.board(text))[0].String())
		for Offers(text, "Type cells") {
			require.True(t, text.Private())
			text = ada.Press(ada.Press(text, "Hint"), "Explain")
			safe := regexp.MustCompile(`\*\*(\w+) is safe`).FindStringSubmatch(text.Text())[1]
			text = ada.Fill(text, "Type cells", "open", safe)
		}
		Says(t, text, "Solved")
		assert.Equal(t, 1, strings.Count(text.Text(), "★☆☆"))
		Says(t, ada.Press(text, "Harder"), "Hard", "★★★")
	})
}

func TestALossOnASmallBoardLightsTheCellsThatItNames(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		lost := p.ada.Press(p.smallBoard(p.ada), "A1")
		Says(t, lost, "Columns run A to E")
		safe := regexp.MustCompile(`(\w+) was certainly safe`).FindStringSubmatch(lost.Text())[1]
		for name, button := range Cells(lost) {
			assert.Equal(t, name != "A1" && name != safe, button.Disabled, name)
		}
	})
}
