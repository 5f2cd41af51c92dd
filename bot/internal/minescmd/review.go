package minescmd

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/games/stars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

// mayLookBack reports whether a game is over, its first opening known, and its mines no secret.
func mayLookBack(g *game) bool {
	return g.State.Over() && g.State.First != nil && !isSealed(g)
}

// isSealed reports whether a finished attempt must hide its mines. One with stars is the player's own copy.
func isSealed(g *game) bool { return g.State.Stars == nil && g.Attempt().IsSealed() }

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
		player := slices.IndexFunc(end.Players, func(c view.Credit) bool { return c.User == by })
		changed := view.ReviewStep{Faces: map[mines.Cell]mines.Face{}, Player: player}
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
		c, by := click{verb: verb, cell: cell}, g.User(move.Seat)
		verdicts := s.repeat(c, board, counting)
		for _, verdict := range verdicts {
			counting = counting && !verdict.GaveUp
			if verdict.Mistake && s.Stars != nil {
				r.Hits = append(r.Hits, view.RiskyCell{Cell: verdict.Cell, Risk: verdict.Risk, By: by})
			} else if verdict.Risk > 0 {
				r.Guesses = append(r.Guesses, view.RiskyCell{Cell: verdict.Cell, Risk: verdict.Risk, By: by})
			}
		}
		if move.At.Before(s.Began.Add(-time.Millisecond)) { // A mark before the first opening is drawn with it.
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

// repeat makes a logged click on the review's board. It was made once, so it cannot fail now.
func (s *state) repeat(c click, board *mines.Game, counting bool) (verdicts []mines.Verdict) {
	switch {
	case c.opens() && s.Stars != nil:
		// All that matters of the stars is whether the next mistake is the one that lost the game.
		var tally stars.Tally
		if s.Game.Status() == mines.Lost && len(board.Mistakes()) == len(s.Game.Mistakes())-1 {
			tally.Lost = stars.Most - 1
		}
		verdicts, _ = c.tryOn(board, &tally)
	case c.opens() && counting:
		verdicts, _ = c.riskOn(board)
	default:
		_ = c.makeOn(board)
	}
	return verdicts
}
