package bot

import (
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
	"github.com/parlorbot/parlor/internal/view"
)

// tapKeys presses the buttons that have these digits as their labels.
func tapKeys(player Player, m *message, digits string) *message {
	for _, digit := range digits {
		m = player.Press(m, string(digit))
	}
	return m
}

// solveLock answers a lock, whose draft is empty, without losing a star.
func (p *parlor) solveLock(player Player, m *message) *message {
	return enterCode(player, m, p.code(m))
}

// missLock makes a mistake, and another one each time.
func (p *parlor) missLock(player Player, m *message) *message {
	code := p.code(m)
	for strings.Contains(p.stored(m), `"`+code+`"`) {
		code = code[1:] + code[:1]
	}
	return enterCode(player, m, code)
}

func enterCode(player Player, m *message, code string) *message {
	return player.Press(tapKeys(player, m, code), "enter:"+code)
}

func TestALockIsSolvedOnItsKeypadAndLeadsOn(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/guess puzzle:easy")
		Refused(t, m, "Lock · Easy", "★★★", "fit every clue", "in place, ", "`_ _ _ _`")
		assert.NotContains(t, m.Text(), p.code(m))
		p.clock.Advance(30 * time.Second)
		m = p.missLock(p.ada, m)
		Says(t, m, "★★☆", "is wrong:", "would then have", "`_ _ _ _`")
		p.restart()
		end := p.solveLock(p.ada, m)
		Says(t, end, "Solved in 1:30.0!", "★★☆", "The code was **"+p.code(m))
		Says(t, p.ada.Stats(), "★★☆ **1:30.0**")
		Says(t, p.ada.Press(m, "hint:1"), "Solved in 1:30.0!")

		review := p.ada.Press(end, "Review")
		Says(t, review, "Step 1 of")
		for Offers(review, "▶️") {
			review = p.ada.Press(review, "▶️")
		}
		assert.Equal(t, strings.Split(p.code(m), ""), codeInNotes.FindStringSubmatch(review.Text())[1:])
		end = p.ada.Press(review, "Back to the result")
		Says(t, p.ada.Press(end, "Try: Medium"), "Lock · Medium", "★★★")
	})
}

func TestTheThirdMistakeEndsALock(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/guess puzzle:hard")
		for range 3 {
			require.False(t, Over(m))
			m = p.missLock(p.ada, m)
		}
		Says(t, m, "is wrong:", "the last star", "The code was **"+p.code(m))
		Says(t, p.ada.Press(m, "Play again"), "Lock · Hard", "★★★")
	})
}

func TestTypedAnswersReachTheLock(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		Refused(t, p.ada.Type("/guess puzzle:easy number:0123"), "no lock of that level")
		for _, option := range []string{"max:5", "digits:4", "code:true", "private:false"} {
			Refused(t, p.ada.Type("/guess puzzle:easy "+option), "does not go with `"+option[:3])
		}
		Refused(t, p.ada.Type("/guess puzzle:easy daily:true"), "The day sets the daily")
		require.Zero(t, p.count("games"))

		p.bob.Type("/guess")
		m := p.ada.Type("/guess puzzle:easy")
		code := p.code(m)
		wrong := code[1:] + code[:1]
		Refused(t, p.ada.Type("/guess number:50"), "not four digits")
		Refused(t, p.ada.Type("/guess number:0000"), "repeats a digit")
		Refused(t, p.ada.Type("/guess puzzle:hard number:"+wrong), "no lock of that level")
		m = p.ada.Type("/guess number:" + wrong)
		Refused(t, m, "★★☆", "is wrong:")
		Refused(t, p.ada.Type("/guess number:"+wrong), "cost nothing")
		Says(t, enterCode(p.ada, m, wrong), "★★☆", "No star is lost")
		Says(t, p.ada.Type("/guess puzzle:easy number:"+code), "Solved")
		Refused(t, p.ada.Type("/guess number:"+code), "just ended")

		m = p.ada.Type("/guess puzzle:easy")
		Says(t, p.ada.Type("/guess number:0"), "You gave up", p.code(m))
		Says(t, p.bob.Type("/guess"), "What is your guess?")
	})
}

func TestTapsThatOutrunTheRedrawAllCountButEnterDoesNot(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		first := p.ada.Type("/guess puzzle:easy")
		time.Sleep(time.Second)
		tap := func(on *message, key string) *message {
			time.Sleep(150 * time.Millisecond)
			require.NotEqual(t, standin.Acknowledged, p.ada.Tap(on, key).Wait().Answer, key)
			return p.discord.Current(first)
		}
		tap(first, "0")
		second := tap(first, "4")
		full := tap(tap(second, "7"), "2")
		Says(t, full, "`0 4 7 2`")
		Says(t, tap(second, "Enter"), "★★★", "Check the code")
		tap(full, "⬅️")
		Says(t, tap(full, "9"), "`0 4 7 9`")
		Says(t, tap(full, "Enter"), "★★★", "Check the code", "`0 4 7 9`")

		time.Sleep(3 * time.Second)
		Says(t, tap(second, "8"), "`0 4 8 _`") // With time to look, a key does what its drawing shows.
	})
}

func TestKeysThatDoNothingSayWhy(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/guess puzzle:easy")
		Says(t, p.ada.Press(m, "⬅️"), "no digit to take back")
		m = tapKeys(p.ada, m, "00")
		Says(t, m, "No digit comes twice", "`0 _ _ _`")
		Says(t, p.ada.Press(m, "Enter"), "Type four digits first", "★★★")
		Says(t, tapKeys(p.ada, m, "1234"), "That is four digits", "`0 1 2 3`")
		for _, id := range []string{"draft", "draft:x", "draft:001", "draft:00:back", "out:10", "in:-1"} {
			Refused(t, p.ada.Press(withButton(m, "guess:"+gameOf(m)+":"+id), "it"), "do not know that control")
		}
		assert.NotContains(t, p.ada.Press(withButton(m, "guess:"+gameOf(m)+":review:1"), "it").Text(), "Step")
	})
}

func TestCrossingOutIsOnlyAMemoryAid(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/guess puzzle:easy")
		clue := regexp.MustCompile("`(\\d{4})`").FindStringSubmatch(m.Text())[1]
		crossing := p.ada.Press(m, "Cross out")
		Says(t, crossing, "Tap digits to cross them out")
		p.ada.Press(crossing, "out:"+clue[:1])
		m = p.ada.Press(crossing, "out:"+clue[:1])
		Says(t, m, "Crossed out: "+clue[:1], "`·"+clue[1:]+"`")
		m = p.ada.Press(m, "in:"+clue[:1])
		assert.NotContains(t, m.Text(), "Crossed out")
		m = tapKeys(p.ada, m, p.code(m))
		Says(t, p.solveLock(p.ada, p.ada.Press(m, "Type code")), "Solved", "★★★")
	})
}

func TestAHintCostsOneStarAndAnOlderButtonNone(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		first := p.ada.Type("/guess puzzle:medium")
		look := p.ada.Press(first, "Hint")
		Says(t, look, "★★☆", "Look at `")
		assert.NotContains(t, look.Text(), "📝")
		Says(t, p.ada.Press(first, "Hint"), "★★☆", "Look at `", "You had that hint")
		Says(t, p.ada.Press(look, "Explain"), "★★☆", "📝", "Another hint is not free")
		Says(t, p.ada.Press(look, "Explain"), "★★☆", "📝", "Another hint is not free")
		Says(t, p.ada.Press(first, "Hint"), "★★☆", "You had that hint")
	})
}

// codeInNotes matches notes that leave one digit for each place, in either language.
var codeInNotes = regexp.MustCompile("📝 " + strings.Repeat("\\d[a-z]*[:.].`(\\d)`(?: · )?", 4))

func TestHintsAloneOpenALockInBothLanguages(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		for _, player := range []Player{p.ada, p.german} {
			for _, level := range view.PuzzleLevels {
				m := player.Type("/guess puzzle:" + level)
				for hint := 1; !codeInNotes.MatchString(m.Text()); hint++ {
					m = player.Press(m, "hint:"+strconv.Itoa(hint))
					m = player.Press(m, "explain")
					require.NotContains(t, m.Text(), "<no value>")
				}
				m = player.Press(m, "mode:draft")
				end := enterCode(player, m, strings.Join(codeInNotes.FindStringSubmatch(m.Text())[1:], ""))
				Says(t, end, "🎉", "★☆☆")
			}
		}
	})
}

func TestALockExplainsItsWordsToOneWhoSkippedTheLesson(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/guess puzzle:hard")
		Says(t, m, "Elsewhere: in the code, at another place.")
		Says(t, p.ada.Press(m, "Cross out"), "only a note for you, and free")
	})
}
