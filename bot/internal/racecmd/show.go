package racecmd

import (
	"slices"
	"time"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/matchup"
	"github.com/parlorbot/parlor/internal/view"
)

const (
	picksOpen = 15 * time.Second
	roundTime = 5 * time.Second
	pageJob   = "page"
	redrawJob = "redraw"
)

// lineUp opens the picks.
func lineUp(t *engine.Turn, g *game, match matchup.Matchup) {
	s := g.State
	s.Battle, s.Begins, s.Pending, s.Playing = battleOf(match), t.Now.Add(picksOpen), true, true
	g.Schedule(pageJob, s.Begins)
}

// post gives a battle its public message.
func post(t *engine.Turn, g *game) discord.Reply {
	g.KeepMessage()
	return discord.Reply{Send: drawPublic(t, g)}
}

// runJob closes the picks, and then plays the battle.
func runJob(t *engine.Turn, id view.ID) (*discord.Message, error) {
	g, err := engine.Load[*state](t, id)
	if err != nil || g.State.Battle == nil {
		return nil, err
	}
	recordIfPlayed(t, g)
	if id.Verb == pageJob && g.State.Playing {
		playFrom(t, g, g.State.Page+1)
	}
	return drawPublic(t, g), nil
}

// playFrom shows a page, and has the next one come by itself.
func playFrom(t *engine.Turn, g *game, page int) {
	s := g.State
	s.Page = min(page, s.Battle.resultPage())
	s.Playing = !s.finished()
	if s.Playing {
		g.Schedule(pageJob, t.Now.Add(roundTime))
	} else {
		recordResults(t, g)
	}
}

// stopAt shows a page until somebody plays on. The results come when they would have.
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
func playOn(t *engine.Turn, g *game) discord.Reply {
	s := g.State
	if t.OnPrivateMessage() {
		return turnByHand(t, g, s.Page)
	}
	if s.begun(t.Now) && (!s.Playing || s.Page == 0) {
		playFrom(t, g, s.Page+1)
	}
	g.KeepMessage()
	return discord.Reply{Update: drawPublic(t, g)}
}

// directors are the battle's starter or, in a duel, both players.
func directors(g *game) []view.User {
	if g.State.Challenge != nil {
		return []view.User{g.User(engine.StarterSeat), g.User(opponentSeat)}
	}
	return []view.User{g.User(engine.StarterSeat)}
}

func directs(t *engine.Turn, g *game) bool { return slices.Contains(directors(g), t.User) }

// turnByHand stops the playing if a director turns. Anybody else gets a copy of their
// own, and so does everybody once the public message has reached the result.
func turnByHand(t *engine.Turn, g *game, page int) (reply discord.Reply) {
	s := g.State
	page = max(0, min(page, s.Battle.resultPage()))
	if s.begun(t.Now) && page == s.Battle.resultPage() {
		recordResults(t, g)
	}
	switch {
	case t.OnPrivateMessage():
		return discord.Reply{Update: drawCopy(t, g, page)}
	case !s.begun(t.Now), s.finished() && page == s.Page:
		return discord.Reply{Update: drawPublic(t, g)}
	case directs(t, g) && !s.finished():
		stopAt(g, page)
		return discord.Reply{Update: drawPublic(t, g)}
	}
	reply.Send = drawCopy(t, g, page)
	// The pages may have gone on while no token could edit the message.
	if g.EditableFor() <= 0 && (s.Playing || s.finished()) {
		g.KeepMessage()
		reply.Update = drawPublic(t, g)
	}
	return reply
}
