package mines

import "math/rand/v2"

// generate lays the mines anywhere but on first and its neighbours.
func generate(size Size, first Cell, random *rand.Rand) []bool {
	var free []int
	for cell := range size.Cells() {
		if max(cell.Column-first.Column, first.Column-cell.Column, cell.Row-first.Row, first.Row-cell.Row) > 1 {
			free = append(free, size.index(cell))
		}
	}
	mine := make([]bool, size.area())
	for _, drawn := range random.Perm(len(free))[:size.Mines] {
		mine[free[drawn]] = true
	}
	return mine
}
