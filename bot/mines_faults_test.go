package bot

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/parlorbot/parlor/games/mines"
	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
	"github.com/parlorbot/parlor/internal/view"
)

func TestARefusalAboutACellStandsInTheBoardsOwnText(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.smallBoard(p.ada)
		before := p.ada.Type("/mines mark:E3")
		messages, stored := len(p.ada.Sees()), p.stored(before)
		m := p.ada.Press(before, "E3")
		Says(t, m, "E3 is marked")
		assert.Len(t, p.ada.Sees(), messages)
		assert.Equal(t, strings.Count(before.Text(), "\n"), strings.Count(m.Text(), "\n"))
		assert.Equal(t, stored, p.stored(m))
		assert.NotContains(t, p.ada.Press(m, "B1").Text(), "is marked")
	})
}

func TestACopyThatSaysOpeningOnlyRefreshesOnceAnotherHasSwitchedToMarking(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		first := p.smallBoard(p.ada)
		second := p.bob.Type("/mines")
		p.bob.Press(second, "Mark")
		m := p.ada.Press(first, "A1")
		Says(t, m, "**Tap to mark**", "that did nothing")
		assert.Equal(t, drawn(first), drawn(m))
		assert.Equal(t, "!????", drawn(p.bob.Press(second, "A1"))[0], "a press before the redraw marks")
	})
}

func TestARefusedListSaysThatNothingWasPlayedAndGivesNoCellAway(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.smallBoard(p.ada)
		safeFirst, mineFirst := p.ada.Type("/mines open:B1 D3"), p.ada.Type("/mines open:A1 D3")
		Refused(t, safeFirst, "The 1 at D3 has 0 marks", "Nothing was played.")
		assert.Equal(t, safeFirst.Text(), mineFirst.Text())
		inForm := p.ada.Fill(p.ada.Press(m, "text"), "Type cells", "open", "D3")
		assert.Equal(t, 1, strings.Count(inForm.Text(), "Nothing was"))

		bob := p.bob.In(Garden)
		p.riggedPuzzle(bob)
		m = bob.Type("/mines open:B1 A1")
		assert.Equal(t, "!2!", drawn(m)[0][:3], "the mine that B1 has proved is passed over")
	})
}

func TestNewGamePromisesToGiveUpOnlyWhatThePlayerMayEnd(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.smallBoard(p.ada)
		help := func(player Player) string {
			return player.Tap(m, "New game").Wait().Modal.Components[0].Description
		}
		assert.Contains(t, help(p.moderator), "gives up the running game")
		assert.Contains(t, help(p.bob), "may not end")
	})
}

func TestAModeratorCanEndASoloGame(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/mines puzzle:easy solo:true")
		Refused(t, p.bob.GiveUp(m), "plays this game alone")
		Refused(t, p.moderator.Press(m, "❔"), "plays this game alone")
		Says(t, p.moderator.GiveUp(m), "given up** by "+p.moderator.Name)
	})
}

func TestTypingNamesBlocksJoinsWithAndAndClearsMarks(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.smallBoard(p.ada)
		assert.Equal(t, []string{"??!!!", "?212!"}, drawn(p.ada.Type("/mines mark:C1:E2"))[:2])
		assert.Equal(t, "!????", drawn(p.ada.Type("/mines mark:A5 and A1 unmark:B1:E2"))[0])
		m := p.german.Type("/mines unmark:A1 und A5 mark:B1")
		assert.Equal(t, []string{"?!???", "?212?", "?001?", "?102?", "?????"}, drawn(m))
		text := p.ada.Fill(p.ada.Press(m, "text"), "Type cells", "unmark", "B1", "open", "B1")
		Says(t, text, "Row 1: A hidden, B 2,")
	})
}

func TestAHintsCellsAreAllOnTheButtonsIfAnyFrameCanHoldThem(t *testing.T) {
	prepare(t, standin.Options{Schema: NoSchema}, func(t *testing.T, p *parlor) {
		p.start()
		for range 3 {
			m := p.ada.Type("/mines puzzle:hard")
			for !Over(m) {
				m = p.ada.Press(p.ada.Press(m, "hint"), "hint")
				var named []mines.Cell
				for _, name := range regexp.MustCompile(`\b[A-J]\d+\b`).FindAllString(m.Text(), -1) {
					cell, _ := mines.ParseCell(name)
					named = append(named, cell)
				}
				first, last := view.Span(named)
				summary := regexp.MustCompile("Imagine|The board has|Every mine left").MatchString(m.Text())
				if !summary && max(last.Column-first.Column, last.Row-first.Row) < view.FrameSide {
					for _, cell := range named {
						assert.Contains(t, Cells(m), cell.String(), m.Text())
					}
				}
				m = p.ada.Press(m, named[len(named)-1].String())
			}
		}
	})
}

func TestAWonBoardLeadsToTheDuel(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		assert.False(t, Offers(p.ada.Press(p.smallBoard(p.ada), "A1"), "duel"))
		for _, won := range []*message{
			p.sweep(p.ada, p.smallBoard(p.ada)),
			p.sweep(p.ada, p.ada.Type("/mines size:medium open:E5")),
			p.solveBoard(p.ada, p.ada.Type("/mines puzzle:easy")),
			p.solveBoard(p.ada, p.ada.Type("/mines puzzle:medium private:true")),
		} {
			Says(t, p.ada.Press(won, "duel"), "Easy", "Parlor", "Ada, your turn")
			assert.Equal(t, won.Text(), p.discord.Current(won).Text())
		}
	})
}
