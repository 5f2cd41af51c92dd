package racecmd

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/matchup"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

const (
	opponentSeat  = 1
	challengeLife = 24 * time.Hour
	// longestShow is how long a token must last for a battle to play on it.
	longestShow = 3 * time.Minute
)

var duelControls = map[string]func(*engine.Turn, *game, view.ID) (discord.Reply, error){
	view.Muster: func(t *engine.Turn, g *game, _ view.ID) (discord.Reply, error) { return askSquad(t, g, racewars.First) },
	view.Accept: func(t *engine.Turn, g *game, _ view.ID) (discord.Reply, error) {
		return askSquad(t, g, racewars.Second)
	},
	view.SubmitSquad: submitSquad,
	view.TakeSide:    takeSide,
	view.Decline:     decline,
	view.Withdraw:    withdraw,
}

func issueChallenge(t *engine.Turn, plan matchup.Plan, opponent view.User) (discord.Reply, error) {
	switch {
	case opponent == t.User:
		return discord.Reply{}, view.Refuse("race.refuse.self")
	case t.IsBot(opponent):
		return discord.Reply{}, view.Refuse("race.refuse.bot")
	case t.Place == "":
		return discord.Reply{}, view.Refuse("race.refuse.dm")
	}
	if plan.Squads == [2]*racewars.Squad{} {
		dealt, err := arrange(t, plan)
		if err != nil {
			return discord.Reply{}, err
		}
		plan.Squads = [2]*racewars.Squad{&dealt.Squads[racewars.First], &dealt.Squads[racewars.Second]}
	}
	g := engine.Start(t, name, &state{Challenge: &challenge{Terms: terms(plan), Lapses: t.Now.Add(challengeLife), Taken: racewars.Second}})
	g.Seat(opponent)
	if plan.Squads[racewars.First] == nil {
		return askSquad(t, g, racewars.First)
	}
	return postChallenge(t, g)
}

func postChallenge(t *engine.Turn, g *game) (discord.Reply, error) {
	c := g.State.Challenge
	if c.Terms.Squads[racewars.Second] != nil {
		match, err := arrange(t, matchup.Plan(c.Terms))
		if err != nil {
			return discord.Reply{}, err
		}
		c.Lopsided = match.Lopsided()
	}
	return discord.Reply{Send: drawChallenge(t, g)}, nil
}

// challengeAgain offers both squads again, or else the presser's own.
func challengeAgain(t *engine.Turn, g *game) (discord.Reply, error) {
	c, b := g.State.Challenge, g.State.Battle
	own, opponent := c.Taken.Other(), g.User(opponentSeat)
	if t.User == opponent {
		own, opponent = c.Taken, g.User(engine.StarterSeat)
	}
	if !directs(t, g) || opponent == "" {
		return discord.Reply{}, view.Refuse("race.refuse.rematch")
	}
	plan := matchup.Plan{Squads: [2]*racewars.Squad{new(b.Squads[own])}, Ghosts: b.Ghosts}
	if c.Chose {
		plan.Squads = c.Terms.Squads
	}
	return issueChallenge(t, plan, opponent)
}

func isOpen(t *engine.Turn, g *game) bool { return closedBy(t, g) == "" }

func closedBy(t *engine.Turn, g *game) view.Closing {
	switch c := g.State.Challenge; {
	case g.State.Battle != nil:
		return view.Accepted
	case c.Declined:
		return view.Declined
	case c.Withdrawn, slices.Contains(directors(g), ""):
		return view.Withdrawn
	case !t.Now.Before(c.Lapses):
		return view.Lapsed
	}
	return ""
}

// showClosed answers a control of a challenge that is no longer open.
func showClosed(t *engine.Turn, g *game) (discord.Reply, error) {
	if g.State.Challenge.InPlace && !t.OnPrivateMessage() {
		return discord.Reply{Update: drawPublic(t, g)}, nil
	}
	return discord.Reply{Update: drawChallenge(t, g)}, nil
}

// mayAnswer lets only the person who commands a side answer for it, and only once.
func mayAnswer(t *engine.Turn, g *game, side racewars.Side) error {
	issued := g.State.Challenge.Terms.Squads[racewars.First] != nil
	switch actor := directors(g)[side]; {
	case actor != t.User:
		return view.Refuse("race.refuse.not_yours", "User", actor)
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
		return refuseSquad(t, g, side, note), nil
	}
	c.Terms, c.TypedName, c.TypedSquad = terms(plan), "", ""
	if side == racewars.Second {
		return beginDuel(t, g)
	}
	return postChallenge(t, g)
}

// refuseSquad offers a button that opens the form again, since a modal cannot answer a modal.
func refuseSquad(t *engine.Turn, g *game, side racewars.Side, why view.Note) discord.Reply {
	reply := t.Decline(view.Note{
		Text:    view.Say("form.refused", "Reason", why.Text),
		Buttons: []view.Button{{ID: g.ID().To([2]string{view.Muster, view.Accept}[side]), Label: "try_again", Style: view.Blue}},
	})
	// The next try comes from this note, so only this token can turn the challenge into the battle.
	if side == racewars.Second && !t.OnPrivateMessage() {
		g.KeepMessage()
		reply.Update = drawChallenge(t, g)
	}
	return reply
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

// beginDuel turns the challenge into the line-up, if any token still can, and tells the challenger.
func beginDuel(t *engine.Turn, g *game) (discord.Reply, error) {
	c := g.State.Challenge
	match, err := arrange(t, matchup.Plan(c.Terms))
	if err != nil {
		return discord.Reply{}, err
	}
	lineUp(t, g, match)
	c.Lopsided = match.Lopsided()
	reply := discord.Reply{Send: render.Acceptance(g.Language(), g.User(engine.StarterSeat), t.User)}
	switch {
	case !t.OnPrivateMessage():
		g.KeepMessage()
		reply.Update = drawPublic(t, g)
	case g.EditableFor() > longestShow:
		g.Schedule(redrawJob, t.Now)
	default:
		return post(t, g), nil
	}
	c.InPlace = true
	return reply, nil
}

func decline(t *engine.Turn, g *game, _ view.ID) (discord.Reply, error) {
	if err := mayAnswer(t, g, racewars.Second); err != nil {
		return discord.Reply{}, err
	}
	g.State.Challenge.Declined = true
	return showClosed(t, g)
}

func withdraw(t *engine.Turn, g *game, _ view.ID) (discord.Reply, error) {
	if challenger := g.User(engine.StarterSeat); challenger != t.User {
		return discord.Reply{}, view.Refuse("race.refuse.withdraw", "User", challenger)
	}
	g.State.Challenge.Withdrawn = true
	return showClosed(t, g)
}
