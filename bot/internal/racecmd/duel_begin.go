package racecmd

import (
	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/matchup"
	"github.com/parlorbot/parlor/internal/view"
)

// keepChallenge is for a press on the challenge's own message, which the battle is to take over.
func keepChallenge(r *router.Request, g *game) {
	g.KeepMessage()
	g.State.Challenge.Link = r.Interaction().MessageLink()
}

// beginDuel turns the challenge into the line-up, and tells the challenger. If no token can
// edit the challenge any more, the battle gets a new message.
func beginDuel(r *router.Request, g *game) (reply discord.Reply, err error) {
	c := g.State.Challenge
	pair, err := arrange(r, matchup.Plan(c.Terms))
	if err != nil {
		return reply, err
	}
	lineUp(r, g, pair)
	c.Lopsided = pair.Lopsided()
	switch {
	case !r.OnPrivateMessage():
		keepChallenge(r, g)
		reply.Update = drawPublic(r, g)
	case g.EditableFor() > longestShow:
		g.Redraw()
		reply.Update = drawChallenge(r, g)
	case r.Interaction().WouldHide(drawPublic(r, g)):
		return reply, view.Refuse("race.refuse.accept_there")
	default:
		return send(r, g), nil
	}
	c.InPlace = true
	ping := drawAcceptance(r, g)
	if !r.Interaction().WouldHide(ping) {
		reply.Send = ping
	}
	return reply, nil
}
