package bot

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

func (p *parlor) moveLog(m *message) (lines string, full bool) {
	var stored struct {
		Log struct {
			Lines string
			Full  bool
		}
	}
	require.NoError(p.t, json.Unmarshal([]byte(p.stored(m)), &stored))
	return stored.Log.Lines, stored.Log.Full
}

func TestTheLogHasEachMoveThatCountedWithItsSeatAndTime(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.smallBoard(p.ada)
		p.clock.Advance(1500 * time.Millisecond)
		p.bob.Press(m, "B1")
		p.bob.Press(m, "B1")
		Refused(t, p.bob.Type("/mines mark:E3 open:A3 Z9"), "Z9")
		p.clock.Advance(time.Second)
		p.ada.Type("/mines mark:E3 open:A1")
		lines, _ := p.moveLog(m)
		assert.Equal(t, "0 0 open C3\n1 1500 open B1\n0 2500 mark E3\n0 2500 open A1\n", lines)
	})
}

func TestAFullLogEndsNoGame(t *testing.T) {
	prepare(t, standin.Options{Schema: NoSchema}, func(t *testing.T, p *parlor) {
		m := p.start().ada.Type("/guess digits:500")
		for reply, guesses := m, 0; guesses < 40; guesses++ {
			reply = p.ada.Type("/guess number:" + Middle(reply))
		}
		lines, full := p.moveLog(m)
		assert.True(t, full)
		assert.Equal(t, 32, strings.Count(lines, "\n"))
		Says(t, p.ada.Type("/guess number:"+p.secret(m)), "41 guesses")
	})
}
