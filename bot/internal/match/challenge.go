package match

import (
	"cmp"
	"slices"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// challenges peeks at the user's matches for two that are running in this channel.
func challenges(r *router.Request) ([]*game, error) {
	running, err := router.Running[*state](r, name)
	return slices.DeleteFunc(running, func(g *game) bool { return !g.State.Challenge || g.Channel() != r.Channel }), err
}

// join makes a match that was peeked at part of the request, and catches it up.
func (m *matches) join(r *router.Request, peeked *game) (*game, error) {
	joined, err := r.Join(peeked.Game)
	if err != nil {
		return nil, err
	}
	g := router.GameOf[*state](r, joined)
	return g, m.catchUp(r, g)
}

// ownChallengeOr returns the match that a bare /match shows, which may be nil. The user's own match
// for two goes before the channel's, unless it has not been accepted yet.
func (m *matches) ownChallengeOr(r *router.Request, channels *game) (*game, error) {
	own, err := challenges(r)
	accepted := slices.IndexFunc(own, func(g *game) bool { return g.State.Round > 0 })
	if len(own) == 0 || accepted < 0 && channels != nil {
		return channels, err
	}
	return m.join(r, own[max(accepted, 0)])
}

// challengeWith peeks at the user's challenge with an opponent, and returns nil if they have none.
func challengeWith(r *router.Request, opponent view.User) (*game, error) {
	own, err := challenges(r)
	for _, g := range own {
		if slices.Contains(members(g), opponent) {
			return g, err
		}
	}
	return nil, err
}

// challenge sends a match for two, which holds no channel. Two people have one at a time in a channel.
func (m *matches) challenge(r *router.Request, wanted terms, opponent view.User) (discord.Reply, error) {
	earlier, err := challengeWith(r, opponent)
	if earlier != nil {
		twice := view.Say("match.refuse.twice", "User", opponent)
		return discord.Reply{}, view.Note{Text: twice, Buttons: []view.Button{showButton(earlier)}}
	}
	if err = cmp.Or(err, r.CheckStart()); err != nil {
		return discord.Reply{}, err
	}
	g := router.Start(r, name, &state{terms: wanted, Challenge: true})
	g.Seat(string(opponent))
	markActive(r, g)
	return m.send(r, g)
}

// challengeAgain accepts the other player's challenge, if they have pressed Rematch first.
func (m *matches) challengeAgain(r *router.Request, ended *game, wanted terms) (discord.Reply, error) {
	players := members(ended)
	own := slices.Index(players, r.User)
	if own < 0 || len(players) != 2 {
		return discord.Reply{}, view.Refuse("match.refuse.not_in")
	}
	theirs, err := challengeWith(r, players[1-own])
	if err != nil || theirs == nil || theirs.State.Round > 0 || theirs.User(opponentSeat) != r.User {
		return m.challenge(r, wanted, players[1-own])
	}
	theirs, err = m.join(r, theirs)
	if err != nil {
		return discord.Reply{}, err
	}
	if theirs.State.Over() {
		return m.showAgain(r, theirs)
	}
	return m.beginRound(r, theirs)
}

// pressChallenge takes the controls of a challenge that has not been accepted yet.
func (m *matches) pressChallenge(r *router.Request, g *game) (discord.Reply, error) {
	players, opponent, verb := members(g), g.User(opponentSeat), r.Control.Verb
	answers := verb == view.Join || verb == view.Decline
	switch {
	case !slices.Contains(players, r.User), answers && r.User != opponent:
		return discord.Reply{}, view.Refuse("match.refuse.not_yours", "User", opponent)
	case verb == view.Join && len(players) == 2:
		return m.beginRound(r, g)
	case r.User == opponent:
		g.State.Ending = declined
	default:
		g.State.Ending = calledOff
	}
	return m.update(r, g, g.State.endingText())
}
