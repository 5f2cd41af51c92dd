package racecmd

import (
	"cmp"
	"errors"
	"strconv"

	"github.com/parlorbot/parlor/bot/internal/puzzle"
	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

const (
	standKind = "stand"
	// standCategory is followed by the level.
	standCategory = name + "." + standKind + "."
)

type standGame = router.Game[*stand]

func standTable() router.Table[*stand] {
	return router.Table[*stand]{
		Kind: standKind, Press: pressStand, Begin: beginStand, Variant: (*stand).level,
		Draw: func(_ *router.Request, g *standGame) (*discord.Message, error) {
			return render.Stand(g.Speaks(), standView(g)), nil
		},
		Again: func(r *router.Request, s *stand) (*stand, error) { return dealStand(r.Turn, s.level()) },
	}
}

// standPuzzle has no Copy: a last stand is the same for all.
func standPuzzle() router.Puzzle {
	return router.Puzzle{
		Name: standKind, Kind: standKind, Title: view.Say("stand.contest"), Typed: checkDailyOptions,
		Practice: standCategory,
		Deal:     func(t *session.Turn, level string) (session.State, error) { return dealStand(t, level) },
	}
}

// checkDailyOptions finds no moves, since a last stand is played by its buttons alone.
func checkDailyOptions(options router.Options) (router.Options, error) {
	switch {
	case options.Has(view.SquadField):
		offer := view.UnderdogButton()
		offer.ID.Args = typedSquadArgs(options[view.SquadField])
		return nil, view.Note{Text: view.Say("stand.refuse.squad"), Buttons: []view.Button{offer}}
	case setsUpBattle(options), options.Has(view.PuzzleField), options.Bool(view.UnderdogOption):
		return nil, view.Refuse("stand.refuse.daily_options")
	}
	return nil, nil //nolint:nilnil // No option holds a move.
}

func runStand(r *router.Request) (discord.Reply, error) {
	if setsUpBattle(r.Options) || r.Options.Has(view.SquadField) || r.Options.Bool(view.UnderdogOption) {
		return discord.Reply{}, view.Refuse("stand.refuse.options")
	}
	return puzzle.Practise(r, standTable(), r.Options[view.PuzzleField], dealStand)
}

func practiseStand(r *router.Request) (discord.Reply, error) {
	return puzzle.Practise(r, standTable(), r.Control.Arg(), dealStand)
}

func pressStand(r *router.Request, g *standGame) (discord.Reply, error) {
	switch id := r.Control; {
	case id.Verb == view.Review:
		return reviewStand(r, g)
	case id.Verb == view.GiveHint:
		return playAtBlow(g, id.Arg(), hint{})
	case id.Verb == view.Strike && len(id.Args) == 2:
		enemy, _ := strconv.Atoi(id.Args[1]) // No enemy has the number 0.
		return playAtBlow(g, id.Arg(), strike{enemy})
	}
	return discord.Reply{}, router.ErrUnknownControl
}

// playAtBlow makes a move only if the drawing that was pressed shows the blow that is next.
func playAtBlow(g *standGame, shownBlow string, move session.Move[*stand]) (discord.Reply, error) {
	reply, err := g.Update(func() error {
		if shownBlow != "" && shownBlow != strconv.Itoa(g.State.Game.BlowNumber()) {
			return view.Refuse("stand.notice.stale")
		}
		return g.Play(move)
	})
	note, refused := errors.AsType[view.Note](err)
	if !refused {
		return reply, err
	}
	// The reason goes into the game's own text, since a note below it would move the buttons.
	v := standView(g)
	v.Notice = note.Text
	return discord.Reply{Update: render.Stand(g.Speaks(), v), Status: discord.StatusRefused}, nil
}

// reviewStand opens a message of its own, and then pages through the rounds there.
func reviewStand(r *router.Request, g *standGame) (discord.Reply, error) {
	v := standView(g)
	round, err := strconv.Atoi(cmp.Or(r.Control.Arg(), "1"))
	if err != nil || v.End == nil || round < 1 || round > len(v.End.Rounds) {
		return discord.Reply{}, router.ErrUnknownControl
	}
	page := render.StandReview(g.Speaks(), v, round)
	if r.Control.Arg() == "" {
		return discord.Reply{Send: page}, nil
	}
	return discord.Reply{Update: page}, nil
}
