package racecmd

import (
	"slices"
	"time"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/matchup"
	"github.com/parlorbot/parlor/internal/view"
)

const (
	picksOpen = 15 * time.Second
	roundTime = 5 * time.Second
	pageJob   = "page"
)

// lineUp opens the picks.
func lineUp(r *router.Request, g *game, pair matchup.Matchup) {
	s := g.State
	s.Battle, s.Begins, s.Pending, s.Playing = battleOf(pair), r.Now.Add(picksOpen), true, true
	g.Schedule(pageJob, s.Begins)
}

// send gives a battle its public message.
func send(r *router.Request, g *game) discord.Reply {
	g.KeepMessage()
	return discord.Reply{Send: drawPublic(r, g)}
}

// runJob closes the picks, and then plays the battle.
func runJob(r *router.Request, g *game, job string) error {
	if g.State.Battle == nil {
		return nil
	}
	g.State.endIfPlayed(r.Now)
	if job == pageJob && g.State.Playing {
		playFrom(r, g, g.State.Page+1)
	}
	g.Redraw()
	return nil
}

// playFrom shows a page, and has the next one come by itself.
func playFrom(r *router.Request, g *game, page int) {
	s := g.State
	s.Page = min(page, s.Battle.resultPage())
	s.Playing = !s.finished()
	if s.Playing {
		g.Schedule(pageJob, r.Now.Add(roundTime))
	} else {
		s.Pending = false
	}
}

// stopAt shows a page until somebody plays on. The outcomes are still recorded when the battle would have ended.
func stopAt(g *game, page int) {
	s := g.State
	s.Page, s.Playing = page, false
	if s.Pending {
		g.Schedule(pageJob, s.ends())
	} else {
		g.Cancel(pageJob)
	}
}

// playOn is open to anybody: it spoils nothing, and whoever stopped the battle may have left.
func playOn(r *router.Request, g *game) discord.Reply {
	s := g.State
	if r.OnPrivateMessage() {
		return turnByHand(r, g, s.Page)
	}
	if s.begun(r.Now) && (!s.Playing || s.Page == 0) {
		playFrom(r, g, s.Page+1)
	}
	g.KeepMessage()
	return discord.Reply{Update: drawPublic(r, g)}
}

// directors are the battle's starter or, in a duel, both players.
func directors(g *game) []view.User {
	if g.State.Challenge != nil {
		return []view.User{g.Starter(), g.User(opponentSeat)}
	}
	return []view.User{g.Starter()}
}

func directs(r *router.Request, g *game) bool { return slices.Contains(directors(g), r.User) }

// turnByHand turns the public message for a director, which stops it from playing by itself. Anybody
// else gets a private copy, and so does everybody once the public message has reached the result.
func turnByHand(r *router.Request, g *game, page int) (reply discord.Reply) {
	s := g.State
	page = max(0, min(page, s.Battle.resultPage()))
	if s.begun(r.Now) && page == s.Battle.resultPage() {
		s.Pending = false
	}
	switch {
	case r.OnPrivateMessage():
		return discord.Reply{Update: drawCopy(r, g, page)}
	case !s.begun(r.Now), s.finished() && page == s.Page:
		return discord.Reply{Update: drawPublic(r, g)}
	case directs(r, g) && !s.finished():
		stopAt(g, page)
		return discord.Reply{Update: drawPublic(r, g)}
	}
	reply.Send = drawCopy(r, g, page)
	// If the token has expired, the message has fallen behind the battle. This press has a new one to catch up with.
	if g.EditableFor() <= 0 && (s.Playing || s.finished()) {
		g.KeepMessage()
		reply.Update = drawPublic(r, g)
	}
	return reply
}
