package minescmd

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/parlorbot/parlor/bot/internal/puzzle"
	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/games/stars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

const boardName = "board"

func boardPuzzle() router.Puzzle {
	return router.Puzzle{
		Name: boardName, Kind: name, Title: view.Say("mines.contest"), Copy: copyPuzzle, Typed: typedForDaily,
		Practice: name + "." + view.PuzzlePrefix,
		Deal: func(t *session.Turn, level string) (session.State, error) {
			return dealPuzzle(t, levelNamed(level))
		},
	}
}

func dealPuzzle(t *session.Turn, level view.Level) (s *state, err error) {
	err = t.Compute(func(context.Context) error {
		board, first, err := mines.Deal(level.Level, t.Random)
		if err == nil {
			s = opened(board, first, level.Name)
		}
		return err
	})
	return s, err
}

func copyPuzzle(dealt session.State, random *rand.Rand) (session.State, error) {
	s := dealt.(*state)
	board, first, err := s.Game.Copy(*s.First, random)
	if err != nil {
		return nil, err
	}
	return opened(board, first, s.Level), nil
}

// opened returns the state of a board that comes with its first opening. If it is a puzzle, it has all its stars.
func opened(board *mines.Game, first mines.Cell, level string) *state {
	s := &state{Game: board, First: &first, Level: level, Corner: view.FrameOn(board.Size(), first).Cell}
	if s.isPuzzle() {
		s.Stars = &stars.Tally{}
	}
	s.follow(first)
	return s
}

func typedForDaily(options router.Options) (router.Options, error) {
	if slices.ContainsFunc(settingOptions, options.Has) {
		return nil, view.Refuse("mines.refuse.daily_size")
	}
	return typedCells(options), nil
}

func practise(r *router.Request) (discord.Reply, error) {
	wanted := settings{level: levelNamed(cmp.Or(r.Control.Arg(), view.Easy))}
	if wanted.level.Name == "" {
		return discord.Reply{}, router.ErrUnknownControl
	}
	return table().Offer(r, wanted.level.Name, wanted.deal)
}

func teach() router.Handler { return puzzle.Lesson(len(view.BoardLessons), render.MinesLesson) }

// noteVerdicts keeps those that cost something. The cells of a typed list add to each other's.
func (s *state) noteVerdicts(verdicts []mines.Verdict, before view.Board, typed bool) {
	s.hint = nil // A mistake has shown a mine, which the next hint builds on.
	if !typed {
		s.Verdicts = nil
	}
	for _, verdict := range verdicts {
		if verdict.Lucky() {
			s.Gambles++
		}
		if verdict.Lucky() || verdict.Mistake && s.Stars != nil {
			verdict.Proof = withoutFinishedNumbers(withoutObvious(verdict.Proof), before)
			s.Verdicts = append(s.Verdicts, verdict)
		}
	}
}

// mistake returns the one that the last opening was, or nil.
func (s *state) mistake() *mines.Verdict {
	last := len(s.Verdicts) - 1
	if last < 0 || !s.Verdicts[last].Mistake {
		return nil
	}
	return &s.Verdicts[last]
}

// withoutObvious shortens a proof for an auto board, which has marked the mines that one number proves.
func withoutObvious(proof []mines.Step) []mines.Step {
	return slices.DeleteFunc(proof, func(step mines.Step) bool { return step.Rule == mines.Full })
}

// withoutFinishedNumbers shortens a count of the mines to those that were left. The solver counts all of the
// board's, and so also argues from every number whose mines have long been marked.
func withoutFinishedNumbers(proof []mines.Step, board view.Board) []mines.Step {
	for i, step := range proof {
		unfinished := slices.DeleteFunc(slices.Clone(step.Numbers), board.Finished)
		counts := slices.Contains([]mines.Rule{mines.Counted, mines.Exhausted, mines.NeededByCount}, step.Rule)
		if counts && len(unfinished) > 0 {
			proof[i].Numbers = unfinished
		}
	}
	return proof
}

// validStars reports whether the stars fit the board, and the verdicts can be put into words.
func (s *state) validStars() bool {
	offBoard := func(cell mines.Cell) bool { return !s.Game.Size().Contains(cell) }
	rules := []mines.Rule{
		mines.Known, mines.Overflow, mines.AtLeast, mines.Satisfied, mines.Needed, mines.NeededByCount,
	}
	for _, verdict := range s.Verdicts {
		for _, step := range verdict.Proof {
			if !slices.Contains(rules, step.Rule) || slices.ContainsFunc(step.Numbers, offBoard) {
				return false
			}
		}
	}
	return s.Stars == nil || s.isPuzzle() && s.Stars.Valid() && (s.Stars.Left() > 0 || s.Over())
}
