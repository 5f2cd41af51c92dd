package bot

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
)

// playEachPuzzle runs a test for the command of each of the three puzzles.
func playEachPuzzle(t *testing.T, test func(t *testing.T, p *parlor, command string)) {
	t.Parallel()
	for _, command := range puzzleCommands {
		t.Run(command, func(t *testing.T) { play(t, func(t *testing.T, p *parlor) { test(t, p, command) }) })
	}
}

// showsSolution asserts that a message is the ending of any of the three puzzles, and gives its solution.
func (p *parlor) showsSolution(command string, end *message) {
	p.t.Helper()
	switch command {
	case "guess":
		Refused(p.t, end, "The code was **")
	case "race":
		Refused(p.t, end, "The way to win", "→")
	default:
		require.Len(p.t, end.Files, 1)
		assert.True(p.t, end.Private())
		assert.Contains(p.t, end.Files[0].Description, "Cells that show a number: 37", "all of the 49 but the 12 mines")
	}
}

func TestAChannelsBoardAsksBeforeAnotherLevelEndsIt(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		easy := p.ada.Type("/mines puzzle:easy")
		question := p.ada.Type("/mines puzzle:hard")
		Refused(t, question, "A game is under way")
		assert.Equal(t, gameOf(easy), gameOf(p.ada.Press(question, "Go on with it")))

		p.clock.Advance(time.Minute)
		hard := p.ada.Press(question, "Give it up and start anew")
		Says(t, hard, "Hard", "★★★")
		assert.True(t, Over(p.ada.Press(easy, "Hint")))
		Says(t, p.solve(p.ada, hard, 5), "Solved in 0:05.0")
	})
}

func TestPractiseOpensItsLevelAndEndsNoOther(t *testing.T) {
	playEachPuzzle(t, func(t *testing.T, p *parlor, command string) {
		topic := map[string]string{"mines": "board", "guess": "lock", "race": "stand"}[command]
		hard := p.ada.Type("/" + command + " puzzle:hard" + map[string]string{"mines": " private:true"}[command])
		easy := p.ada.Press(helpOn(p.ada, topic), "Easy")
		Refused(t, easy, "Easy", "★★★")
		assert.Equal(t, gameOf(easy), gameOf(p.ada.Press(helpOn(p.ada, topic), "Easy")))
		Says(t, p.solve(p.ada, hard, 5), "Solved in 0:05.0")
		Says(t, p.solve(p.ada, easy, 5), "Solved in")
	})
}

func TestATypedAnswerGoesToTheLockOfItsLevel(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		easy, hard := p.ada.Type("/guess puzzle:easy"), p.ada.Type("/guess puzzle:hard")
		Refused(t, p.ada.Type("/guess puzzle:medium number:"+p.code(hard)), "no lock of that level")
		Says(t, p.ada.Type("/guess puzzle:easy number:"+p.code(easy)), "Easy", "Solved in")
		Says(t, p.ada.Type("/guess puzzle:hard number:"+p.code(hard)), "Hard", "Solved in")
	})
}

func TestEachDailyHasItsWeekdaysLevel(t *testing.T) {
	playEachPuzzle(t, func(t *testing.T, p *parlor, command string) {
		for _, level := range []string{"medium", "hard", "hard", "easy"} { // From Friday on.
			assert.Contains(t, p.stored(p.ada.Type("/"+command+" daily:true")), `"level":"`+level+`"`)
			p.clock.Advance(day)
		}
	})
}

func TestEachPuzzleChargesAlikeInADailyAndAMatch(t *testing.T) {
	playEachPuzzle(t, func(t *testing.T, p *parlor, command string) {
		round := p.beginMatch("/match game:"+command, p.ada, p.bob)
		for _, open := range []func() *message{
			func() *message { return p.ada.Type("/" + command + " daily:true") },
			func() *message { return p.ada.Press(round, "Play") },
		} {
			m := p.ada.Press(open(), "Hint")
			Refused(t, m, "★★☆")
			m = p.blunder(p.ada, m)
			Refused(t, m, "★☆☆")
			end := p.solve(p.ada, m, 10)
			Refused(t, end, "Solved in 2:10.0!** ★☆☆")
			assert.True(t, p.ada.Press(end, "Review").Private())
			assert.False(t, Offers(end, "Play again"))
			Refused(t, open(), "Solved in 2:10.0!")
		}
		Says(t, p.ada.Type("/daily"), "★☆☆ **2:10.0**")
		p.clock.Advance(matchRound)
		Says(t, p.discord.Current(round), "🥇 Ada · ★☆☆ **2:10.0**")
	})
}

func TestEveryEndOfAnAttemptShowsItsSolutionAtOnce(t *testing.T) {
	playEachPuzzle(t, func(t *testing.T, p *parlor, command string) {
		round := p.beginMatch("/match game:"+command, p.ada, p.bob, p.moderator)
		overtaken := p.blunder(p.moderator, p.moderator.Press(round, "Play"))
		var ends []*message
		for _, m := range []*message{p.ada.Type("/" + command + " daily:true"), p.ada.Press(round, "Play")} {
			ends = append(ends, p.ada.GiveUp(m))
		}
		for _, m := range []*message{p.bob.Type("/" + command + " daily:true"), p.bob.Press(round, "Play")} {
			ends = append(ends, p.blunder(p.bob, p.blunder(p.bob, p.blunder(p.bob, m))))
		}
		p.clock.Advance(matchRound)
		late := p.moderator.Press(overtaken, "Hint")
		Says(t, late, "Its round has closed")
		assert.NotRegexp(t, "❌|💥", late.Text(), "an earlier mistake has not ended it")
		for _, end := range append(ends, late) {
			p.showsSolution(command, end)
			assert.True(t, Offers(end, "Review"), end.Text())
			assert.NotContains(t, end.Text(), "★")
		}
		Says(t, p.discord.Current(round), "Ada · unsolved", "Bob · unsolved", "Mod · unsolved")
	})
}

func TestAMatchGivesOwnCopiesOfAllButTheLastStand(t *testing.T) {
	playEachPuzzle(t, func(t *testing.T, p *parlor, command string) {
		round := p.beginMatch("/match game:"+command, p.ada)
		copies := map[string]bool{}
		for _, player := range crowdOf(p, 8) {
			switch m := player.Press(round, "Play"); command {
			case "guess":
				copies[p.code(m)] = true
			case "mines":
				copies[p.peek(m).Cells] = true
			default:
				copies[m.Text()] = true
			}
		}
		assert.Equal(t, command == "race", len(copies) == 1, copies)
	})
}

func TestTypedMovesReachTheDailyThatWasOpenedLast(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.bob.Type("/mines")
		board := p.ada.Type("/mines daily:true")
		Refused(t, p.ada.Type("/mines open:"+p.peek(board).cells("*")[0]), "2026-05-01", "★★☆")

		p.ada.Type("/guess puzzle:medium")
		lock := p.ada.Type("/guess daily:true")
		Refused(t, p.ada.Type("/guess number:"+p.code(lock)), "2026-05-01", "Solved")
	})
}

func TestALastStandInAMatchCallsOnlyTheMatchsRoundARound(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		end := p.playRound(p.ada, p.beginMatch("/match game:race", p.ada, p.bob), 1)
		Says(t, end, "Last stand · Round 1", "Turn 1 · ")
		assert.NotContains(t, p.ada.Press(end, "Review").Text(), "Round")
	})
}

func TestEachAttemptEndsWithTheWayOnAndThenReview(t *testing.T) {
	playEachPuzzle(t, func(t *testing.T, p *parlor, command string) {
		attempt := p.ada.Press(p.beginMatch("/match rounds:1 game:"+command, p.ada, p.bob), "Play")
		attempt = p.blunder(p.ada, attempt) // A board without a move has nothing to review.
		p.clock.Advance(matchRound)
		var captions []string
		for _, control := range p.ada.Press(attempt, "Hint").Controls() {
			captions = append(captions, control.Caption())
		}
		assert.Equal(t, []string{"Rematch", "Today's puzzles", "Review"}, captions)
	})
}

func TestAnAttemptAtABoardOffersNoNewGame(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.clock.Advance(3 * day) // Monday's board is easy, and so has room for the most buttons.
		round := p.beginMatch("/match game:mines level:easy", p.ada, p.bob)
		for _, attempt := range []*message{p.ada.Type("/mines daily:true"), p.ada.Press(round, "Play")} {
			assert.False(t, Offers(attempt, "New game"))
			assert.False(t, Offers(p.ada.Press(attempt, "text"), "New game"))
		}
		assert.True(t, Offers(p.ada.Type("/mines puzzle:easy"), "New game"))
	})
}
