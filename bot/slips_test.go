package bot

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/matchup"
	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
	"github.com/parlorbot/parlor/internal/view"
)

// tapAgain presses whatever now stands where a control stood, and reports whether the bot took it.
func (p *parlor) tapAgain(player Player, before *message, name string) bool {
	pressed, _ := Find(before, name)
	now, row := p.discord.Current(before), 0
	for _, component := range before.Components {
		if component.Type != standin.Row {
			continue
		}
		for column, control := range component.Components {
			if control.CustomID == pressed.CustomID {
				controls := rowsOf(now)[min(row, len(rowsOf(now))-1)].Components
				x, err := p.discord.Press(player.User, now, controls[min(column, len(controls)-1)].CustomID, "")
				return err == nil && x.Wait().Answer != standin.Acknowledged
			}
		}
		row++
	}
	return false
}

func rowsOf(m *message) []standin.Component {
	return slices.DeleteFunc(slices.Clone(m.Components), func(c standin.Component) bool {
		return c.Type != standin.Row
	})
}

// footOf returns the control at the bottom left. A chat grows upwards, so that place stays under a finger.
func footOf(m *message) standin.Component { return rowsOf(m)[len(rowsOf(m))-1].Components[0] }

func TestTwoTapsAtOnePlaceDoWhatOneDoes(t *testing.T) {
	t.Parallel()
	screens := map[string]func(p *parlor) *message{
		"Forget me":  func(p *parlor) *message { p.guessIn(p.ada, 1); return p.ada.Type("/stats") },
		"Fight":      func(p *parlor) *message { return p.ada.Type(longBattle) },
		"Give up":    func(p *parlor) *message { return p.ada.Type("/mines") },
		"Play again": func(p *parlor) *message { return p.guessIn(p.ada, 1) },
		"Share":      func(p *parlor) *message { return p.winDaily(p.ada, 1) },
		"Mark":       func(p *parlor) *message { return p.smallBoard(p.ada) },
		"A3":         func(p *parlor) *message { return p.ada.Press(p.smallBoard(p.ada), "Mark") },
		"↔️":         func(p *parlor) *message { return p.ada.Type("/mines puzzle:hard") },
		"Take blue":  func(p *parlor) *message { return p.bob.Type("/race opponent:@Ada") },
	}
	for control, screen := range screens {
		t.Run(control, func(t *testing.T) {
			play(t, func(t *testing.T, p *parlor) {
				m := screen(p)
				p.ada.Hasty().Press(m, control)
				seen := p.ada.Sees()
				for _, gap := range []time.Duration{150, 100, 140} {
					time.Sleep(gap * time.Millisecond)
					assert.False(t, p.tapAgain(p.ada, m, control))
				}
				assert.Equal(t, seen, p.ada.Sees())
			})
		})
	}
}

func TestASlowSecondTapOnNextDoesNotSkipTheLesson(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		for _, command := range puzzleCommands {
			first := p.ada.Press(withButton(p.ada.Type("/help"), command+":-:lesson"), "it")
			m := first
			for moves := first.Controls(); !Offers(m, "Next"); moves = moves[1:] {
				m = p.ada.Press(withButton(m, moves[0].CustomID), "it")
			}
			require.Equal(t, "Next", footOf(m).Caption())
			m = p.ada.Press(m, "Next")
			Says(t, m, "Lesson 2 of 3")
			assert.True(t, footOf(m).Disabled, command)
		}
	})
}

func TestArrowsMayBeRepeatedAtOnce(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		ada := p.ada.Hasty()
		Says(t, ada.Press(ada.Press(p.ada.Type("/mines size:expert"), "left"), "left"), "G6 to K10")
		Says(t, ada.Press(ada.Press(p.ada.Press(p.ada.Type(longBattle), "Fight"), "▶️"), "▶️"), "Round 3")
	})
}

func TestAFrameThatMovedUnderTheFingerTakesNoPress(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/mines size:large")
		moved := p.bob.Hasty().Press(m, "left")
		time.Sleep(399 * time.Millisecond)
		assert.False(t, p.tapAgain(p.ada, m, "F6"))
		time.Sleep(2 * time.Millisecond)
		p.ada.Press(moved, "C6")

		m = p.ada.In(Garden).Press(p.ada.In(Garden).Type("/mines size:medium"), "E5")
		p.rig(m,
			"oooooo.***", "oooooo.***", "oooooo.***", "oooooo.***", "oooooo.***",
			"ooooooo***", "oooooooo**", "oooooooooo", "oooooooooo", ".ooooooooo")
		m = reach(p.ada, m, "view", "A6")
		Says(t, p.ada.Hasty().Press(m, "A10"), "E3 to I7")
		before := p.stored(m)
		time.Sleep(250 * time.Millisecond)
		assert.Equal(t, standin.Acknowledged, p.ada.Tap(p.discord.Current(m), "G3").Wait().Answer)
		assert.Equal(t, before, p.stored(m))
	})
}

func TestASlowSecondTapDoesNotOpenTheCellThatSlidUnderIt(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Press(p.ada.Type("/mines size:medium"), "E5")
		p.rig(m,
			"oooooo.***", "oooooo.***", "oooooo.***", "oooooo.***", "oooooo.***",
			"oooooo.***", "ooooooo..*", "ooooooo..*", "ooooooo...", "oooo.oo...")
		m = reach(p.ada, m, "view", "A6")
		m = p.ada.Hasty().Press(m, "E10")
		underFinger := m.Controls()[24]
		require.Equal(t, "❔", underFinger.Emoji.Name)
		cell, before := view.ParseID(underFinger.CustomID).Arg(), p.stored(m)
		beside := view.ParseID(m.Controls()[23].CustomID).Arg()

		time.Sleep(1190 * time.Millisecond)
		assert.Equal(t, standin.Acknowledged, p.ada.Tap(m, cell).Wait().Answer)
		assert.Equal(t, standin.Acknowledged, p.ada.Tap(m, beside).Wait().Answer)
		time.Sleep(800 * time.Millisecond)
		assert.Equal(t, standin.Acknowledged, p.ada.Tap(m, cell).Wait().Answer, "her run of taps goes on")
		assert.Equal(t, before, p.stored(m))
		time.Sleep(1020 * time.Millisecond) // That is past the longest run.
		p.ada.Press(m, cell)
		assert.NotEqual(t, before, p.stored(m))
	})
}

func TestALateTapOnBackDoesNotStopTheBattle(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type(longBattle)
		p.clock.FakeClock.Advance(picksOpen)
		time.Sleep(200 * time.Millisecond)
		assert.False(t, p.tapAgain(p.ada, m, "Back blue"))
		Says(t, p.discord.Current(m), "Round 1 · live")
	})
}

func TestGiveUpAsksOnceAGameHasMoves(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.smallBoard(p.ada)
		assert.False(t, Over(p.ada.Fill(m, "Give up")), "the answer that is filled in is no")
		Says(t, p.ada.Fill(m, "Give up", "sure", "true"), "given up** by "+p.ada.Name)
	})
}

func TestShareAndPlayAgainPostOnce(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		end := p.winDaily(p.ada, 1)
		p.ada.Press(end, "Share")
		Refused(t, p.ada.Press(end, "Share"), "already")
		won := p.guessIn(p.ada, 1)
		p.ada.Hasty().Press(won, "Play again")
		time.Sleep(2 * time.Second)
		assert.Equal(t, standin.Acknowledged, p.ada.Tap(won, "Play again").Wait().Answer)
	})
}

func TestATypedMoveGoesToTheGameThatWasLastPlayed(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		shared, daily := p.bob.Type("/mines size:large"), p.ada.Type("/mines daily:true")
		goesTo := func(game *message, line string) {
			t.Helper()
			assert.Equal(t, gameOf(game), gameOf(p.ada.Type(line)))
		}
		hidden := p.peek(daily).cells("*")
		p.restart()
		goesTo(daily, "/mines mark:"+hidden[0])
		goesTo(shared, "/mines mark:O15 private:false")
		goesTo(shared, "/mines mark:O14")
		p.ada.Press(daily, "Mark")
		goesTo(daily, "/mines mark:"+hidden[1])
		assert.False(t, p.ada.In(Garden).Type("/mines mark:A1").Private(), "only in this channel")

		own := p.ada.Type("/guess private:true max:1000000 number:50")
		goesTo(own, "/guess number:25")
	})
}

func TestWhatIsSentTwiceCountsOnce(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		ada := p.ada.Hasty()
		m := ada.Type("/guess max:1000000 number:50")
		p.ada.Type("/guess number:51")
		Refused(t, p.ada.Type("/guess number:51"), "did not count again")

		form := p.ada.Tap(m, "Guess")
		Says(t, p.ada.Submit(form, "number", "52"), "3 guesses")
		Refused(t, p.ada.Submit(form, "number", "52"), "did not count again")
		Says(t, p.ada.Type("/guess number:"+p.secret(m)), "4 guesses")
		Refused(t, p.ada.Type("/guess number:"+p.secret(m)), "just found")

		games := p.count("games")
		for _, line := range []string{"/race", "/mines size:large", "/race opponent:@Bob"} {
			ada.Type(line)
			Refused(t, ada.Type(line), "counted once")
		}
		assert.Equal(t, games+3, p.count("games"))
	})
}

func TestANewGameFormEndsOnlyWhatItWarnedOf(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/mines size:large")
		form := p.ada.Tap(m, "New game")
		form.Wait()
		p.bob.Press(m, "H8")
		Refused(t, p.ada.Submit(form, "size", "small"), "under way")
	})
}

func TestTheBoardThatANewGameFormEndsShowsItsEnd(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		check := func(player Player, old *message) {
			next := player.Fill(old, "New game", "kind", "puzzle.hard")
			Says(t, next, "Board · Hard", "★★★")
			assert.Equal(t, old.Private(), next.Private())
			Says(t, p.discord.Current(old), "given up")
		}
		check(p.ada, p.smallBoard(p.ada))
		check(p.ada, p.ada.Type("/mines puzzle:easy private:true"))
		check(p.bob, p.bob.Press(p.bob.Type("/mines puzzle:easy private:true"), "As text"))
	})
}

func TestInChatANumberWithASignIsNoGuess(t *testing.T) {
	playInChat(t, func(t *testing.T, p *parlor) {
		Says(t, p.ada.Type("/guess"), "Type a number in chat")
		Says(t, helpOn(p.ada, "guess"), "a bare number in chat")
		for _, text := range []string{"+1", "＋1", "-1"} {
			p.say(p.bob, text)
		}
		Says(t, p.ada.Type("/guess"), "What is your guess?")
	})
}

func TestAStrangerWhoHitsAMineIsNamedAndLosesAlone(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.smallBoard(p.ada)
		Refused(t, p.bob.Press(m, "Hint"), "only those who have moved")
		Says(t, p.bob.Type("/mines open:A1"), p.bob.Name+" hit it", "Not ranked")
		Says(t, p.ada.Stats(), "No finished games")
		Says(t, p.bob.Stats(), "lost or given up: 1")
	})
}

func TestASoloGameIsWatchedAndBlocksNobody(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/mines solo:true size:large")
		assert.False(t, m.Private())
		Refused(t, p.bob.Press(m, "H8"), "plays this game alone")
		assert.NotEqual(t, gameOf(m), gameOf(p.bob.Type("/mines open:A1")))
		assert.Equal(t, gameOf(m), gameOf(p.ada.Type("/mines open:H8")))
	})
}

func TestAForgottenStartersGameCanBeEnded(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.smallBoard(p.ada)
		p.forget(p.ada)
		Says(t, p.ada.GiveUp(m), "given up")
	})
}

func TestASkippedBattleCountsAtOnce(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.ada.Press(p.ada.Press(p.ada.Type(longBattle), "Fight"), "⏭️")
		Says(t, p.ada.Stats(), "1 battle started")
	})
}

func TestAnEndingSaysWhatItTakesToRank(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		Says(t, p.guessIn(p.ada, 2), "4 more ranked wins")
		Says(t, p.ada.Type("/guess number:"+p.secret(p.ada.Type("/guess max:1000"))), "only the range 1 to 100")
		Says(t, p.sweep(p.ada, p.ada.Type("/mines open:C3")), "cells were typed")
	})
}

func TestOrdinaryTyping(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		Says(t, p.ada.Type("/guess max:1000000 number:٤٢"), "**42**")
		m := p.ada.Type("/mines size:medium mark:A1-A5, C 3 d3.")
		assert.ElementsMatch(t, strings.Fields("A1 A2 A3 A4 A5 C3 D3"), p.peek(m).cells("?"))

		refusal := p.ada.Fill(m, "Type cells", "mark", "J1 J22")
		Refused(t, refusal, "“J22”", "Nothing was played")
		again := p.ada.Tap(refusal, "Try again")
		require.Equal(t, "J1 J22", again.Wait().Modal.Components[1].Component.Value)
		Says(t, p.ada.Submit(again, "mark", "J1 J2"), "11 mines left")

		Says(t, p.ada.In(Garden).Type("/mines mark:A1-B3"), "1 mark too many")
		two := p.ada.In(Garden).Type("/guess max:2")
		wrong := map[string]string{"1": "2", "2": "1"}[p.secret(two)]
		Says(t, p.ada.In(Garden).Type("/guess number:"+wrong), "Only **"+p.secret(two)+"** is left")
	})
}

func TestATypedMoveGoesBackToTheGameBeforeTheOneThatEnded(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.bob.Type("/mines size:medium open:E5")
		daily := p.ada.Type("/mines daily:true")
		p.playRound(p.ada, p.beginMatch("/match game:mines rounds:1", p.ada), 1)
		move := "/mines open:" + provablySafe(p.board(daily))[0].String()
		Refused(t, p.ada.Type(move), "just ended")
		p.clock.Advance(2 * typingTime)
		assert.Equal(t, gameOf(daily), gameOf(p.ada.Type(move)))
	})
}

func TestAnOptionThatRepeatsTheGamesKindNamesIt(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		shared, private := p.bob.Type("/guess code:true number:0123"), p.ada.Type("/guess code:true private:true")
		assert.Equal(t, gameOf(private), gameOf(p.ada.Type("/guess code:true number:1234")))
		assert.Equal(t, gameOf(shared), gameOf(p.bob.Type("/guess code:true number:1234")))

		own := p.ada.Type("/race underdog:true")
		p.ada.Type("/race daily:true")
		squad := matchup.Typed(p.underdog(own).Par())
		assert.Equal(t, gameOf(own), gameOf(p.ada.Type("/race underdog:true squad:"+squad)))
	})
}

func TestAStrangerWhoEndsAPuzzleTakesItsLoss(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.solve(p.ada, p.ada.Type("/mines puzzle:easy private:true"), 19)
		p.moderator.GiveUp(p.ada.Type("/mines puzzle:easy"))
		Says(t, p.ada.Stats(), "1 game · 1 win", "★★★ **0:19.0**")
	})
}

func TestEachCardIsSharedOnce(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.guessIn(p.ada, 1)
		for range 2 {
			stats := p.ada.Type("/stats")
			assert.False(t, p.ada.Press(stats, "Share").Private())
			assert.False(t, Offers(p.discord.Current(stats), "Share"))
		}
	})
}
