package duel

import "slices"

const (
	ownTries   = 2  // likeliest cells that Hard tries in its own later moves
	replyTries = 3  // equally likely cells over which the other player's reply is averaged
	nodeEffort = 10 // what a node costs beside its layouts, which cost 1 each
)

// A node is a position that may come about, told by the layouts that would lead to it.
type node struct {
	layouts         []Set
	hidden          Set
	need, otherNeed int  // the mines that the player on turn lacks to win, and that the other one does
	reply           bool // whether the player on turn is Hard's opponent
}

// A search looks ahead by playing a move on all of a node's layouts at once, and parting them by what it shows.
// Its methods return in how many of the layouts the player on turn can expect to win.
// Once the search is spent, their results mean nothing.
type search struct {
	stop    <-chan struct{}
	effort  int
	horizon int // a node with no more layouts than this is estimated, so likely lines are followed furthest
	found   Set // the mines found before the search, which the layouts leave out
	scratch []Set
}

func (s *search) spent() bool {
	select {
	case <-s.stop:
		return true
	default:
		return s.effort <= 0
	}
}

func (s *search) wins(n node) float64 {
	s.effort -= len(n.layouts) + nodeEffort
	if s.spent() {
		return 0
	}
	// A sure mine costs no turn and shows nothing new, so it is always taken first.
	sure := n.hidden
	for _, layout := range n.layouts {
		sure &= layout
	}
	n.hidden &^= sure
	n.need -= sure.Len()
	if n.need <= 0 {
		return float64(len(n.layouts))
	}
	odds := Odds{total: len(n.layouts)}
	for _, layout := range n.layouts {
		for cell := range (layout & n.hidden).All() {
			odds.mine[cell]++
		}
	}
	switch {
	case len(n.layouts) <= s.horizon:
		return float64(len(n.layouts)) * estimate(n, &odds)
	case n.reply:
		return s.likelyReply(n, &odds)
	}
	return s.bestMove(n, &odds)
}

// likelyReply expects the other player to open any one of the likeliest mines.
func (s *search) likelyReply(n node, odds *Odds) (wins float64) {
	cells := slices.AppendSeq(make([]int, 0, Area), odds.Likeliest(n.hidden).All())
	tries := min(len(cells), replyTries)
	for i := range tries {
		// The tries are spread out, for cells that lie side by side tend to be alike.
		wins += s.open(n, Only(cells[(2*i+1)*len(cells)/(2*tries)]))
	}
	return wins / float64(tries)
}

// bestMove tries the likeliest mines, and also passing the turn with the safe cell that shows least.
func (s *search) bestMove(n node, odds *Odds) (wins float64) {
	var unsure Set
	for _, layout := range n.layouts {
		unsure |= layout & n.hidden
	}
	safe := slices.AppendSeq(make([]int, 0, Area), (n.hidden &^ unsure).All())
	if len(safe) > 0 {
		quietest := slices.MinFunc(safe, func(a, b int) int { return unsure.Around(a) - unsure.Around(b) })
		wins = s.open(n, Only(quietest))
	}
	for range min(ownTries, unsure.Len()) {
		cell := Only(odds.Likeliest(unsure).First())
		unsure &^= cell
		wins = max(wins, s.open(n, cell))
	}
	return wins
}

// open opens cells one after another: the one that the player chose, and then those that a 0 floods.
func (s *search) open(n node, cells Set) (wins float64) {
	if cells == 0 {
		n.need, n.otherNeed, n.reply = n.otherNeed, n.need, !n.reply
		return float64(len(n.layouts)) - s.wins(n)
	}
	cell := cells.First()
	n.hidden &^= Only(cell)
	for face, layouts := range s.split(n.layouts, cell) {
		next := n
		next.layouts = layouts
		switch {
		case len(layouts) == 0:
		case face == mineFace:
			next.need--
			wins += s.wins(next)
		case face == 0:
			wins += s.open(next, (cells|neighbours[cell])&n.hidden)
		default:
			wins += s.open(next, cells&n.hidden)
		}
	}
	return wins
}

// mineFace follows the numbers 0 to 8.
const mineFace = 9

// split sorts layouts in place by the face that a cell has in them, and returns the part for each face.
func (s *search) split(layouts []Set, cell int) (parts [mineFace + 1][]Set) {
	faceIn := func(layout Set) int {
		if layout.Has(cell) {
			return mineFace
		}
		return (layout | s.found).Around(cell)
	}
	s.scratch = append(s.scratch[:0], layouts...)
	var sizes [mineFace + 1]int
	for _, layout := range s.scratch {
		sizes[faceIn(layout)]++
	}
	for face, size := range &sizes {
		parts[face], layouts = layouts[:0], layouts[size:]
	}
	for _, layout := range s.scratch {
		face := faceIn(layout)
		parts[face] = append(parts[face], layout)
	}
	return parts
}
