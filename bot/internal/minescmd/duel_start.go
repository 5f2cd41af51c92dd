package minescmd

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

// A player who has waited this long for an answer may have looked away.
const lookAwayAfter = time.Minute

func asksForDuel(options router.Options) bool {
	return options.Has(view.StartDuel) || options.Has(view.OpponentOption)
}

func runDuel(r *router.Request) (discord.Reply, error) {
	for _, option := range slices.Sorted(maps.Keys(r.Options)) {
		if !slices.Contains([]string{view.StartDuel, view.OpponentOption, view.PrivateOption}, option) {
			return discord.Reply{}, view.Refuse("duel.refuse.option", "Option", option)
		}
	}
	opponent, choice := view.User(r.Options[view.OpponentOption]), r.Options[view.StartDuel]
	private := r.Options.Bool(view.PrivateOption)
	if r.Interaction().IsSelf(string(opponent)) {
		opponent, choice = "", cmp.Or(choice, view.Medium)
	}
	switch {
	case opponent != "" && choice != "":
		return discord.Reply{}, view.Refuse("duel.refuse.both")
	case slices.Contains(view.PuzzleLevels, choice):
		return duelParlor(r, choice, private || !mayDuelInPublic(r))
	case opponent == r.User:
		return discord.Reply{}, offerDuel(view.Say("duel.refuse.self"))
	case r.IsBot(opponent):
		return discord.Reply{}, offerDuel(view.Say("duel.refuse.bot"))
	case private:
		return discord.Reply{}, view.Refuse("duel.refuse.private")
	}
	return challenge(r, opponent)
}

func pressStartDuel(r *router.Request) (discord.Reply, error) {
	switch choice := cmp.Or(r.Control.Arg(), view.Easy); {
	case choice == view.Anyone:
		return challenge(r, "")
	case slices.Contains(view.PuzzleLevels, choice):
		return duelParlor(r, choice, !mayDuelInPublic(r))
	}
	return discord.Reply{}, router.ErrUnknownControl
}

func mayDuelInPublic(r *router.Request) bool {
	return !r.Interaction().OnlyPrivate && r.CheckBlock() == nil
}

// newDuel stores a duel with its first one or two players.
func newDuel(r *router.Request, s *duelState, players ...string) (*duel, error) {
	if err := r.CheckStart(); err != nil {
		return nil, err
	}
	// In a rematch the first seat need not be the user's, as router.Start would have it.
	g := router.GameOf[*duelState](r, r.Start(duelName, players[0], s))
	g.Language = string(r.Language)
	for _, player := range players {
		g.Seat(player)
	}
	g.Schedule(duelIdleJob, r.Now.Add(duelIdleLimit))
	return g, nil
}

// beginDuel lays the mines. If Parlor begins, it takes its turn at once.
func beginDuel(r *router.Request, g *duel, first mines.Player) (err error) {
	g.Moved = r.Now
	g.State.Game, err = mines.NewDuel(first, r.Random)
	if err != nil {
		return err
	}
	return playParlorsTurn(r, g)
}

func drawLots(r *router.Request) mines.Player { return mines.Player(r.Random.IntN(2)) }

func sendDuel(g *duel) (discord.Reply, error) {
	message, err := g.Draw()
	if err != nil {
		return discord.Reply{}, err
	}
	message.Private = g.Private()
	return discord.Reply{Send: message}, nil
}

// resumeDuel sends the user's duel in this channel again, if one fits in which both have moved. Its message may
// be gone, and then it would be lost for lying idle. If there is none, the reply is empty.
func resumeDuel(r *router.Request, fits func(*duel) bool) (discord.Reply, error) {
	running, err := router.Running[*duelState](r, duelName)
	for _, g := range running {
		if g.Channel() == r.Channel && bothMoved(g.Movers) && fits(g) {
			return sendDuel(g)
		}
	}
	return discord.Reply{}, err
}

func duelParlor(r *router.Request, level string, private bool) (discord.Reply, error) {
	reply, err := resumeDuel(r, func(g *duel) bool { return g.State.Level == level && g.Private() == private })
	if err != nil || reply.Send != nil {
		return reply, err
	}
	g, err := newDuel(r, &duelState{Level: level}, string(r.User), session.Parlor)
	if err != nil {
		return discord.Reply{}, err
	}
	g.SetAudience(session.Solo)
	if private {
		g.SetAudience(session.Private)
	}
	if err := beginDuel(r, g, drawLots(r)); err != nil {
		return discord.Reply{}, err
	}
	return sendDuel(g)
}

// challenge offers the second seat to an opponent or, with "", to anybody.
func challenge(r *router.Request, opponent view.User) (discord.Reply, error) {
	switch {
	case r.Place == "":
		return discord.Reply{}, offerDuel(view.Say("duel.refuse.dm"))
	case r.Interaction().OnlyPrivate:
		return discord.Reply{}, offerDuel(view.Say("trouble.only_private"))
	}
	reply, err := resumeDuel(r, func(g *duel) bool {
		return opponent != "" && slices.Contains(g.Players(), string(opponent))
	})
	if err != nil || reply.Send != nil {
		return reply, err
	}
	g, err := newDuel(r, &duelState{}, string(r.User))
	if err != nil {
		return discord.Reply{}, err
	}
	if opponent != "" {
		g.Seat(string(opponent))
	}
	return sendDuel(g)
}

func hasOpenSeat(g *duel) bool { return len(g.Players()) <= opponentSeat }

func answerChallenge(r *router.Request, g *duel) (discord.Reply, error) {
	switch verb := r.Control.Verb; {
	case verb == view.Withdraw && r.User == g.Starter():
		return closeChallenge(g, view.Withdrawn)
	case verb == view.Withdraw:
		return discord.Reply{}, view.Refuse("duel.refuse.withdraw", "User", g.Starter())
	case verb != view.Accept && verb != view.Decline, verb == view.Decline && hasOpenSeat(g):
		return discord.Reply{}, router.ErrUnknownControl
	case r.User == g.Starter():
		return discord.Reply{}, offerDuel(view.Say("duel.refuse.own"))
	case !hasOpenSeat(g) && r.User != g.User(opponentSeat):
		return discord.Reply{}, offerDuel(view.Say("duel.refuse.answer", "User", g.User(opponentSeat)))
	case verb == view.Decline:
		return closeChallenge(g, view.Declined)
	}
	return acceptChallenge(r, g)
}

func closeChallenge(g *duel, how view.Closing) (discord.Reply, error) {
	g.State.Closed = how
	g.Cancel(duelIdleJob)
	return g.Update(nil)
}

// acceptChallenge turns the challenge into the board.
func acceptChallenge(r *router.Request, g *duel) (discord.Reply, error) {
	ping := callBack(r, g, session.StarterSeat, g.Moved)
	g.Seat(string(r.User))
	reply, err := g.Update(func() error { return beginDuel(r, g, drawLots(r)) })
	reply.Send = ping
	return reply, err
}

// callBack returns a message that tells a player who has waited since a time that the user has accepted,
// for an edit notifies nobody. It returns nil if they are likely to be watching, or if Discord would hide it.
func callBack(r *router.Request, g *duel, seat int, since time.Time) *discord.Message {
	waiting, board := g.User(seat), r.Interaction().MessageLink()
	text := view.Say("duel.accepted", "Opponent", r.User, "Challenger", waiting, "Link", board)
	ping := render.Note(g.Speaks(), view.Note{Text: text})
	ping.Private, ping.Ping = false, string(waiting)
	if r.Now.Sub(since) < lookAwayAfter || r.Interaction().WouldHide(ping) {
		return nil
	}
	return ping
}
