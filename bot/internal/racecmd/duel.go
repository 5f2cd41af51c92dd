package racecmd

import (
	"cmp"
	"errors"
	"strconv"
	"time"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/matchup"
	"github.com/parlorbot/parlor/internal/view"
)

const (
	opponentSeat  = 1
	challengeLife = 24 * time.Hour
)

var duelControls = map[string]func(*engine.Turn, *game, view.ID) (discord.Reply, error){
	view.Muster: func(t *engine.Turn, g *game, _ view.ID) (discord.Reply, error) { return askSquad(t, g, racewars.First) },
	view.Accept: func(t *engine.Turn, g *game, _ view.ID) (discord.Reply, error) {
		return askSquad(t, g, racewars.Second)
	},
	view.SubmitSquad: submitSquad,
	view.TakeSide:    takeSide,
	view.Decline:     decline,
}

func issueChallenge(t *engine.Turn, plan matchup.Plan, opponent view.User) (discord.Reply, error) {
	switch {
	case opponent == t.User:
		return discord.Reply{}, view.Refuse("race.refuse.self")
	case t.IsBot(opponent):
		return discord.Reply{}, view.Refuse("race.refuse.bot")
	case t.Server == "":
		return discord.Reply{}, view.Refuse("race.refuse.dm")
	}
	g := engine.Start(t, name, &state{Challenge: &challenge{Terms: terms(plan), Lapses: t.Now.Add(challengeLife), Taken: racewars.Second}})
	g.Seat(opponent)
	if plan.Squads[racewars.First] == nil {
		return askSquad(t, g, racewars.First)
	}
	return discord.Reply{Post: drawChallenge(g)}, nil
}

// mayAnswer lets only the person who commands a side answer for it, and only once.
func mayAnswer(t *engine.Turn, g *game, side racewars.Side) error {
	c := g.State.Challenge
	issued := c.Terms.Squads[racewars.First] != nil
	switch actor := g.User([2]int{engine.StarterSeat, opponentSeat}[side]); {
	case actor != t.User:
		return view.Refuse("race.refuse.not_yours", "User", actor)
	case g.State.Battle != nil:
		return view.Note{Text: view.Say("race.refuse.answered"), Buttons: watchButton(g)}
	case c.Declined:
		return view.Refuse("race.refuse.answered")
	case !t.Now.Before(c.Lapses):
		return view.Refuse("race.refuse.lapsed")
	case side == racewars.First && issued:
		return view.Refuse("race.refuse.issued")
	case side == racewars.Second && !issued:
		return engine.ErrUnknownControl
	}
	return nil
}

func askSquad(t *engine.Turn, g *game, side racewars.Side) (discord.Reply, error) {
	if err := mayAnswer(t, g, side); err != nil {
		return discord.Reply{}, err
	}
	c, free := g.State.Challenge, racewars.Races()
	if other := c.Terms.Squads[side.Other()]; other != nil {
		free = matchup.FreeRaces(*other)
	}
	return t.Form(view.Form{ID: g.ID().To(view.SubmitSquad, strconv.Itoa(int(side))), Title: view.Say("race.form.title"), Fields: []view.Field{
		{
			Name: view.SquadField, Label: view.Say("race.form.squad", "Budget", racewars.Budget), Value: c.TypedSquad, MaxLength: matchup.MaxSquad,
			Help: view.Say("race.form.squad.help", "Races", view.RaceNames(free), "Race", view.RaceName(free[0])),
		},
		{Name: view.NameField, Label: view.Say("race.form.name"), Value: cmp.Or(c.TypedName, c.Terms.Names[side]), MaxLength: matchup.MaxName, Optional: true},
	}}), nil
}

func submitSquad(t *engine.Turn, g *game, id view.ID) (discord.Reply, error) {
	side, err := sideOf(id)
	if err == nil {
		err = mayAnswer(t, g, side)
	}
	c := g.State.Challenge
	if err != nil || c.Terms.Squads[side] != nil {
		return discord.Reply{}, cmp.Or[error](err, engine.ErrUnknownControl)
	}
	c.TypedName, c.TypedSquad = t.Options[view.NameField], t.Options[view.SquadField]
	plan, err := matchup.Plan(c.Terms).With(side, c.TypedName, c.TypedSquad)
	if note, refused := errors.AsType[view.Note](err); refused {
		// A modal cannot answer a modal, so a button reopens it.
		note.Buttons = []view.Button{{ID: id.To([2]string{view.Muster, view.Accept}[side]), Label: "race.try_again", Style: view.Blue}}
		return t.Decline(note), nil
	}
	c.Terms, c.TypedName, c.TypedSquad = terms(plan), "", ""
	if side == racewars.Second {
		return beginDuel(t, g)
	}
	return discord.Reply{Post: drawChallenge(g)}, nil
}

func takeSide(t *engine.Turn, g *game, id view.ID) (discord.Reply, error) {
	side, err := sideOf(id)
	if err == nil {
		err = mayAnswer(t, g, racewars.Second)
	}
	c := g.State.Challenge
	if err != nil || c.Terms.Squads[racewars.Second] == nil {
		return discord.Reply{}, cmp.Or[error](err, engine.ErrUnknownControl)
	}
	c.Taken, c.Chose = side, true
	return beginDuel(t, g)
}

func beginDuel(t *engine.Turn, g *game) (discord.Reply, error) {
	match, err := arrange(t, matchup.Plan(g.State.Challenge.Terms))
	if err != nil {
		return discord.Reply{}, err
	}
	return discord.Reply{Post: lineUp(t, g, match)}, nil
}

func decline(t *engine.Turn, g *game, _ view.ID) (discord.Reply, error) {
	if err := mayAnswer(t, g, racewars.Second); err != nil {
		return discord.Reply{}, err
	}
	g.State.Challenge.Declined = true
	return discord.Reply{Update: drawChallenge(g)}, nil
}
