package racecmd

import (
	"math"
	"strconv"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

// watchTry pages through a try's battle, in a message of its own.
func watchTry(r *router.Request, g *underdogGame, id view.ID) (discord.Reply, error) {
	number, tries := view.TryOf(id), g.State.Game.Tries()
	if number > len(tries) {
		return discord.Reply{}, router.ErrUnknownControl
	}
	battle := g.State.Game.Battle(tries[number-1].Squad)
	page, _ := strconv.Atoi(id.Arg())
	switch id.Verb {
	case view.WatchTry:
		page = 1
	case view.LastPage:
		page = math.MaxInt
	}
	page = max(0, min(page, len(battle.Rounds)+1))
	v := view.Race{ID: g.ControlID(), Try: number, Pairing: battle.Pairing, Page: page, Copy: true}
	switch {
	case v.Page == 0:
		v.LineUp = &view.LineUp{}
	case v.Page <= len(battle.Rounds):
		v.Round = &battle.Rounds[v.Page-1]
	default:
		v.Result = &view.RaceResult{Battle: battle}
	}
	switch {
	case id.Verb == view.GetDetails && v.Round != nil:
		return discord.Reply{Send: render.Attacks(r.Language, v)}, nil
	case id.Verb == view.WatchTry:
		return discord.Reply{Send: render.Race(r.Language, v)}, nil
	}
	return discord.Reply{Update: render.Race(r.Language, v)}, nil
}

func drawUnderdog(_ *router.Request, g *underdogGame) (*discord.Message, error) {
	return render.Underdog(g.Speaks(), underdogView(g)), nil
}

func underdogView(g *underdogGame) view.Underdog {
	u := g.State
	v := view.Underdog{
		ID: g.ControlID(), Enemy: u.Game.Enemy(), Allowed: u.Game.Allowed(), Tries: u.Game.Tries(),
		Cheapest: u.cheapestWin(), Over: u.Over(), Honours: g.ShownHonours(), Attempt: g.Attempt(),
	}
	v.Squad, _ = u.squad()
	if v.Over && !v.Attempt.IsSealed() {
		v.Par = new(u.Game.Par())
	}
	return v
}
