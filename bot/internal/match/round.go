package match

import (
	"errors"
	"slices"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
)

// markActive starts a lobby's idle time anew.
func markActive(r *router.Request, g *game) {
	g.State.Active = r.Now
	g.Schedule(idleJob, r.Now.Add(lobbyTime))
}

// beginRound deals the next round, and sends it as a message of its own.
func (m *matches) beginRound(r *router.Request, g *game) (discord.Reply, error) {
	s := g.State
	if err := m.retire(r, g); err != nil {
		return discord.Reply{}, err
	}
	dealt, err := m.puzzles[s.Puzzles[s.Round]].Deal(r.Turn, s.level())
	if err != nil {
		return discord.Reply{}, err
	}
	s.Round, s.Closes, s.Active = s.Round+1, r.Now.Add(s.roundTime()), r.Now
	key := roundID{g.ID(), s.Round}.key()
	r.Write(store.OpenRound(store.Round{RoundKey: key, Puzzle: session.Encode(dealt), Closes: s.Closes}))
	g.Schedule(deadlineJob, s.Closes)
	return m.sendOn(r, g)
}

// catchUp does what has come due. Presses call it too, so a match goes on even where no job could edit its message.
func (m *matches) catchUp(r *router.Request, g *game) error {
	s := g.State
	if s.Over() {
		return nil
	}
	blocked, err := m.records.Blocked(r.Context(), g.Place())
	if err != nil {
		return err
	}
	for seat, user := range g.Players() {
		if slices.Contains(blocked, user) {
			s.eject(seat, g.Players())
		}
	}
	if s.roundIsOpen() {
		if err := m.closeIfDone(r, g, blocked); err != nil {
			return err
		}
	}
	s.endIfDue(r.Now, g.Editable)
	return nil
}

func (m *matches) closeIfDone(r *router.Request, g *game, blocked []string) error {
	s := g.State
	key := roundID{g.ID(), s.Round}.key()
	round, err := m.db.Round(r.Context(), key, "")
	if errors.Is(err, store.ErrNotFound) { // It expired while the bot was away.
		s.closeRound(roundResult{}, r.Now)
		return nil
	}
	attempts, attemptsErr := m.db.Attempts(r.Context(), key)
	if err = errors.Join(err, attemptsErr); err != nil {
		return err
	}
	attempts = slices.DeleteFunc(attempts, func(a store.Attempt) bool { return slices.Contains(blocked, a.User) })
	p := progressOf(expected(g), attempts)
	most, reached := p.mostSolved()
	if reached && !s.Closing {
		closeBy(r, g, most.Add(lastCall))
	}
	if r.Now.Before(s.Closes) && !p.allDone() {
		return nil
	}
	result, err := m.judge(r, g, attempts)
	s.closeRound(result, r.Now)
	if s.Round < len(s.Puzzles) {
		g.Schedule(idleJob, s.lapses(g.Editable))
	}
	r.Write(store.CloseRound(round))
	return err
}

// judge ranks the attempts, the unfinished ones as they stand. It gives latecomers their seats.
func (m *matches) judge(r *router.Request, g *game, attempts []store.Attempt) (result roundResult, err error) {
	var unfinished []string
	for _, a := range attempts {
		if a.Score == nil {
			unfinished = append(unfinished, a.Game)
		}
	}
	games, err := r.Peek(m.db.Games(r.Context(), unfinished))
	standing := map[string]session.Outcome{}
	for _, attempt := range games {
		standing[attempt.ID()] = attempt.Outcomes()[0]
	}
	for _, a := range attempts {
		if a.Game == "" {
			continue
		}
		l := line{Seat: g.Seat(a.User), Score: score.Worst}
		g.State.readmit(l.Seat)
		if outcome, running := standing[a.Game]; running {
			l.Score, l.Solved = *outcome.Score, outcome.Won
		} else if a.Score != nil {
			l.Score, l.Solved = *a.Score, a.Solved
		}
		result.add(l, a.Game)
	}
	return result, err
}
