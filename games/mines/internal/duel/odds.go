package duel

import "slices"

// Odds says in how many of the layouts that fit a position each hidden cell is a mine.
// They are whole numbers so that equal chances are exactly equal.
type Odds struct {
	mine  [Area]int
	total int
}

// Odds counts the layouts that fit the position.
func (p Position) Odds() Odds {
	l := p.layouts()
	odds := Odds{total: l.total}
	for _, group := range l.groups {
		mines := 0
		for _, s := range l.shares {
			mines += s.layouts * (s.mines & group).Len()
		}
		for cell := range group.All() {
			odds.mine[cell] = mines / group.Len()
		}
	}
	return odds
}

// Chance returns the probability that a hidden cell is a mine.
func (o *Odds) Chance(cell int) float64 { return float64(o.mine[cell]) / float64(o.total) }

// BestChance returns that of the likeliest mine, or 0 if no cell is hidden.
func (o *Odds) BestChance() float64 { return float64(slices.Max(o.mine[:])) / float64(o.total) }

// Likeliest returns those of some cells that have the best chance of a mine.
func (o *Odds) Likeliest(among Set) (likeliest Set) {
	most := 0
	for cell := range among.All() {
		if o.mine[cell] > most {
			most, likeliest = o.mine[cell], 0
		}
		if o.mine[cell] == most {
			likeliest |= Only(cell)
		}
	}
	return likeliest
}

// Sure returns the hidden cells that are mines in every layout.
func (o *Odds) Sure() (sure Set) {
	for cell, mine := range &o.mine {
		if mine == o.total {
			sure |= Only(cell)
		}
	}
	return sure
}
