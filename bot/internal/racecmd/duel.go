package racecmd

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/matchup"
	"github.com/parlorbot/parlor/internal/view"
)

const (
	opponentSeat  = 1
	challengeLife = 24 * time.Hour
	// longestShow is the most that a battle takes to play. A token that expires sooner could not show all of it.
	longestShow = 3 * time.Minute
)

var duelControls = map[string]func(*router.Request, *game, view.ID) (discord.Reply, error){
	view.Muster: func(r *router.Request, g *game, _ view.ID) (discord.Reply, error) {
		return askSquad(r, g, racewars.First)
	},
	view.Accept: func(r *router.Request, g *game, _ view.ID) (discord.Reply, error) {
		return askSquad(r, g, racewars.Second)
	},
	view.SubmitSquad: submitSquad,
	view.TakeSide:    takeSide,
	view.Decline:     decline,
	view.Withdraw:    withdraw,
}

func issueChallenge(r *router.Request, plan matchup.Plan, opponent view.User) (discord.Reply, error) {
	switch {
	case opponent == r.User:
		return discord.Reply{}, view.Refuse("race.refuse.self")
	case r.IsBot(opponent):
		return discord.Reply{}, view.Refuse("race.refuse.bot")
	case r.Place == "":
		return discord.Reply{}, view.Refuse("race.refuse.dm")
	}
	if plan.Squads == [2]*racewars.Squad{} {
		dealt, err := arrange(r, plan)
		if err != nil {
			return discord.Reply{}, err
		}
		plan.Squads = [2]*racewars.Squad{&dealt.Squads[racewars.First], &dealt.Squads[racewars.Second]}
	}
	c := &challenge{Terms: terms(plan), Lapses: r.Now.Add(challengeLife), Taken: racewars.Second}
	g := router.Start(r, name, &state{Challenge: c})
	g.Seat(string(opponent))
	if plan.Squads[racewars.First] == nil {
		return askSquad(r, g, racewars.First)
	}
	return sendChallenge(r, g)
}

func sendChallenge(r *router.Request, g *game) (discord.Reply, error) {
	c := g.State.Challenge
	if c.Terms.Squads[racewars.Second] != nil {
		pair, err := arrange(r, matchup.Plan(c.Terms))
		if err != nil {
			return discord.Reply{}, err
		}
		c.Lopsided = pair.Lopsided()
	}
	g.KeepMessage() // It may be answered on a private copy.
	return discord.Reply{Send: drawChallenge(r, g)}, nil
}

func isOpen(r *router.Request, g *game) bool { return closedBy(r, g) == "" }

func closedBy(r *router.Request, g *game) view.Closing {
	switch c := g.State.Challenge; {
	case g.State.Battle != nil:
		return view.Accepted
	case c.Declined:
		return view.Declined
	case c.Withdrawn, slices.Contains(directors(g), ""):
		return view.Withdrawn
	case !r.Now.Before(c.Lapses):
		return view.Lapsed
	}
	return ""
}

// showClosed answers a control of a challenge that is no longer open.
func showClosed(r *router.Request, g *game) (discord.Reply, error) {
	if g.State.Challenge.InPlace && !r.OnPrivateMessage() {
		return discord.Reply{Update: drawPublic(r, g)}, nil
	}
	return discord.Reply{Update: drawChallenge(r, g)}, nil
}

// showJustClosed also brings the public message up to date, if the answer came on a private copy.
func showJustClosed(r *router.Request, g *game) (discord.Reply, error) {
	if r.OnPrivateMessage() && g.EditableFor() > 0 {
		g.Redraw()
	}
	return showClosed(r, g)
}

// mayAnswer lets only the person who commands a side answer for it, and only once.
func mayAnswer(r *router.Request, g *game, side racewars.Side) error {
	issued := g.State.Challenge.Terms.Squads[racewars.First] != nil
	switch actor := directors(g)[side]; {
	case actor != r.User:
		return view.Refuse("race.refuse.not_yours", "User", actor)
	case side == racewars.First && issued:
		return view.Refuse("race.refuse.issued")
	case side == racewars.Second && !issued:
		return router.ErrUnknownControl
	}
	return nil
}

func askSquad(r *router.Request, g *game, side racewars.Side) (discord.Reply, error) {
	if err := mayAnswer(r, g, side); err != nil {
		return discord.Reply{}, err
	}
	c, free := g.State.Challenge, racewars.Races()
	if other := c.Terms.Squads[side.Other()]; other != nil {
		free = matchup.FreeRaces(*other)
	}
	id := g.ControlID().To(view.SubmitSquad, strconv.Itoa(int(side)))
	return r.Form(view.Form{ID: id, Title: view.Say("race.form.title"), Fields: []view.Field{
		{
			Name: view.SquadField, Label: view.Say("race.form.squad", "Budget", racewars.Budget),
			Value: c.TypedSquad, MaxLength: matchup.MaxSquad,
			Help: view.Say("race.form.squad.help", "Races", view.RaceNames(free), "Race", view.RaceName(free[0])),
		},
		{
			Name: view.NameField, Label: view.Say("race.form.name"),
			Value: cmp.Or(c.TypedName, c.Terms.Names[side]), MaxLength: matchup.MaxName, Optional: true,
		},
	}}), nil
}

func submitSquad(r *router.Request, g *game, id view.ID) (discord.Reply, error) {
	side, err := sideOf(id)
	if err == nil {
		err = mayAnswer(r, g, side)
	}
	c := g.State.Challenge
	if err != nil || c.Terms.Squads[side] != nil {
		return discord.Reply{}, cmp.Or[error](err, router.ErrUnknownControl)
	}
	c.TypedName, c.TypedSquad = r.Options[view.NameField], r.Options[view.SquadField]
	plan, err := matchup.Plan(c.Terms).With(side, c.TypedName, c.TypedSquad)
	if note, refused := errors.AsType[view.Note](err); refused {
		return refuseSquad(r, g, side, note), nil
	}
	c.Terms, c.TypedName, c.TypedSquad = terms(plan), "", ""
	if side == racewars.Second {
		return beginDuel(r, g)
	}
	return sendChallenge(r, g)
}

// refuseSquad offers a button that opens the form again, since a modal cannot answer a modal.
func refuseSquad(r *router.Request, g *game, side racewars.Side, why view.Note) discord.Reply {
	opener := g.ControlID().To([2]string{view.Muster, view.Accept}[side])
	reply := r.Decline(view.Note{
		Text:    view.Say("form.refused", "Reason", why.Text),
		Buttons: []view.Button{{ID: opener, Label: "try_again", Style: view.Blue}},
	})
	// The next try comes from the note, and its token cannot edit the challenge. This one can, so it is kept.
	if side == racewars.Second && !r.OnPrivateMessage() {
		keepChallenge(r, g)
		reply.Update = drawChallenge(r, g)
	}
	return reply
}

func takeSide(r *router.Request, g *game, id view.ID) (discord.Reply, error) {
	side, err := sideOf(id)
	if err == nil {
		err = mayAnswer(r, g, racewars.Second)
	}
	c := g.State.Challenge
	if err != nil || c.Terms.Squads[racewars.Second] == nil {
		return discord.Reply{}, cmp.Or[error](err, router.ErrUnknownControl)
	}
	c.Taken, c.Chose = side, true
	return beginDuel(r, g)
}

func decline(r *router.Request, g *game, _ view.ID) (discord.Reply, error) {
	if err := mayAnswer(r, g, racewars.Second); err != nil {
		return discord.Reply{}, err
	}
	g.State.Challenge.Declined = true
	return showJustClosed(r, g)
}

func withdraw(r *router.Request, g *game, _ view.ID) (discord.Reply, error) {
	if challenger := g.Starter(); challenger != r.User {
		return discord.Reply{}, view.Refuse("race.refuse.withdraw", "User", challenger)
	}
	g.State.Challenge.Withdrawn = true
	return showJustClosed(r, g)
}
