package match

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/parlorbot/parlor/internal/view"
)

var noon = time.Date(2026, time.March, 2, 12, 0, 0, 0, time.UTC)

// matchAt returns a match of two rounds, of which so many have begun and closed. It was last active at noon.
func matchAt(begun, closed int) *state {
	return &state{
		terms: terms{Puzzles: []string{"board", "lock"}, Level: view.Easy},
		Round: begun, Results: make([]roundResult, closed), Active: noon,
	}
}

func TestOnlyTheLastRoundOfAValidMatchCanBeOpen(t *testing.T) {
	for _, s := range []*state{matchAt(0, 0), matchAt(1, 0), matchAt(2, 1), matchAt(2, 2)} {
		assert.True(t, s.Valid(), "%+v", s)
	}
	for _, s := range []*state{nil, {}, matchAt(2, 0), matchAt(1, 2), matchAt(3, 3)} {
		assert.False(t, s.Valid(), "%+v", s)
	}
}

func TestOnlyALobbyCanBeReplacedAndOnlyAfterTenMinutes(t *testing.T) {
	later := noon.Add(10 * time.Minute)
	assert.True(t, matchAt(0, 0).isIdleLobby(later))
	assert.False(t, matchAt(0, 0).isIdleLobby(later.Add(-time.Second)))
	assert.False(t, matchAt(1, 1).isIdleLobby(later))
	assert.False(t, (&state{Challenge: true}).isIdleLobby(later))
}

func TestWhenAMatchEndsByItself(t *testing.T) {
	const day = 24 * time.Hour
	planned, ended := matchAt(0, 0), matchAt(0, 0)
	planned.At, ended.Ending = noon.Add(7*day), calledOff
	for name, test := range map[string]struct {
		match           *state
		after, editable time.Duration
		ending          string
	}{
		"a lobby within its day":      {matchAt(0, 0), day - time.Second, 0, ""},
		"a lobby after its day":       {matchAt(0, 0), day, 0, idle},
		"a planned lobby":             {planned, 2 * day, 0, ""},
		"a lobby that has ended":      {ended, day, 0, calledOff},
		"an open round":               {matchAt(2, 1), day, 0, ""},
		"the last round has closed":   {matchAt(2, 2), 0, day, played},
		"within ten idle minutes":     {matchAt(1, 1), 10*time.Minute - time.Second, day, ""},
		"after ten idle minutes":      {matchAt(1, 1), 10 * time.Minute, day, idle},
		"before its last edit is due": {matchAt(1, 1), 44 * time.Second, time.Minute, ""},
		"when its last edit is due":   {matchAt(1, 1), 45 * time.Second, time.Minute, idle},
	} {
		test.match.endIfDue(noon.Add(test.after), noon.Add(test.editable))
		assert.Equal(t, test.ending, test.match.Ending, name)
	}
}

func TestARoundClosesNoLaterThanItsDeadlineAndIsActivityOnlyIfPlayed(t *testing.T) {
	deadline, early := noon.Add(5*time.Minute), noon.Add(time.Minute)
	s := matchAt(1, 0)
	s.Closes, s.Closing = deadline, true
	s.closeRound(resultOf(1), early)
	assert.Equal(t, early, s.Closes)
	assert.Equal(t, early, s.Active)
	assert.False(t, s.Closing)
	assert.True(t, s.Results[0].OnlySolvers)

	s = matchAt(1, 0)
	s.Closes, s.Level = deadline, ""
	s.closeRound(roundResult{}, deadline.Add(time.Hour))
	assert.Equal(t, deadline, s.Closes)
	assert.Equal(t, noon, s.Active)
	assert.False(t, s.Results[0].OnlySolvers, "a match from before the stars keeps its rules")
}

func TestAnEndIsUnseenUntilItIsDrawnOrOld(t *testing.T) {
	s := state{Ending: played, Closes: noon, Drawn: noon.Add(-time.Second)}
	assert.True(t, s.endedUnseen(noon.Add(10*time.Minute-time.Second)))
	assert.False(t, s.endedUnseen(noon.Add(10*time.Minute)))
	assert.False(t, (&state{Ending: played, Closes: noon, Drawn: noon}).endedUnseen(noon))
	assert.False(t, (&state{Ending: idle, Closes: noon}).endedUnseen(noon))
}
