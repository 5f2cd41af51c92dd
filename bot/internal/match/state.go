package match

import (
	"time"

	"github.com/parlorbot/parlor/internal/view"
)

const (
	mostPlayers = 200
	// A round can be brought to a close this long ahead.
	lastCall = 30 * time.Second
	// The others wait this long for the host.
	hostsTime = time.Minute
	// After idleTime a match ends, and anybody may replace a lobby. Left alone, a lobby stays for lobbyTime.
	idleTime, lobbyTime = 10 * time.Minute, 24 * time.Hour
	// An idle match ends this long before its message can no longer be edited, if that is sooner.
	lastEditTime = 15 * time.Second

	opponentSeat = 1
)

// How a match ended.
const (
	played    = "played"
	idle      = "idle"
	calledOff = "called_off"
	declined  = "declined"
	replaced  = "replaced"
	stopped   = "stopped" // by its host or a moderator, after it had begun
)

// state is what is stored of a match. The attempts at its open round are stored apart,
// so that they never wait for each other.
type state struct {
	terms
	// At is when a planned match is due. Once it has taken the channel, At is zero and it is Announced.
	At        time.Time `json:"at,omitzero"`
	Announced bool      `json:"announced,omitempty"`
	// A Challenge is for its first two seats alone.
	Challenge bool  `json:"duel,omitempty"`
	Host      int   `json:"host,omitempty"`
	Left      []int `json:"left,omitempty"` // the seats that have left
	// Admitted counts the members who came during the open round, and so are among its latecomers too.
	Admitted int `json:"admitted,omitempty"`
	// Round is the last that began, from 1. It is open while it has no result.
	Round  int       `json:"round,omitempty"`
	Closes time.Time `json:"closes,omitzero"` // or when it did
	// Closing says that the open round is in its last seconds.
	Closing bool          `json:"closing,omitempty"`
	Results []roundResult `json:"results,omitempty"`
	Active  time.Time     `json:"active"` // when somebody last played or pressed
	Drawn   time.Time     `json:"drawn"`
	Ending  string        `json:"ending,omitempty"`
}

func (s *state) Valid() bool {
	if s == nil || len(s.Puzzles) == 0 || s.Round > len(s.Puzzles) {
		return false
	}
	return len(s.Results) == s.Round || len(s.Results) == s.Round-1
}

func (s *state) Over() bool { return s.Ending != "" }

func (s *state) endingText() view.Text { return view.Say("match.ended." + s.Ending) }

func (s *state) roundIsOpen() bool { return len(s.Results) < s.Round }

func (s *state) isPlanned() bool { return !s.At.IsZero() }

func (s *state) isIdleLobby(now time.Time) bool {
	return s.Round == 0 && !s.Challenge && !now.Before(s.Active.Add(idleTime))
}

// endedUnseen reports whether its last round has been played, and no message has shown that yet.
func (s *state) endedUnseen(now time.Time) bool {
	return s.Ending == played && s.Drawn.Before(s.Closes) && now.Before(s.Closes.Add(idleTime))
}

func (s *state) closeRound(result roundResult, now time.Time) {
	result.OnlySolvers = s.Level != ""
	s.Results, s.Closing, s.Admitted = append(s.Results, result), false, 0
	if now.Before(s.Closes) {
		s.Closes = now
	}
	if len(result.Lines) > 0 {
		s.Active = s.Closes
	}
}

// lapses returns when the match ends if nobody goes on. After a round, that is while its message can still show it.
func (s *state) lapses(editableUntil time.Time) time.Time {
	if s.Round == 0 {
		return s.Active.Add(lobbyTime)
	}
	idleUntil, lastEdit := s.Active.Add(idleTime), editableUntil.Add(-lastEditTime)
	if lastEdit.Before(idleUntil) {
		return lastEdit
	}
	return idleUntil
}

func (s *state) endIfDue(now, editableUntil time.Time) {
	switch {
	case s.Over(), s.roundIsOpen(), s.isPlanned():
	case len(s.Results) == len(s.Puzzles):
		s.Ending = played
	case !now.Before(s.lapses(editableUntil)):
		s.Ending = idle
	}
}
