package solver

// A settler takes out the cells that single clues decide. Late in a game those are
// most cells, and they would tie the undecided patches into one wide sweep.
type settler struct {
	verdicts []ways // by cell; zero while it is undecided
	settled  []int
	located  int // mines among settled

	left      []clue
	leftCells []int
}

// settle returns what the clues say about the cells that stay undecided. It reuses its memory.
func (s *settler) settle(clues []clue) []clue {
	for _, cell := range s.settled {
		s.verdicts[cell] = ways{}
	}
	s.settled, s.located = s.settled[:0], 0
	for before := -1; len(s.settled) > before; {
		before, s.left, s.leftCells = len(s.settled), s.left[:0], s.leftCells[:0]
		for _, c := range clues {
			switch c = s.reduce(c); c.mines {
			case 0:
				s.rule(c.cells, ways{clear: 1})
			case len(c.cells):
				s.rule(c.cells, ways{mine: 1})
				s.located += c.mines
			default:
				s.left = append(s.left, c)
			}
		}
	}
	return s.left
}

func (s *settler) reduce(c clue) clue {
	from := len(s.leftCells)
	for _, cell := range c.cells {
		if s.verdicts[cell] == (ways{}) {
			s.leftCells = append(s.leftCells, cell)
		} else if s.verdicts[cell].mine > 0 {
			c.mines--
		}
	}
	c.cells = s.leftCells[from:]
	return c
}

func (s *settler) rule(cells []int, verdict ways) {
	for _, cell := range cells {
		s.verdicts[cell], s.settled = verdict, append(s.settled, cell)
	}
}
