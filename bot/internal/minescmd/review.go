package minescmd

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

// mayLookBack reports whether a game is over, its first opening known, and its mines no secret.
func mayLookBack(g *game) bool {
	return g.State.Over() && g.State.First != nil && !g.Attempt().IsSealed()
}

func review(r *router.Request, g *game) (reply discord.Reply, err error) {
	err = r.Compute(func(ctx context.Context) error {
		reviewed, err := replay(ctx, viewOf(g), g)
		if err == nil {
			reply.Send = render.MinesReview(r.Language, reviewed)
		}
		return err
	})
	return reply, err
}

// replay plays the log again on the game's mines.
func replay(ctx context.Context, end view.Mines, g *game) (view.MinesReview, error) {
	s := g.State
	moves, whole := g.Moves()
	r := view.MinesReview{Mines: end, Partial: !whole}
	board, err := s.Game.Restart(*s.First)
	if err != nil {
		return r, router.ErrUnknownControl
	}
	covered, _ := mines.New(board.Size())
	shown, previous, counting := view.BoardOf(covered), s.Began, true
	step := func(by view.User) {
		now := view.BoardOf(board)
		changed := view.ReviewStep{Faces: map[mines.Cell]mines.Face{}, Player: slices.IndexFunc(end.Players, func(c view.Credit) bool { return c.User == by })}
		for cell := range now.Cells() {
			if now.Face(cell) != shown.Face(cell) && now.Face(cell) != mines.Mine && board.Status() != mines.Lost {
				changed.Faces[cell] = now.Face(cell)
			}
		}
		shown = now
		if len(changed.Faces) > 0 {
			r.Steps = append(r.Steps, changed)
		}
	}
	if s.isPuzzle() || s.Replay {
		step("")
	}
	for _, move := range moves {
		verb, name, _ := strings.Cut(move.Move, " ")
		cell, err := mines.ParseCell(name)
		if err != nil { // A hint, or giving up.
			continue
		}
		if ctx.Err() != nil {
			return r, ctx.Err()
		}
		c, by, opened := click{verb: verb, cell: cell}, g.User(move.Seat), board.Opened()
		var risk float64
		if counting {
			risk, counting = c.risk(board)
		}
		_ = c.repeatOn(board) // It was made once, so it can be again.
		if risk > 0 && (board.Opened() > opened || board.Status() == mines.Lost) {
			r.Gambles = append(r.Gambles, view.Gamble{Cell: cell, Risk: risk, By: by})
		}
		if move.At.Before(s.Began.Add(-time.Millisecond)) { // A mark before the first opening shows with that.
			continue
		}
		if think := move.At.Sub(previous); think > r.Think {
			r.Think, r.ThinkCell, r.Thinker = think, cell, by
		}
		previous = move.At
		step(by)
	}
	r.Partial = r.Partial || !counting
	return r, nil
}
