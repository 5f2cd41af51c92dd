package solver

import (
	"cmp"
	"slices"
)

// oddsEffort bounds one question, in nodes and their counts. Real games need a few thousand.
const oddsEffort = 1_000_000

// anyCount in place of the number of mines asks what the clues prove without it.
const anyCount = -1

// A counter counts the layouts of mines that fit some clues, without listing them.
//
// It decides the cells in a sweep's order. Partial layouts that owe each open clue
// the same mines have the same futures, so they share a node; the layouts are then
// the paths through a narrow graph. Counts stay below 2^720, which a float64 holds,
// and are sums of products, so that a count is 0 exactly when it should be.
type counter struct {
	settler
	sweep
	effort int // left, over all counts

	nodes  []node
	layers []int // where the nodes before each cell begin, and then the ends
	seen   map[debts]int
	// By node and by the mines used so far: the paths that lead there, and the layouts that go on from there.
	before, after []float64

	ways []ways // by place in the sweep; at 0, of any one cell that touches no clue
}

// debts are the mines that each open clue still lacks.
type debts [maxOpenClues]int8

type node struct {
	debts        debts
	next         [2]int // if the cell is clear and if it is a mine; 0 if it cannot be
	fewest, most int    // mines used on the way here
	offset       int    // of its counts in before and after
}

// ways are the layouts in which a cell is a mine, and in which it is not.
type ways struct{ mine, clear float64 }

func newCounter(cells, effort int) *counter {
	return &counter{
		settler: settler{verdicts: make([]ways, cells)},
		sweep:   sweep{place: make([]int, cells), cluesOf: make([][]int, cells)},
		effort:  effort, seen: map[debts]int{},
	}
}

// count takes the clues of a real board, and reports false if the effort is spent. hidden includes the clues' cells.
func (c *counter) count(clues []clue, hidden, mines int) bool {
	c.effort -= len(clues) * nodeCost
	if !c.plan(c.settle(clues)) || !c.buildGraph() {
		return false
	}
	if hidden -= len(c.settled); mines != anyCount {
		mines -= c.located
	}
	c.ways = zeroed(c.ways, 1+len(c.cells))
	c.countBefore()
	c.weighEnds(hidden-len(c.cells), mines)
	c.countAfter()
	return c.after[0] > 0
}

func (c *counter) waysOf(cell int) ways { return cmp.Or(c.verdicts[cell], c.ways[c.place[cell]]) }

func (c *counter) buildGraph() bool {
	c.nodes, c.layers = append(c.nodes[:0], node{}), append(c.layers[:0], 0, 1)
	for place, effects := range c.effects {
		clear(c.seen)
		for from := c.layers[place]; from < c.layers[place+1]; from++ {
			for mine := range 2 {
				if debts, fits := c.nodes[from].debts.paid(effects, int8(mine)); fits {
					c.link(from, mine, debts)
				}
			}
		}
		c.layers = append(c.layers, len(c.nodes))
		if len(c.nodes) == c.layers[place+1] || len(c.nodes) > c.effort/nodeCost {
			return false
		}
	}
	counts := 0
	for i := range c.nodes {
		c.nodes[i].offset = counts
		counts += c.nodes[i].most - c.nodes[i].fewest + 1
	}
	if c.effort -= len(c.nodes)*nodeCost + counts; c.effort < 0 {
		return false
	}
	c.before, c.after = zeroed(c.before, counts), zeroed(c.after, counts)
	return true
}

// nodeCost is the effort of a node, where one of its counts is 1.
const nodeCost = 10

func (d debts) paid(effects []effect, mine int8) (_ debts, fits bool) {
	for _, e := range effects {
		d[e.slot] += e.begins - mine
		if d[e.slot] < 0 || d[e.slot] > e.left {
			return d, false
		}
	}
	return d, true
}

func (c *counter) link(from, mine int, debts debts) {
	fewest, most := c.nodes[from].fewest+mine, c.nodes[from].most+mine
	to, known := c.seen[debts]
	if known {
		c.nodes[to].fewest, c.nodes[to].most = min(c.nodes[to].fewest, fewest), max(c.nodes[to].most, most)
	} else {
		to = len(c.nodes)
		c.nodes, c.seen[debts] = append(c.nodes, node{debts: debts, fewest: fewest, most: most}), to
	}
	c.nodes[from].next[mine] = to
}

func (n *node) own(counts []float64) []float64 { return counts[n.offset:][:n.most-n.fewest+1] }

// onward returns the counts of n's successor that line up with n's own.
func (c *counter) onward(n *node, mine int, counts []float64) []float64 {
	to := &c.nodes[n.next[mine]]
	return to.own(counts)[n.fewest+mine-to.fewest:]
}

func (c *counter) countBefore() {
	c.before[0] = 1
	for i := range c.nodes {
		n := &c.nodes[i]
		for mine := range 2 {
			if n.next[mine] != 0 {
				onward := c.onward(n, mine, c.before)
				for used, paths := range n.own(c.before) {
					onward[used] += paths
				}
			}
		}
	}
}

// weighEnds spreads the mines that a path has not used over the cells that touch no clue.
func (c *counter) weighEnds(rest, mines int) {
	end := &c.nodes[len(c.nodes)-1] // Every debt is paid, so there is one.
	for i, paths := range end.own(c.before) {
		layouts, share := 1.0, 0.5
		if mines != anyCount {
			spare := mines - end.fewest - i
			layouts, share = choose(rest, spare), float64(spare)/float64(max(rest, 1))
		}
		end.own(c.after)[i] = layouts
		c.ways[0].mine += paths * layouts * share
		c.ways[0].clear += paths * layouts * (1 - share)
	}
}

func (c *counter) countAfter() {
	for place := range slices.Backward(c.cells) {
		var through [2]float64
		for i := c.layers[place]; i < c.layers[place+1]; i++ {
			n := &c.nodes[i]
			for mine := range 2 {
				if n.next[mine] != 0 {
					onward, after := c.onward(n, mine, c.after), n.own(c.after)
					for used, paths := range n.own(c.before) {
						after[used] += onward[used]
						through[mine] += paths * onward[used]
					}
				}
			}
		}
		c.ways[1+place] = ways{mine: through[1], clear: through[0]}
	}
}

func choose(n, k int) float64 {
	if k < 0 || k > n {
		return 0
	}
	ways := 1.0
	for i := range min(k, n-k) {
		ways *= float64(n-i) / float64(i+1)
	}
	return ways
}

func zeroed[T any](memory []T, length int) []T {
	memory = slices.Grow(memory[:0], length)[:length]
	clear(memory)
	return memory
}
