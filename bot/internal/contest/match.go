package contest

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

const (
	matchName                 = "match"
	mixed                     = "mixed"
	defaultRounds, mostRounds = 3, 10
)

func (c Contests) matchCommand() engine.Command {
	games := view.Option{Name: "game", Type: view.StringOption, Choices: []view.Choice{{Value: mixed, Label: view.Say("match.mixed")}}}
	for _, game := range c.games {
		games.Choices = append(games.Choices, view.Choice{Value: game.Name, Label: game.Puzzle.Title()})
	}
	return engine.Command{
		Command: view.Command{
			Name:    matchName,
			Options: []view.Option{games, {Name: "rounds", Type: view.IntegerOption}, {Name: "opponent", Type: view.UserOption}},
			Offers:  []view.Button{{ID: view.ID{Command: matchName, Game: view.NoGame, Verb: matchName}, Label: "match.title", Style: view.Blue}},
		},
		InPrivate: view.DailiesButton(),
		Run:       c.runMatch, Press: c.pressMatch, Job: c.runJob, VerbsPerUser: []string{view.Play},
		Categories: []engine.Category{{
			Name: matchName, Ranking: score.Ranking{By: score.MostWins}, Rivals: true,
			Score: func(s score.Standing) []view.Text { return []view.Text{view.Say("match.score", "Count", int(s.Value))} },
			Stats: func(totals score.Totals) [][]view.Text {
				return [][]view.Text{{view.Say("match.stats", "Count", totals.Games, "Wins", totals.Wins)}}
			},
		}},
	}
}

func (c Contests) runMatch(t *engine.Turn) (discord.Reply, error) {
	rounds, opponent := t.Options.Int("rounds", defaultRounds), view.User(t.Options["opponent"])
	switch {
	case rounds < 1 || rounds > mostRounds:
		return discord.Reply{}, view.Refuse("match.refuse.rounds", "Most", mostRounds)
	case opponent == t.User:
		return discord.Reply{}, view.Refuse("match.refuse.self")
	case t.IsBot(opponent):
		return discord.Reply{}, view.Refuse("match.refuse.bot")
	case opponent != "" && t.Place == "":
		return discord.Reply{}, view.Refuse("race.refuse.dm")
	}
	var games []string
	for round := range rounds {
		name := cmp.Or(t.Options["game"], mixed)
		if name == mixed {
			name = c.games[round%len(c.games)].Name
		}
		games = append(games, name)
	}
	if len(t.Options) == 0 {
		duel, err := ownDuel(t)
		if err != nil {
			return discord.Reply{}, err
		}
		if duel != nil {
			return c.showAgain(t, duel)
		}
	}
	return c.open(t, games, opponent)
}

// ownDuel returns the one that a bare /match shows, or nil. The channel's match goes before a challenge that is not accepted.
func ownDuel(t *engine.Turn) (duel *game, err error) {
	duels, err := engine.Parked[*match](t, matchName)
	if len(duels) == 0 {
		return nil, err
	}
	if begun := slices.IndexFunc(duels, func(g *game) bool { return g.State.Round > 0 }); begun >= 0 {
		return duels[begun], nil
	}
	slot, err := engine.SlotOf[*match](t, matchName, engine.Shared)
	if slot.Running() == nil {
		duel = duels[0]
	}
	return duel, err
}

// checkChallenge allows two people one duel at a time in a channel.
func checkChallenge(t *engine.Turn, opponent view.User) error {
	if opponent == "" {
		return nil
	}
	duels, err := engine.Parked[*match](t, matchName)
	if slices.ContainsFunc(duels, func(g *game) bool { return slices.Contains(members(g), opponent) }) {
		return view.Refuse("match.refuse.twice", "User", opponent)
	}
	return err
}

// open posts a challenge, a lobby, or the match that the channel already has.
func (c Contests) open(t *engine.Turn, games []string, opponent view.User) (discord.Reply, error) {
	slot, err := engine.SlotOf[*match](t, matchName, engine.Shared)
	if running := slot.Running(); err == nil && running != nil && opponent == "" {
		if err = c.catchUp(t, running); err == nil && running.State.Ending != idle {
			return c.showAgain(t, running)
		}
	}
	if err = cmp.Or(err, checkChallenge(t, opponent), t.CheckStart()); err != nil {
		return discord.Reply{}, err
	}
	g := engine.Start(t, matchName, &match{Games: games, Duel: opponent != ""})
	if g.State.Duel {
		g.Seat(opponent)
		g.Park()
	} else {
		slot.Put(g)
	}
	touch(t, g)
	return c.post(t, g)
}

func (c Contests) showAgain(t *engine.Turn, g *game) (discord.Reply, error) {
	if err := cmp.Or(c.catchUp(t, g), c.retire(t, g)); err != nil {
		return discord.Reply{}, err
	}
	return c.post(t, g)
}

func (c Contests) post(t *engine.Turn, g *game) (discord.Reply, error) {
	g.KeepMessage()
	g.State.Drawn = t.Now
	message, err := c.draw(t, g, g.State.Round, false)
	return discord.Reply{Send: message}, err
}

// retire takes the controls off the message that a new one is about to replace.
func (c Contests) retire(t *engine.Turn, g *game) error {
	last, err := c.draw(t, g, g.State.Round, true)
	if err != nil {
		return err
	}
	return g.Retire(last, g.State.Drawn.Add(redrawEvery).Sub(t.Now))
}

// redraw shows the truth on the message that was pressed. If that has just changed, a job does, and the user gets the note instead.
func (c Contests) redraw(t *engine.Turn, g *game, note view.Text) (discord.Reply, error) {
	if t.Now.Sub(g.State.Drawn) < redrawEvery && g.EditableFor() > 0 {
		requestRedraw(t, g.ID().Game, t.Place, t.Channel)
		return discord.Reply{Send: render.Note(t.Language, view.Note{Text: note})}, nil
	}
	reply, err := c.post(t, g)
	return discord.Reply{Update: reply.Send}, err
}

func (c Contests) pressMatch(t *engine.Turn, id view.ID) (discord.Reply, error) {
	if id.Verb == matchName {
		return c.runMatch(t)
	}
	var suffix string
	id.Game, suffix, _ = strings.Cut(id.Game, ".")
	number, _ := strconv.Atoi(suffix)
	g, err := engine.Load[*match](t, id)
	if err != nil {
		return discord.Reply{}, err
	}
	m := g.State
	if id.Verb == view.Play && number == m.Round && m.roundIsOpen() && t.Now.Before(m.Closes) {
		return c.play(t, g)
	}
	wasOpen, wasOver := m.roundIsOpen(), m.Over()
	if err := c.catchUp(t, g); err != nil || number < 0 || number > m.Round {
		return discord.Reply{}, cmp.Or[error](err, engine.ErrUnknownControl)
	}
	if wasOpen != m.roundIsOpen() || wasOver != m.Over() {
		requestRedraw(t, g.ID().Game, t.Place, t.Channel)
	}
	switch closed := number > 0 && number <= len(m.Results); {
	case id.Verb == view.OwnPlace && closed:
		return c.ownPlace(t, g, number)
	case id.Verb == view.Watch && closed:
		return c.watch(t, g, number)
	case id.Verb == view.Rematch && m.Over():
		return c.rematch(t, g)
	case number < m.Round:
		old, err := c.draw(t, g, number, true)
		return discord.Reply{Update: old}, err
	case m.Over(), id.Verb == view.Play:
		return c.redraw(t, g, view.Say("match.note.closed"))
	case id.Verb == view.NextRound && closed:
		return c.advance(t, g, m.Closes)
	case id.Verb == view.Join && closed && !m.Duel:
		return c.admit(t, g)
	case number == 0:
		return c.pressLobby(t, g, id.Verb)
	}
	return discord.Reply{}, engine.ErrUnknownControl
}

// advance begins the next round: for the host at once, and for any player once the host has had a minute.
func (c Contests) advance(t *engine.Turn, g *game, since time.Time) (discord.Reply, error) {
	host, forAll := g.User(g.State.Host), since.Add(hostsTime)
	switch {
	case !slices.Contains(members(g), t.User):
		return discord.Reply{}, view.Refuse("match.refuse.outside")
	case t.User != host && host != "" && t.Now.Before(forAll):
		return discord.Reply{}, view.Refuse("match.next.who", "User", host, "Time", forAll)
	}
	return c.beginRound(t, g)
}

// play opens the user's attempt. In an open match that is also how a latecomer joins.
func (c Contests) play(t *engine.Turn, g *game) (discord.Reply, error) {
	m, key := g.State, roundKey(g, g.State.Round)
	puzzle, err := c.puzzle(key.Kind)
	if err = cmp.Or(err, t.CheckBlock()); err != nil {
		return discord.Reply{}, err
	}
	if g.EditableFor() <= 0 {
		return c.showAgain(t, g)
	}
	return puzzle.Enter(t, engine.Entry{Round: engine.Round{ID: key.ID, Number: m.Round, Closes: m.Closes}, Admit: func(attempt string) (string, error) {
		round, roundErr := c.db.Round(t.Context(), key)
		earlier, err := c.db.Attempt(t.Context(), key, string(t.User))
		switch {
		case err != nil || roundErr != nil:
			return "", errors.Join(err, roundErr)
		case earlier.User != "":
			return "", view.Refuse("match.refuse.used")
		}
		t.Write(store.ChangeRound(key), store.BeginAttempt(key, string(t.User), attempt))
		requestRedraw(t, g.ID().Game, t.Place, t.Channel)
		return round.Puzzle, c.checkRoom(t, g, key)
	}})
}

func (c Contests) checkRoom(t *engine.Turn, g *game, key store.RoundKey) error {
	players := members(g)
	switch {
	case slices.Contains(players, t.User):
		return nil
	case g.State.Duel:
		return view.Refuse("match.refuse.outside")
	}
	attempts, err := c.db.Attempts(t.Context(), key)
	latecomers := slices.DeleteFunc(attempts, func(a store.Attempt) bool { return slices.Contains(players, view.User(a.User)) })
	if err == nil && len(players)+len(latecomers) >= mostPlayers {
		return view.Refuse("match.refuse.full", "Most", mostPlayers)
	}
	return err
}

func (c Contests) watch(t *engine.Turn, g *game, number int) (discord.Reply, error) {
	puzzle, err := c.puzzle(g.State.Games[number-1])
	if err != nil {
		return discord.Reply{}, err
	}
	return puzzle.Highlight(t, g.State.Results[number-1].BestGame)
}

func (c Contests) rematch(t *engine.Turn, g *game) (discord.Reply, error) {
	if !g.State.Duel {
		return c.open(t, g.State.Games, "")
	}
	others := slices.DeleteFunc(members(g), func(user view.User) bool { return user == t.User })
	if len(others) != 1 || len(members(g)) != 2 {
		return discord.Reply{}, view.Refuse("match.refuse.outside")
	}
	return c.open(t, g.State.Games, others[0])
}
