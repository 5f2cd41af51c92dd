package contest

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

const redrawJob, deadlineJob, idleJob = "redraw", "deadline", "idle"

// requestRedraw writes nothing of the match itself.
func requestRedraw(t *engine.Turn, id, place, channel string) {
	t.Request(store.Job{Command: matchName, Subject: id, Name: redrawJob, Server: place, Channel: channel, Due: t.Now.Add(redrawEvery)})
}

func touch(t *engine.Turn, g *game) {
	g.State.Active = t.Now
	g.Schedule(idleJob, t.Now.Add(idleTime))
}

// lapses returns when a match ends if nobody goes on. After a round, that is while its message can still show the ending.
func lapses(g *game, now time.Time) time.Time {
	at, lastEdit := g.State.Active.Add(idleTime), now.Add(g.EditableFor()-lastEditTime)
	if g.State.Round > 0 && lastEdit.Before(at) {
		return lastEdit
	}
	return at
}

// runJob brings the public message up to date.
func (c Contests) runJob(t *engine.Turn, id view.ID) (message *discord.Message, err error) {
	g, err := engine.Load[*match](t, id)
	if err != nil {
		return nil, err
	}
	if next := g.State.Drawn.Add(redrawEvery); t.Now.Before(next) {
		g.Schedule(id.Verb, next)
		return message, nil
	}
	if err := c.catchUp(t, g); err != nil {
		return nil, err
	}
	if id.Verb == idleJob && !g.State.Over() && !g.State.roundIsOpen() {
		g.Schedule(idleJob, lapses(g, t.Now))
	}
	g.State.Drawn = t.Now
	return c.draw(t, g, g.State.Round, false)
}

// beginRound deals it, and posts it as the answer: that token then makes every edit.
func (c Contests) beginRound(t *engine.Turn, g *game) (discord.Reply, error) {
	m := g.State
	puzzle, err := c.puzzle(m.Games[m.Round])
	if err == nil {
		err = c.retire(t, g)
	}
	if err != nil {
		return discord.Reply{}, err
	}
	m.Round, m.Closes, m.Active = m.Round+1, t.Now.Add(roundTime), t.Now
	round := store.Round{RoundKey: roundKey(g, m.Round), Closes: m.Closes, Channel: t.Channel}
	if round.Puzzle, err = puzzle.Deal(t, 0); err != nil {
		return discord.Reply{}, err
	}
	t.Write(store.OpenRound(round))
	g.Schedule(deadlineJob, m.Closes)
	return c.post(t, g)
}

// catchUp does what has come due. Presses call it too, so a match goes on even where no job could edit its message.
func (c Contests) catchUp(t *engine.Turn, g *game) error {
	m := g.State
	if m.roundIsOpen() {
		if err := c.closeIfDone(t, g); err != nil || m.roundIsOpen() {
			return err
		}
	}
	switch {
	case m.Over():
	case len(m.Results) == len(m.Games):
		return end(g, played)
	case !t.Now.Before(lapses(g, t.Now)):
		return end(g, idle)
	}
	return nil
}

func (c Contests) closeIfDone(t *engine.Turn, g *game) error {
	m, key := g.State, roundKey(g, g.State.Round)
	round, err := c.db.Round(t.Context(), key)
	if errors.Is(err, store.ErrNotFound) { // It expired while the bot was away.
		m.Results = append(m.Results, roundResult{})
		return nil
	}
	attempts, attemptsErr := c.db.Attempts(t.Context(), key)
	blocked, blockedErr := c.db.Blocked(t.Context(), t.Place)
	if err = errors.Join(err, attemptsErr, blockedErr); err != nil {
		return err
	}
	attempts = eject(g, attempts, blocked)
	done, playing, waiting := progress(g, attempts)
	if t.Now.Before(m.Closes) && (len(done) == 0 || len(playing)+len(waiting) > 0) {
		return nil
	}
	result, err := c.judge(t, g, key, attempts)
	m.Results = append(m.Results, result)
	if t.Now.Before(m.Closes) {
		m.Closes = t.Now
	}
	if len(attempts) > 0 {
		m.Active = m.Closes
	}
	if m.Round < len(m.Games) {
		g.Schedule(idleJob, lapses(g, t.Now))
	}
	t.Write(store.CloseRound(round))
	return err
}

// eject takes blocked players out of the match, with their points. It returns the others' attempts.
func eject(g *game, attempts []store.Attempt, blocked []string) []store.Attempt {
	m, out := g.State, func(seat int) bool { return slices.Contains(blocked, string(g.User(seat))) }
	for seat := range g.Users() {
		if out(seat) && !slices.Contains(m.Left, seat) {
			m.Left = append(m.Left, seat)
		}
	}
	for i := range m.Results {
		r := &m.Results[i]
		r.Lines, r.Joined = slices.DeleteFunc(r.Lines, func(l line) bool { return out(l.Seat) }), slices.DeleteFunc(r.Joined, out)
	}
	return slices.DeleteFunc(attempts, func(a store.Attempt) bool { return slices.Contains(blocked, a.User) })
}

func progress(g *game, attempts []store.Attempt) (done, playing, waiting []view.User) {
	waiting = expected(g)
	for _, a := range attempts {
		waiting = slices.DeleteFunc(waiting, func(user view.User) bool { return user == view.User(a.User) })
		switch {
		case a.Game == "":
		case a.Score != nil:
			done = append(done, view.User(a.User))
		default:
			playing = append(playing, view.User(a.User))
		}
	}
	return done, playing, waiting
}

// judge ranks the unfinished attempts too, as they stand. It gives latecomers their seats.
func (c Contests) judge(t *engine.Turn, g *game, key store.RoundKey, attempts []store.Attempt) (result roundResult, err error) {
	puzzle, err := c.puzzle(key.Kind)
	if err != nil {
		return result, err
	}
	games := map[int]string{}
	for _, a := range slices.DeleteFunc(attempts, func(a store.Attempt) bool { return a.Game == "" }) {
		outcome := engine.Outcome{Solved: a.Solved}
		if a.Score != nil {
			outcome.Score = *a.Score
			result.Finished++
		} else if outcome, err = puzzle.Outcome(t, a.Game); err != nil {
			return result, err
		}
		seat := join(g, view.User(a.User))
		result.Lines, games[seat] = append(result.Lines, line{seat, outcome.Score, outcome.Solved}), a.Game
	}
	slices.SortStableFunc(result.Lines, func(a, b line) int { return cmp.Compare(a.Score, b.Score) })
	if len(result.Lines) > 0 && result.Lines[0].Solved {
		result.BestGame = games[result.Lines[0].Seat]
	}
	return result, nil
}

func join(g *game, user view.User) (seat int) {
	seat = g.Seat(user)
	g.State.Left = slices.DeleteFunc(g.State.Left, func(left int) bool { return left == seat })
	return seat
}

// end records nothing of a match that one person played: that is practice.
func end(g *game, how string) error {
	m := g.State
	m.Ending = how
	all := totals(m.Results)
	if len(all) < 2 {
		return nil
	}
	bySeat := map[int]int{}
	contested := slices.ContainsFunc(m.Results, func(r roundResult) bool { return r.Finished >= 2 })
	for _, sum := range all {
		g.Award(sum.seat, score.Result{Category: matchName, Won: sum.wins(), Score: new(int64), Effort: sum.points})
		points := sum.solved * pointsForRound
		if sum.wins() {
			points += pointsForMatch
		}
		if contested {
			bySeat[sum.seat] = points
		}
	}
	return g.AwardPoints(bySeat)
}
