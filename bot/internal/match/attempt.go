package match

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

// A roundID names one round of one match. As text, it is the id of the owner of that round's attempts.
type roundID struct {
	match  string
	number int
}

func roundOf(attempt *session.Game) roundID {
	match, number, _ := strings.Cut(attempt.Owner().ID, ":")
	id := roundID{match: match}
	id.number, _ = strconv.Atoi(number)
	return id
}

func (id roundID) String() string { return id.match + ":" + strconv.Itoa(id.number) }

// key is where the round's puzzle and attempts are stored.
func (id roundID) key() store.RoundKey { return store.RoundKey{Kind: name, ID: id.String()} }

// play opens the user's attempt. In a match that is no challenge, that is also how a latecomer joins.
func (m *matches) play(r *router.Request, g *game) (discord.Reply, error) {
	if err := r.CheckBlock(); err != nil {
		return discord.Reply{}, err
	}
	if g.EditableFor() <= 0 {
		return m.showAgain(r, g)
	}
	id := roundID{g.ID(), g.State.Round}
	round, err := m.db.Round(r.Context(), id.key(), string(r.User))
	switch {
	case err != nil:
		return discord.Reply{}, err
	case round.Own.Game != "":
		return r.ResumeAttempt(round.Own.Game, nil)
	case round.Own.User != "": // They have had Parlor forget them, and their game with that.
		return discord.Reply{}, view.Refuse("match.refuse.used")
	}
	if err := takeSeat(r, g, round); err != nil {
		return discord.Reply{}, err
	}
	r.Write(store.ChangeRound(id.key()), store.BeginAttempt(id.key(), string(r.User), r.ID, round.Closes))
	requestUpdate(r.Turn, g.ID(), g.Place(), r.Channel)
	puzzle, owner := m.puzzles[g.State.Puzzles[id.number-1]], session.Owner{Kind: name, ID: id.String()}
	return r.BeginAttempt(puzzle, round.Puzzle, owner, view.Attempt{Number: id.number})
}

// takeSeat counts a latecomer in the round's own row. So the limit holds however many press at once.
func takeSeat(r *router.Request, g *game, round store.Round) error {
	players := members(g)
	if err := g.State.checkRoom(r.User, players, round.Latecomers); err != nil {
		return err
	}
	if !slices.Contains(players, r.User) {
		r.Write(store.AddLatecomer(round.RoundKey, g.State.seatsForLatecomers(players)))
	}
	return nil
}

// Describe gives an attempt whose round has closed its player's rank and the way on,
// since the round's own message is off the screen by then.
func (m *matches) Describe(r *router.Request, attempt *session.Game) (view.Attempt, error) {
	id := roundOf(attempt)
	described := view.Attempt{Number: id.number, Buttons: []view.Button{ownRankButton(id)}}
	round, err := m.db.Round(r.Context(), id.key(), "")
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return described, err
	}
	if !round.Closed && r.Now.Before(round.Closes) {
		described.Sealed, described.Notes = true, []view.Text{view.Say("match.own.open", "Time", round.Closes)}
		return described, nil
	}
	described.Closed = true
	games, err := r.Peek(m.db.Games(r.Context(), []string{id.match}))
	if len(games) == 0 {
		described.Buttons = []view.Button{view.MatchButton()}
		return described, err
	}
	text, buttons := m.ownRank(router.GameOf[*state](r, games[0]), id.number, r.User)
	described.Notes, described.Buttons = []view.Text{text}, buttons
	return described, nil
}

// Hear notes each attempt that has ended. The round's close takes the others as they then stand.
func (m *matches) Hear(t *session.Turn, reports []session.Report) error {
	for _, report := range reports {
		g, outcome := report.Game, report.Outcomes[0]
		if outcome.Unfinished {
			continue
		}
		id, user := roundOf(g), g.Player(session.StarterSeat)
		t.Write(store.ChangeRound(id.key()), store.FinishAttempt(id.key(), user, *outcome.Score, outcome.Won))
		requestUpdate(t, id.match, g.Place(), cmp.Or(g.Channel(), t.Channel))
	}
	return nil
}

// Share implements router.Contest. An attempt at a match has no such button.
func (m *matches) Share(*router.Request, *session.Game) (discord.Reply, error) {
	return discord.Reply{}, router.ErrUnknownControl
}
