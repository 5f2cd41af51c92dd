package bot

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/matchup"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

const (
	opponentSeat  = 1
	challengeLife = 24 * time.Hour
)

// A challenge is a duel's terms. Its Plan fills up: first the challenger's squad, then the other.
type challenge struct {
	Plan     matchup.Plan  `json:"plan"`
	Lapses   time.Time     `json:"lapses"`
	Declined bool          `json:"declined,omitempty"`
	Taken    racewars.Side `json:"taken"`           // by the opponent
	Chose    bool          `json:"chose,omitempty"` // they chose it from two
	// What a refused form held, for Try again: it would not fit a custom id.
	TypedName  string `json:"typed_name,omitempty"`
	TypedSquad string `json:"typed_squad,omitempty"`
}

func (c *challenge) intact() bool {
	first, second := c.Plan.Squads[racewars.First], c.Plan.Squads[racewars.Second]
	return !noSide(c.Taken) && (first == nil || second == nil || racewars.Pairing{Squads: [2]racewars.Squad{*first, *second}}.Check() == nil)
}

var duelControls = map[string]control[*battle]{
	view.Muster: func(t *turn, s *raceSession, _ view.ID) (discord.Reply, error) { return askSquad(t, s, racewars.First) },
	view.Accept: func(t *turn, s *raceSession, _ view.ID) (discord.Reply, error) {
		return askSquad(t, s, racewars.Second)
	},
	view.SubmitSquad: submitSquad,
	view.TakeSide:    takeSide,
	view.Decline:     decline,
}

func issueChallenge(t *turn, plan matchup.Plan, opponent string) (discord.Reply, error) {
	switch {
	case opponent == t.in.User:
		return discord.Reply{}, view.Refuse("race.refuse.self")
	case t.in.Bots[opponent]:
		return discord.Reply{}, view.Refuse("race.refuse.bot")
	case t.in.Server == "":
		return discord.Reply{}, view.Refuse("race.refuse.dm")
	}
	s := newSession(t, raceKind, false, &battle{Challenge: &challenge{Plan: plan, Lapses: t.now.Add(challengeLife).UTC(), Taken: racewars.Second}})
	s.seat(opponent)
	if err := s.create(t); err != nil {
		return discord.Reply{}, err
	}
	if plan.Squads[racewars.First] == nil {
		return askSquad(t, s, racewars.First)
	}
	return discord.Reply{Post: drawChallenge(s)}, nil
}

// mayAnswer refuses all but the one person whose turn it is to act for a side, and them after once.
func mayAnswer(t *turn, s *raceSession, side racewars.Side) error {
	c := s.State.Challenge
	issued := c.Plan.Squads[racewars.First] != nil
	switch actor := s.user([2]int{starterSeat, opponentSeat}[side]); {
	case actor != t.user():
		return view.Refuse("race.refuse.not_yours", "User", actor)
	case s.State.Match != nil:
		return view.Note{Text: view.Say("race.refuse.answered"), Buttons: watchButton(s)}
	case c.Declined:
		return view.Refuse("race.refuse.answered")
	case !t.now.Before(c.Lapses):
		return view.Refuse("race.refuse.lapsed")
	case side == racewars.First && issued:
		return view.Refuse("race.refuse.issued")
	case side == racewars.Second && !issued:
		return errUnknownControl
	}
	return nil
}

func askSquad(t *turn, s *raceSession, side racewars.Side) (discord.Reply, error) {
	if err := mayAnswer(t, s, side); err != nil {
		return discord.Reply{}, err
	}
	c, free := s.State.Challenge, racewars.Races()
	if other := c.Plan.Squads[side.Other()]; other != nil {
		free = matchup.FreeRaces(*other)
	}
	return t.form(view.Form{ID: s.id().To(view.SubmitSquad, strconv.Itoa(int(side))), Title: view.Say("race.form.title"), Fields: []view.Field{
		{
			Name: view.SquadField, Label: view.Say("race.form.squad", "Budget", racewars.Budget), Value: c.TypedSquad, MaxLength: matchup.MaxSquad,
			Help: view.Say("race.form.squad.help", "Races", view.RaceNames(free), "Race", view.RaceName(free[0])),
		},
		{Name: view.NameField, Label: view.Say("race.form.name"), Value: cmp.Or(c.TypedName, c.Plan.Names[side]), MaxLength: matchup.MaxName, Optional: true},
	}})
}

func submitSquad(t *turn, s *raceSession, id view.ID) (discord.Reply, error) {
	side, err := sideOf(id)
	if err == nil {
		err = mayAnswer(t, s, side)
	}
	c := s.State.Challenge
	if err != nil || c.Plan.Squads[side] != nil {
		return discord.Reply{}, cmp.Or[error](err, errUnknownControl)
	}
	c.TypedName, c.TypedSquad = t.in.Values[view.NameField], t.in.Values[view.SquadField]
	plan, err := c.Plan.With(side, c.TypedName, c.TypedSquad)
	if note, refused := errors.AsType[view.Note](err); refused {
		// A modal cannot answer a modal, so a button reopens it.
		note.Buttons = []view.Button{{ID: id.To([2]string{view.Muster, view.Accept}[side]), Label: "race.try_again", Style: view.Blue}}
		if err := t.save(s.encode(t)); err != nil {
			return discord.Reply{}, err
		}
		return discord.Reply{}, note
	}
	c.Plan, c.TypedName, c.TypedSquad = plan, "", ""
	if side == racewars.Second {
		return beginDuel(t, s)
	}
	return discord.Reply{Post: drawChallenge(s)}, t.save(s.encode(t))
}

func takeSide(t *turn, s *raceSession, id view.ID) (discord.Reply, error) {
	side, err := sideOf(id)
	if err == nil {
		err = mayAnswer(t, s, racewars.Second)
	}
	c := s.State.Challenge
	if err != nil || c.Plan.Squads[racewars.Second] == nil {
		return discord.Reply{}, cmp.Or[error](err, errUnknownControl)
	}
	c.Taken, c.Chose = side, true
	return beginDuel(t, s)
}

func beginDuel(t *turn, s *raceSession) (discord.Reply, error) {
	reply, err := lineUp(t, s, s.State.Challenge.Plan.Arrange(t.random))
	if err != nil {
		return reply, err
	}
	return reply, t.save(s.encode(t))
}

func decline(t *turn, s *raceSession, _ view.ID) (discord.Reply, error) {
	if err := mayAnswer(t, s, racewars.Second); err != nil {
		return discord.Reply{}, err
	}
	s.State.Challenge.Declined = true
	return discord.Reply{Update: drawChallenge(s)}, t.save(s.encode(t))
}

func drawChallenge(s *raceSession) *discord.Message {
	c := s.State.Challenge
	first, second := c.Plan.Squads[racewars.First], c.Plan.Squads[racewars.Second]
	shown := view.Challenge{
		ID: s.id(), Challenger: s.user(starterSeat), Opponent: s.user(opponentSeat),
		Ghosts: c.Plan.Ghosts, Seeded: c.Plan.Seed != nil, Lapses: c.Lapses, Declined: c.Declined,
		Free: matchup.FreeRaces(*first), Taken: slices.DeleteFunc(racewars.Races(), func(race racewars.Race) bool { return !first.Has(race) }),
	}
	if second != nil {
		shown.Both = &racewars.Pairing{Squads: [2]racewars.Squad{*first, *second}}
	}
	return render.Challenge(s.Language, shown)
}
