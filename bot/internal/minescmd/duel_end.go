package minescmd

import (
	"context"
	"slices"
	"strconv"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

func pressDecidedDuel(r *router.Request, g *duel) (discord.Reply, error) {
	s, verb := g.State, r.Control.Verb
	if verb != view.Rematch && verb != view.NextLevel {
		return g.Update(nil)
	}
	player, err := duellistOf(r, g)
	switch {
	case err != nil:
		return discord.Reply{}, err
	case verb == view.Rematch:
		return askRematch(r, g, player)
	case s.nextLevel() == "":
		return discord.Reply{}, router.ErrUnknownControl
	}
	return followDuel(r, g, &duelState{Level: s.nextLevel()}, drawLots(r))
}

// askRematch begins it once both want it, since it takes the place of the board that they are looking at.
// Parlor always wants one.
func askRematch(r *router.Request, g *duel, player mines.Player) (discord.Reply, error) {
	s := g.State
	if slices.Contains(g.Players(), "") {
		return discord.Reply{}, offerDuel(view.Say("duel.refuse.left"))
	}
	s.WantsRematch[player] = true
	if s.Level == "" && !s.WantsRematch[player.Other()] {
		return g.Update(nil)
	}
	reply, err := followDuel(r, g, &duelState{Level: s.Level, EarlierWins: s.wins()}, s.Game.First().Other())
	if s.Level == "" {
		reply.Send = callBack(r, g, int(player.Other()), g.Ended)
	}
	return reply, err
}

// followDuel begins the same players' next duel in the same message. Discord hides no edit, whoever asks for it.
func followDuel(r *router.Request, last *duel, s *duelState, first mines.Player) (discord.Reply, error) {
	g, err := newDuel(r, s, last.Players()...)
	if err != nil {
		return discord.Reply{}, err
	}
	g.SetAudience(last.Audience())
	g.Language, last.State.Next = last.Language, g.ID()
	return g.Update(func() error { return beginDuel(r, g, first) })
}

// showLatestDuel draws the last of the duels that have followed one in its message.
func showLatestDuel(r *router.Request, g *duel) (reply discord.Reply, err error) {
	for g.State.Next != "" {
		g, err = router.Load[*duelState](r, g.State.Next)
		if err != nil {
			return discord.Reply{}, err
		}
	}
	return g.Update(nil)
}

// wins returns the pair's running score.
func (s *duelState) wins() [2]int {
	wins := s.EarlierWins
	if winner, over := s.Game.Winner(); over {
		wins[winner]++
	}
	return wins
}

// nextLevel returns the one above that at which Parlor has been beaten, or "".
func (s *duelState) nextLevel() string {
	winner, over := s.Game.Winner()
	if !over || winner != mines.Player(session.StarterSeat) {
		return ""
	}
	return map[string]string{view.Easy: view.Medium, view.Medium: view.Hard}[s.Level]
}

// reviewDuel sends the first page, and turns the pages in place.
func reviewDuel(r *router.Request, g *duel) (reply discord.Reply, err error) {
	page, _ := strconv.Atoi(r.Control.Arg()) // The duel's own button names no page.
	err = r.Compute(func(context.Context) error {
		review := render.DuelReview(r.Language, viewOfDuel(g), g.State.Game.Review(), page)
		if page == 0 {
			reply.Send = review
		} else {
			reply.Update = review
		}
		return nil
	})
	return reply, err
}
