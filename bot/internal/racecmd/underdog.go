package racecmd

import (
	"math"
	"slices"
	"strconv"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/matchup"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

type underdogGame = engine.Game[*underdog]

func underdogTable() engine.Table[*underdog] {
	return engine.Table[*underdog]{
		Command: name, Draw: drawUnderdog, PlayTyped: sendTyped,
		TooLate: func(*engine.Turn, *underdogGame, engine.Options) error { return view.Refuse("underdog.refuse.unseen") },
	}
}

var underdogVerbs = []string{
	view.UnderdogOption, view.SetCount, view.SendIn, view.AskSquad, view.SendTyped, view.Stop, view.WatchTry,
	view.GiveUp, view.SubmitGiveUp, view.PlayAgain, view.Share,
}

// isUnderdogs tells its controls from a battle's. Those that page through a try name it.
func isUnderdogs(id view.ID) bool {
	return slices.Contains(underdogVerbs, id.Verb) || view.TryOf(id) > 0
}

// typedSquad returns the option that holds a try, or nil.
func typedSquad(options engine.Options) (engine.Options, error) {
	switch {
	case slices.ContainsFunc([]string{"enemy", "enemy_name", view.NameField, "opponent", "seed"}, options.Has), options.Bool("ghosts"):
		return nil, view.Refuse("underdog.refuse.options")
	case options.Has(view.SquadField):
		return engine.Options{view.SquadField: options[view.SquadField]}, nil
	}
	return nil, nil //nolint:nilnil // No option holds a move.
}

func runUnderdog(t *engine.Turn) (discord.Reply, error) {
	typed, err := typedSquad(t.Options)
	if err != nil {
		return discord.Reply{}, err
	}
	tb, request := underdogTable(), engine.StartRequest[*underdog]{Audience: engine.Private, New: dealUnderdog, Typed: typed}
	switch slot, err := tb.Slot(t, engine.Private); {
	case err != nil:
		return discord.Reply{}, err
	case slot.Running() != nil: // The option names it, so a contest's attempt keeps its tries.
		return tb.StartIn(t, slot, request)
	}
	return tb.Run(t, request)
}

func sendTyped(_ *engine.Turn, g *underdogGame, options engine.Options) error {
	if g.IsNew() {
		return view.Refuse("underdog.refuse.unseen")
	}
	squad, err := matchup.ReadAgainst(g.State.Game.Allowed(), options[view.SquadField])
	if err != nil {
		return err
	}
	return g.Play(try{squad})
}

func pressUnderdog(t *engine.Turn, id view.ID) (discord.Reply, error) {
	tb := underdogTable()
	if id.Verb == view.UnderdogOption {
		return runUnderdog(t)
	}
	return tb.Press(t, id, func(t *engine.Turn, g *underdogGame, id view.ID) (discord.Reply, error) {
		switch {
		case view.TryOf(id) > 0:
			return watchTry(t, g, id)
		case id.Verb == view.SetCount:
			return tb.Update(t, g, func() error { return recruit(g.State, id, t.Options[discord.Choice]) })
		case id.Verb == view.SendIn:
			return tb.Update(t, g, func() error {
				squad, _ := g.State.squad()
				return g.Play(try{squad})
			})
		case id.Verb == view.Stop:
			return tb.Update(t, g, func() error { return g.Play(stop{}) })
		case id.Verb == view.AskSquad && !g.State.Over():
			return t.Form(underdogView(g).Form()), nil
		case id.Verb == view.AskSquad, id.Verb == view.SendTyped:
			return tb.Submit(t, g, view.AskSquad)
		}
		return discord.Reply{}, engine.ErrUnknownControl
	})
}

// recruit takes the count from a select's choice, or else from a button's id.
func recruit(u *underdog, id view.ID, chosen string) error {
	var race racewars.Race
	if chosen == "" && len(id.Args) > 1 {
		chosen = id.Args[1]
	}
	count, err := strconv.ParseUint(chosen, 10, 8)
	if err != nil || race.UnmarshalText([]byte(id.Arg())) != nil {
		return engine.ErrUnknownControl
	}
	u.setCount(race, int(count))
	_, err = u.squad()
	return err
}

// watchTry pages through a try's battle, in a message of its own.
func watchTry(t *engine.Turn, g *underdogGame, id view.ID) (discord.Reply, error) {
	number, tries := view.TryOf(id), g.State.Game.Tries()
	if number > len(tries) {
		return discord.Reply{}, engine.ErrUnknownControl
	}
	battle := g.State.Game.Battle(tries[number-1].Squad)
	page, _ := strconv.Atoi(id.Arg())
	switch id.Verb {
	case view.WatchTry:
		page = 1
	case view.LastPage:
		page = math.MaxInt
	}
	v := view.Race{ID: g.ID(), Try: number, Pairing: battle.Pairing, Page: max(0, min(page, len(battle.Rounds)+1)), Copy: true}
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
		return discord.Reply{Send: render.Attacks(t.Language, v)}, nil
	case id.Verb == view.WatchTry:
		return discord.Reply{Send: render.Race(t.Language, v)}, nil
	}
	return discord.Reply{Update: render.Race(t.Language, v)}, nil
}

func drawUnderdog(_ *engine.Turn, g *underdogGame) (*discord.Message, error) {
	return render.Underdog(g.Language(), underdogView(g)), nil
}

func underdogView(g *underdogGame) view.Underdog {
	u := g.State
	v := view.Underdog{
		ID: g.ID(), Enemy: u.Game.Enemy(), Allowed: u.Game.Allowed(), Tries: u.Game.Tries(), Cheapest: u.cheapestWin(),
		Over: u.Over(), Honours: g.Honours(), Attempt: g.Attempt(),
	}
	v.Squad, _ = u.squad()
	if v.Over && !v.Attempt.IsSealed() {
		v.Par = new(u.Game.Par())
	}
	return v
}
