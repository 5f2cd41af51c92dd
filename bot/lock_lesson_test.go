package bot

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/parlorbot/parlor/games/guess"
	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/view"
)

// codesThatFit tries every code.
func codesThatFit(position view.LockPosition) (codes []string) {
	for n := range 10_000 {
		code, err := guess.ParseCode(fmt.Sprintf("%04d", n))
		contradicts := func(clue guess.Clue) bool {
			for place := range code {
				if code[place] == clue.Guess[place] {
					clue.InPlace--
				} else if strings.IndexByte(clue.Guess, code[place]) >= 0 {
					clue.Elsewhere--
				}
			}
			return clue.InPlace != 0 || clue.Elsewhere != 0
		}
		if err == nil && strings.HasPrefix(code, position.Draft) && !slices.ContainsFunc(position.Clues, contradicts) {
			codes = append(codes, code)
		}
	}
	return codes
}

func TestEachMoveOfTheLocksLessonIsForced(t *testing.T) {
	for _, position := range view.LockLesson {
		codes := codesThatFit(position)
		if position.Draft != "" {
			assert.Equal(t, []string{position.Draft + position.Right}, codes)
			continue
		}
		inSome := strings.Join(codes, "")
		for digit := range strings.SplitSeq("0123456789", "") {
			assert.Equal(t, digit != position.Right, strings.Contains(inSome, digit), digit)
		}
	}
}

func TestTheLocksLessonExplainsAWrongMoveAndLeadsToALock(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Press(withButton(p.ada.Type("/help"), "guess:-:lesson"), "it")
		for i, position := range view.LockLesson {
			m = p.ada.Press(m, "6")
			Refused(t, m, fmt.Sprintf("Lesson %d of 3", i+1), "❌")
			assert.False(t, Offers(m, "Next"))
			m = p.ada.Press(m, position.Right)
			Says(t, m, "✅")
			if Offers(m, "Next") {
				m = p.ada.Press(m, "Next")
			}
		}
		Says(t, m, "costs one star")
		assert.Zero(t, p.count("games"))
		Refused(t, p.ada.Press(m, "Start an easy puzzle"), "Lock · Easy")
	})
}
