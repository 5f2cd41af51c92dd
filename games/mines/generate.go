package mines

import "math/rand/v2"

// generate lays the mines anywhere but on first and its neighbours.
func generate(size Size, first Cell, random *rand.Rand) []bool {
	var free []int
	for cell := range size.Cells() {
		if cell.Distance(first) >= 2 {
			free = append(free, size.index(cell))
		}
	}
	mine := make([]bool, size.area())
	for _, drawn := range random.Perm(len(free))[:size.Mines] {
		mine[free[drawn]] = true
	}
	return mine
}
