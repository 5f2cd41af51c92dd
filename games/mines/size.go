package mines

import (
	"errors"
	"iter"
)

// The limits of a board.
const (
	MinSide   = 5
	MaxWidth  = 30
	MaxHeight = 24
)

// Reasons to refuse a size.
var (
	ErrSides     = errors.New("mines: a board is 5 × 5 to 30 × 24 cells")
	ErrMineCount = errors.New("mines: a board has from one mine to all but nine cells")
)

// A Size is a board's shape and its number of mines.
type Size struct {
	Width  int `json:"width"`
	Height int `json:"height"`
	Mines  int `json:"mines"`
}

// Small returns the default size: 5 × 5 with 5 mines.
func Small() Size { return Size{5, 5, 5} }

// Medium returns 10 × 10 with 20 mines.
func Medium() Size { return Size{10, 10, 20} }

// Large returns 15 × 15 with 45 mines.
func Large() Size { return Size{15, 15, 45} }

// Expert returns 30 × 16 with 99 mines.
func Expert() Size { return Size{30, 16, 99} }

// guessFree reports whether boards of this size can be won by logic alone: those with up to 22% mines.
func (s Size) guessFree() bool { return s.Mines*100 <= s.area()*22 }

// MaxMines leaves room for the first cell and its neighbours.
func (s Size) MaxMines() int { return s.area() - 9 }

// Contains reports whether a cell is on the board.
func (s Size) Contains(c Cell) bool {
	return c.Column >= 0 && c.Column < s.Width && c.Row >= 0 && c.Row < s.Height
}

// Cells yields every cell, row by row.
func (s Size) Cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for index := range s.area() {
			if !yield(s.cell(index)) {
				return
			}
		}
	}
}

// Neighbours yields the up to eight cells around c.
func (s Size) Neighbours(c Cell) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for row := max(c.Row-1, 0); row <= min(c.Row+1, s.Height-1); row++ {
			for column := max(c.Column-1, 0); column <= min(c.Column+1, s.Width-1); column++ {
				if near := (Cell{column, row}); near != c && !yield(near) {
					return
				}
			}
		}
	}
}

func (s Size) check() error {
	if s.Width < MinSide || s.Width > MaxWidth || s.Height < MinSide || s.Height > MaxHeight {
		return ErrSides
	}
	if s.Mines < 1 || s.Mines > s.MaxMines() {
		return ErrMineCount
	}
	return nil
}

func (s Size) area() int { return s.Width * s.Height }

func (s Size) index(c Cell) int { return c.Row*s.Width + c.Column }

func (s Size) cell(index int) Cell { return Cell{index % s.Width, index / s.Width} }
