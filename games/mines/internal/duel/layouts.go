package duel

import "math/rand/v2"

// layouts describes every way in which the hidden mines can lie, without listing them: there are up to 480,700.
//
// Hidden cells that touch the same numbers form a group, and the board cannot tell them apart. So it is enough to
// list the shares, which say how many mines each group holds, and there are few of those.
type layouts struct {
	groups []Set
	shares []share
	total  int
}

type share struct {
	mines   Set // as many cells of each group as it holds mines
	layouts int
}

// A clue says that so many of some hidden cells are mines.
type clue struct {
	cells Set
	mines int
}

func (p Position) clues() []clue {
	clues := make([]clue, 0, p.Open.Len()+1)
	for cell := range p.Open.All() {
		hidden := neighbours[cell] & p.Hidden()
		if hidden != 0 {
			clues = append(clues, clue{hidden, p.missing(cell)})
		}
	}
	return clues
}

func (p Position) layouts() *layouts {
	clues := append(p.clues(), clue{p.Hidden(), Mines - p.found().Len()})
	l := &layouts{groups: groups(p.Hidden(), clues)}
	l.addShares(clues, l.groups, p.Hidden(), share{layouts: 1})
	return l
}

// groups splits the hidden cells so that each clue covers a group wholly or not at all.
func groups(hidden Set, clues []clue) []Set {
	var groups []Set
	for hidden != 0 {
		cell, group := hidden.First(), hidden
		for _, c := range clues {
			if c.cells.Has(cell) {
				group &= c.cells
			} else {
				group &^= c.cells
			}
		}
		groups = append(groups, group)
		hidden &^= group
	}
	return groups
}

// addShares completes a share in every way that fits the clues. Undecided holds the cells of the groups left.
func (l *layouts) addShares(clues []clue, left []Set, undecided Set, partial share) {
	if len(left) == 0 {
		l.shares = append(l.shares, partial)
		l.total += partial.layouts
		return
	}
	group := left[0]
	undecided &^= group
	least, most := 0, group.Len()
	for _, c := range clues {
		if c.cells&group != 0 {
			missing := c.mines - (c.cells & partial.mines).Len()
			least, most = max(least, missing-(c.cells&undecided).Len()), min(most, missing)
		}
	}
	for mines := least; mines <= most; mines++ {
		next := share{partial.mines | subset(group, mines, 0), partial.layouts * binomial[group.Len()][mines]}
		l.addShares(clues, left[1:], undecided, next)
	}
}

// sample returns every layout if there are no more than limit. Otherwise it cuts the list of all layouts into
// that many equal parts and draws one from each, which strays less from the true odds than free draws do.
func (l *layouts) sample(limit int, random *rand.Rand) []Set {
	sample := make([]Set, min(limit, l.total))
	shares, passed := l.shares, 0
	for i := range sample {
		from, to := i*l.total/len(sample), (i+1)*l.total/len(sample)
		index := from + random.IntN(to-from)
		for index >= passed+shares[0].layouts {
			passed += shares[0].layouts
			shares = shares[1:]
		}
		sample[i] = l.layout(shares[0], index-passed)
	}
	return sample
}

// layout returns one of a share's layouts, and another for each index.
func (l *layouts) layout(s share, index int) (layout Set) {
	for _, group := range l.groups {
		mines := (s.mines & group).Len()
		ways := binomial[group.Len()][mines]
		layout |= subset(group, mines, index%ways)
		index /= ways
	}
	return layout
}

// subset returns one of the ways to choose size cells from a set, and another for each index.
func subset(from Set, size, index int) (chosen Set) {
	for size > 0 {
		first := Only(from.First())
		from &^= first
		withFirst := binomial[from.Len()][size-1]
		if index < withFirst {
			chosen |= first
			size--
		} else {
			index -= withFirst
		}
	}
	return chosen
}

// binomial[n][k] is the number of ways to choose k of n cells.
var binomial = func() (ways [Area + 1][Mines + 1]int) {
	ways[0][0] = 1
	for n := 1; n <= Area; n++ {
		ways[n][0] = 1
		for k := 1; k <= Mines; k++ {
			ways[n][k] = ways[n-1][k-1] + ways[n-1][k]
		}
	}
	return ways
}()
