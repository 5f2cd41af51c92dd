package bot

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/standin"
)

// Where they can, these tests change a solution and demand that nothing else changes. That finds a leak in any form.

// snowflake matches one in decimal, or in base 36 as a game's id has it.
var snowflake = regexp.MustCompile(`\d{17,}|\b[0-9a-z]{12}\b`)

// everything returns all that a client gets of a message, with its ids, alt text and files, but without snowflakes.
func (p *parlor) everything(m *message) string {
	all, err := json.Marshal([]any{m.Content, m.Embeds, m.Components, m.Files})
	require.NoError(p.t, err)
	for _, file := range m.Files {
		all = append(all, file.Data...)
	}
	return snowflake.ReplaceAllString(string(all), "")
}

func (p *parlor) replaceStored(m *message, old, with string) {
	require.Contains(p.t, p.stored(m), old)
	p.exec(`UPDATE games SET state = $1 WHERE id = $2`, strings.Replace(p.stored(m), old, with, 1), gameOf(m))
}

func TestMyDataSharesAndListsAreTheSameWhateverTheSolutions(t *testing.T) {
	t.Parallel()
	var seen, dealt [2][]string
	t.Cleanup(func() {
		require.Len(t, dealt[1], len(dealt[0]))
		for i := range dealt[0] {
			assert.NotEqual(t, dealt[0][i], dealt[1][i])
		}
		assert.Equal(t, seen[0], seen[1])
	})
	for seed := range seen {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			prepare(t, standin.Options{}, func(_ *testing.T, p *parlor) {
				p.random = rand.New(&lockedSource{Source: rand.NewPCG(uint64(seed), 7)})
				seen[seed], dealt[seed] = p.start().lookOverAdasShoulder()
			})
		})
	}
}

// lookOverAdasShoulder has Ada solve each puzzle as a daily and in a match, while Bob has only opened it.
// It returns what he can get at, and the puzzles as they are stored.
func (p *parlor) lookOverAdasShoulder() (seen, dealt []string) {
	look := func(messages ...*message) {
		for _, m := range messages {
			seen = append(seen, p.everything(m))
		}
	}
	for _, command := range puzzleCommands {
		round := p.beginMatch("/match rounds:1 game:"+command, p.ada, p.bob)
		for _, m := range []*message{p.bob.Type("/" + command + " daily:true"), p.bob.Press(round, "Play")} {
			dealt = append(dealt, p.stored(p.bob.Press(m, "Hint")))
		}
		p.solve(p.ada, p.blunder(p.ada, p.ada.Type("/"+command+" daily:true")), 10)
		p.playRound(p.ada, round, 10)
		look(p.ada.Press(p.ada.Type("/daily"), "Share"), p.settled(round))
		look(p.bob.Type("/daily"), p.bob.Type("/leaderboard"), p.bob.Type("/stats player:@Ada"))
		look(p.bob.Press(p.bob.Type("/stats"), "My data"))
		p.clock.Advance(matchRound)
		look(p.settled(round))
	}
	return seen, dealt
}

func TestARunningBoardLooksTheSameWhereverItsUnknownMinesAre(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/mines daily:true")
		require.Len(t, m.Files, 1)
		look := func() []string {
			board := p.ada.Type("/mines daily:true")
			extras := p.ada.Press(board, "More")
			return []string{p.everything(board), p.everything(extras), p.everything(p.ada.Press(extras, "text"))}
		}
		before, cells := look(), []byte(p.peek(m).Cells)
		far := cellsFarFromNumbers(p.board(m))
		for i := range far[1:] { // Each takes the place of the one before it.
			cells[far[i]], cells[far[i+1]] = cells[far[i+1]], cells[far[i]]
		}
		require.NotEqual(t, p.peek(m).Cells, string(cells))
		p.rig(m, string(cells))
		assert.Equal(t, before, look())
	})
}

// cellsFarFromNumbers returns the indexes of the hidden cells that no open one touches.
func cellsFarFromNumbers(board *mines.Game) (far []int) {
	size := board.Size()
	for cell := range size.Cells() {
		touched := false
		for other := range size.Cells() {
			columns, rows := other.Column-cell.Column, other.Row-cell.Row
			touched = touched || board.IsOpen(other) && columns*columns+rows*rows <= 2
		}
		if !touched {
			far = append(far, cell.Row*size.Width+cell.Column)
		}
	}
	return far
}

func TestARunningLastStandLooksTheSameWhicheverWayWins(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.rigStand(p.ada)
		for _, enemy := range m.Controls()[:4] {
			assert.Equal(t, m.Controls()[0].Style, enemy.Style)
			assert.False(t, enemy.Disabled)
		}
		known, err := json.Marshal(p.stand(m))
		require.NoError(t, err)
		p.replaceStored(m, string(known), `{"level":"medium","way":[0],"lineUps":[
			[{"race":"orc","life":9}], [{"race":"elf","life":2},{"race":"elf","life":3}]]}`)
		before := p.ada.Type("/race puzzle:medium")
		require.Len(t, before.Files, 1)
		p.replaceStored(m, `"way":[0]`, `"way":[1]`)
		assert.Equal(t, p.everything(before), p.everything(p.ada.Type("/race puzzle:medium")))
	})
}

func TestARunningLockHasTheSameKeypadWhateverItsCodeAndNeverNamesIt(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		own, other := p.ada.Type("/guess daily:true"), p.bob.Type("/guess daily:true")
		require.NotEqual(t, p.code(own), p.code(other))
		keypad := func(m *message) string { return p.everything(&message{Components: m.Components}) }
		assert.Equal(t, keypad(own), keypad(other))

		hinted := p.ada.Press(own, "Hint")
		review := p.ada.Press(withButton(hinted, "guess:"+gameOf(own)+":review:1"), "it")
		assert.NotContains(t, review.Text(), "Step")
		for _, m := range []*message{own, hinted, review, p.missLock(p.ada, hinted)} {
			assert.NotRegexp(t, `\b`+strings.Join(strings.Split(p.code(own), ""), `\W*`)+`\b`, p.everything(m))
		}
	})
}
