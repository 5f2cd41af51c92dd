package solver

import "slices"

// maxOpenClues is how many clues a sweep may have begun and not finished.
const maxOpenClues = 32

// A sweep is an order in which to decide the cells beside numbers. It follows
// the edge of the open area, so that only a few clues are undecided at a time.
type sweep struct {
	cells   []int
	effects [][]effect // of deciding each of cells
	place   []int      // of each cell in cells, from 1; 0 if it touches no clue

	cluesOf [][]int // by cell
	left    []int   // undecided cells, by clue
	open    []int   // the clue in each slot, or free
}

const free = -1

// An effect is what deciding a cell does to one of its clues.
type effect struct {
	slot   uint8
	begins int8 // the clue's mines if this is its first cell, else 0
	left   int8 // its cells after this one
}

// plan reuses the sweep's memory, and reports false if it needs too many slots.
func (s *sweep) plan(clues []clue) bool {
	for _, cell := range s.cells {
		s.place[cell], s.cluesOf[cell] = 0, s.cluesOf[cell][:0]
	}
	s.cells, s.effects, s.left, s.open = s.cells[:0], s.effects[:0], s.left[:0], s.open[:0]
	for i, c := range clues {
		s.left = append(s.left, len(c.cells))
		for _, cell := range c.cells {
			s.cluesOf[cell] = append(s.cluesOf[cell], i)
		}
	}
	for first := range clues {
		for next := first; next != free && s.left[next] > 0; next = s.nearestToDone() {
			for _, cell := range clues[next].cells {
				if s.place[cell] == 0 {
					s.decide(cell, clues)
				}
			}
		}
	}
	return len(s.open) <= maxOpenClues
}

func (s *sweep) decide(cell int, clues []clue) {
	s.cells = append(s.cells, cell)
	s.place[cell] = len(s.cells)
	s.effects = slices.Grow(s.effects, 1)[:len(s.cells)]
	effects := s.effects[len(s.cells)-1][:0]
	for _, i := range s.cluesOf[cell] {
		var e effect
		if s.left[i] == len(clues[i].cells) {
			if !slices.Contains(s.open, free) {
				s.open = append(s.open, free)
			}
			s.open[slices.Index(s.open, free)], e.begins = i, int8(clues[i].mines)
		}
		s.left[i]--
		slot := slices.Index(s.open, i)
		if e.slot, e.left = uint8(slot), int8(s.left[i]); e.left == 0 {
			s.open[slot] = free
		}
		effects = append(effects, e)
	}
	s.effects[len(s.cells)-1] = effects
}

func (s *sweep) nearestToDone() int {
	nearest := free
	for _, i := range s.open {
		if i != free && (nearest == free || s.left[i] < s.left[nearest]) {
			nearest = i
		}
	}
	return nearest
}
