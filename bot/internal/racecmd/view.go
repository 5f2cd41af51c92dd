package racecmd

import (
	"maps"
	"slices"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/matchup"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

func draw(r *router.Request, g *game) (*discord.Message, error) {
	if g.State.Battle == nil {
		return drawChallenge(r, g), nil
	}
	return drawPublic(r, g), nil
}

func drawPublic(r *router.Request, g *game) *discord.Message {
	v := viewOf(r, g, g.State.Page)
	v.Playing, v.Stopped = g.State.Playing, !g.State.Playing && !g.State.finished() && g.State.begun(r.Now)
	return render.Race(g.Speaks(), v)
}

// drawCopy draws a page for the user alone.
func drawCopy(r *router.Request, g *game, page int) *discord.Message {
	v := viewOf(r, g, page)
	v.Copy = true
	return render.Race(r.Language, v)
}

// viewOf gives the line-up in place of any page while the picks are open.
func viewOf(r *router.Request, g *game, page int) view.Race {
	s, pair := g.State, g.State.Battle.matchup()
	v := view.Race{ID: g.ControlID(), Pairing: pair.Pairing, PicksRank: pair.Dealt()}
	for _, seat := range slices.Sorted(maps.Keys(s.Picks)) {
		v.Backers[s.Picks[seat]] = append(v.Backers[s.Picks[seat]], g.User(seat))
	}
	if c := s.Challenge; c != nil {
		v.Commanders = new([2]view.User)
		v.Commanders[c.Taken], v.Commanders[c.Taken.Other()] = g.User(opponentSeat), g.Starter()
		v.Unranked = c.unranked()
	}
	switch {
	case page <= 0 || !s.begun(r.Now):
		v.LineUp = &view.LineUp{Odds: pair.Odds(), Warning: pair.Warning()}
		if !s.begun(r.Now) {
			v.LineUp.Begins = s.Begins
		}
	case s.Battle.Rules != racewars.RulesVersion:
		v.Page, v.Outdated = 1, &view.OutdatedBattle{}
		if s.Battle.Ending != nil {
			v.Outdated.Winner = &s.Battle.Ending.Winner
		}
	default:
		fought := s.Battle.fight()
		v.Page = min(page, len(fought.Rounds)+1)
		if v.Page <= len(fought.Rounds) {
			v.Round = &fought.Rounds[v.Page-1]
		} else {
			v.Result = &view.RaceResult{Battle: fought, Odds: new(pair.Odds())}
		}
	}
	return v
}

func details(r *router.Request, g *game, page int) (discord.Reply, error) {
	v := viewOf(r, g, page)
	if v.Round == nil {
		return discord.Reply{}, router.ErrUnknownControl
	}
	return discord.Reply{Send: render.Attacks(r.Language, v)}, nil
}

func transcript(r *router.Request, g *game) (discord.Reply, error) {
	switch {
	case !g.State.begun(r.Now):
		return discord.Reply{}, router.ErrUnknownControl
	case g.State.Battle.Rules != racewars.RulesVersion:
		return discord.Reply{}, view.Refuse("race.outdated")
	}
	return discord.Reply{Send: render.TranscriptNote(r.Language, g.State.Battle.fight(), g.State.Battle.Seed)}, nil
}

func drawChallenge(r *router.Request, g *game) *discord.Message {
	c := g.State.Challenge
	v := view.Challenge{
		ID: g.ControlID(), Challenger: g.Starter(), Opponent: g.User(opponentSeat),
		Ghosts: c.Terms.Ghosts, Lapses: c.Lapses, Closed: closedBy(r, g), Link: c.Link,
	}
	if first, second := c.Terms.Squads[racewars.First], c.Terms.Squads[racewars.Second]; v.Closed == "" {
		v.Free, v.Unranked = matchup.FreeRaces(*first), c.unrankedIf(second != nil)
		v.Taken = slices.DeleteFunc(racewars.Races(), func(race racewars.Race) bool { return !first.Has(race) })
		if second != nil {
			v.Both = &racewars.Pairing{Squads: [2]racewars.Squad{*first, *second}}
		}
	}
	return render.Challenge(g.Speaks(), v)
}

// drawAcceptance pings the challenger, whom the edit of their challenge would not notify.
func drawAcceptance(r *router.Request, g *game) *discord.Message {
	message := drawChallenge(r, g)
	message.Ping = string(g.Starter())
	return message
}
