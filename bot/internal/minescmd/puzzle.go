package minescmd

import (
	"context"
	"slices"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/view"
)

func puzzle() engine.Puzzle {
	return engine.TablePuzzle[*state]{
		Table: table(), New: deal, Typed: typedForDaily,
		Begin: func(t *engine.Turn, s *state, day score.Day) { s.Day, s.Began = day, t.Now },
	}
}

func deal(t *engine.Turn) (*state, error) {
	s, _ := settings{size: mines.Medium()}.deal(t) // A preset is a valid size.
	first := s.frame().At(t.Random.IntN(view.FrameSide), t.Random.IntN(view.FrameSide))
	err := t.Compute(func(context.Context) error { return s.Game.Open(first, t.Random) })
	s.follow(first)
	return s, err
}

func typedForDaily(t *engine.Turn, begun bool) (engine.Options, error) {
	typed := typedCells(t.Options)
	switch {
	case slices.ContainsFunc(settingOptions, t.Options.Has):
		return nil, view.Refuse("mines.refuse.daily_size")
	case t.Options[view.PrivateOption] == "false", t.Options.Bool(view.SoloOption):
		return nil, view.Refuse("mines.refuse.daily_shared")
	case typed != nil && !begun:
		return nil, view.Refuse("mines.refuse.daily_unseen")
	}
	return typed, nil
}
