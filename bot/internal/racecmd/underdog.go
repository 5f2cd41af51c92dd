package racecmd

import (
	"slices"
	"strconv"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/matchup"
	"github.com/parlorbot/parlor/internal/view"
)

const (
	underdogKind = "underdog"
	// underdogRaces is how many races an underdog allows.
	underdogRaces = 2
)

type underdogGame = router.Game[*underdog]

func underdogTable() router.Table[*underdog] {
	return router.Table[*underdog]{
		Kind: underdogKind, Draw: drawUnderdog, Press: pressUnderdog, Begin: beginUnderdog, PlayTyped: sendTyped,
		Again: func(r *router.Request, _ *underdog) (*underdog, error) { return newUnderdog(r) },
		TooLate: func(*router.Request, *underdogGame, router.Options) error {
			return view.Refuse("underdog.refuse.unseen")
		},
	}
}

// typedSquad returns the option that holds a try, or nil.
func typedSquad(options router.Options) (router.Options, error) {
	switch {
	case setsUpBattle(options):
		return nil, view.Refuse("underdog.refuse.options")
	case options.Has(view.SquadField):
		return router.Options{view.SquadField: options[view.SquadField]}, nil
	}
	return nil, nil //nolint:nilnil // No option holds a move.
}

func runUnderdog(r *router.Request) (discord.Reply, error) {
	typed, err := typedSquad(r.Options)
	if err != nil {
		return discord.Reply{}, err
	}
	tb := underdogTable()
	request := router.StartRequest[*underdog]{Audience: session.Private, New: newUnderdog, Typed: typed}
	slot, err := tb.Slot(r, session.Private)
	if err != nil {
		return discord.Reply{}, err
	}
	// The option names the practice game. So a squad goes there, even if a contest's attempt was played last.
	if slot.Running() != nil {
		return tb.StartIn(r, slot, request)
	}
	return tb.Run(r, request)
}

// pressUnderdogButton deals an underdog for the squad that the button names, if any, and has that squad built.
func pressUnderdogButton(r *router.Request) (discord.Reply, error) {
	if len(r.Control.Args) == 0 {
		return runUnderdog(r)
	}
	squad, err := view.SquadOf(r.Control)
	if err != nil || len(squad.Investments()) > underdogRaces {
		return discord.Reply{}, router.ErrUnknownControl
	}
	return underdogTable().Start(r, router.StartRequest[*underdog]{
		Audience: session.Private, Replace: true,
		New: func(r *router.Request) (*underdog, error) { return dealUnderdog(r.Turn, squad) },
	})
}

// typedSquadArgs names as many of a typed squad's races as an underdog allows. It returns nil if that is no squad.
func typedSquadArgs(typed string) []string {
	plan, err := matchup.Read(matchup.Order{Squads: [2]string{typed}})
	if err != nil || plan.Squads[racewars.First] == nil {
		return nil
	}
	args := view.SquadArgs(*plan.Squads[racewars.First])
	return args[:min(len(args), underdogRaces)]
}

func sendTyped(_ *router.Request, g *underdogGame, options router.Options) error {
	if g.IsNew() {
		return view.Refuse("underdog.refuse.unseen")
	}
	squad, err := matchup.ReadAgainst(g.State.Game.Allowed(), options[view.SquadField])
	if err != nil {
		return err
	}
	return g.Play(try{squad})
}

func pressUnderdog(r *router.Request, g *underdogGame) (discord.Reply, error) {
	switch id := r.Control; {
	case view.TryOf(id) > 0:
		return watchTry(r, g, id)
	case id.Verb == view.SetCount:
		return g.Update(func() error { return recruit(g.State, id, r.Options[discord.Choice]) })
	case id.Verb == view.SendIn:
		return sendIn(r, g)
	case id.Verb == view.Stop: // It is no move, so the game's time stays that of its last try.
		return g.Update(func() error { return router.GiveUp(r, g) })
	case id.Verb == view.AskSquad && !g.State.Over():
		return r.Form(underdogView(g).Form()), nil
	case id.Verb == view.AskSquad, id.Verb == view.SendTyped:
		return underdogTable().Submit(r, g, view.AskSquad)
	}
	return discord.Reply{}, router.ErrUnknownControl
}

// sendIn sends the squad that the pressed card shows, which may be older than the one that is stored.
func sendIn(r *router.Request, g *underdogGame) (discord.Reply, error) {
	if len(r.Control.Args) == 0 && !g.State.Over() { // Cards of earlier releases do not name their squad.
		card, err := g.Draw()
		reply := r.Decline(view.Refuse("underdog.refuse.old_card"))
		reply.Update = card
		return reply, err
	}
	return g.Update(func() error {
		squad, err := view.SquadOf(r.Control)
		if err != nil {
			return router.ErrUnknownControl
		}
		return g.Play(try{squad})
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
		return router.ErrUnknownControl
	}
	if !slices.Contains(u.Game.Allowed(), race) {
		return router.ErrUnknownControl
	}
	u.setCount(race, int(count))
	_, err = u.squad()
	return err
}
