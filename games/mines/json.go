package mines

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
)

// savedGame holds the position, not the moves, so that no amount of play makes it grow.
type savedGame struct {
	Size
	Cells     string   `json:"cells"`
	Status    Status   `json:"status"`
	Fatal     Cell     `json:"fatal,omitzero"`
	GuessFree bool     `json:"guess_free,omitempty"`
	Auto      bool     `json:"auto,omitempty"`
	Depth     int      `json:"depth,omitempty"`
	Mistakes  []Cell   `json:"mistakes,omitempty"`
	Symmetry  symmetry `json:"symmetry,omitempty"`
}

// The letters of savedGame.Cells, row by row.
const (
	savedHidden     = '.'
	savedOpen       = 'o'
	savedMine       = '*'
	savedMarkedMine = '!'
	savedMarkedSafe = '?'
	savedProved     = '#'
)

var errDamaged = errors.New("mines: not a possible game")

// MarshalJSON saves the whole game, the mines included.
func (g *Game) MarshalJSON() ([]byte, error) {
	cells := make([]byte, g.size.area())
	for i := range cells {
		switch {
		case g.open[i]:
			cells[i] = savedOpen
		case g.proved[i]:
			cells[i] = savedProved
		case g.marked[i] && g.mine[i]:
			cells[i] = savedMarkedMine
		case g.marked[i]:
			cells[i] = savedMarkedSafe
		case g.mine[i]:
			cells[i] = savedMine
		default:
			cells[i] = savedHidden
		}
	}
	return json.Marshal(savedGame{
		Size: g.size, Cells: string(cells), Status: g.status, Fatal: g.fatal,
		GuessFree: g.guessFree, Auto: g.auto, Depth: g.depth, Mistakes: g.mistakes, Symmetry: g.symmetry,
	})
}

// UnmarshalJSON restores a game, and refuses one that contradicts itself.
func (g *Game) UnmarshalJSON(data []byte) error {
	var saved savedGame
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	known := string([]byte{savedHidden, savedOpen, savedMine, savedMarkedMine, savedMarkedSafe, savedProved})
	if saved.check() != nil || len(saved.Cells) != saved.area() || strings.Trim(saved.Cells, known) != "" {
		return errDamaged
	}
	game := blank(saved.Size)
	for i, letter := range []byte(saved.Cells) {
		game.open[i] = letter == savedOpen
		game.proved[i] = letter == savedProved
		game.mine[i] = game.proved[i] || letter == savedMine || letter == savedMarkedMine
		game.marked[i] = game.proved[i] || letter == savedMarkedMine || letter == savedMarkedSafe
	}
	game.opened, game.status, game.fatal, game.guessFree = count(game.open), saved.Status, saved.Fatal, saved.GuessFree
	game.auto, game.depth, game.mistakes, game.symmetry = saved.Auto, saved.Depth, saved.Mistakes, saved.Symmetry
	if !game.possible() {
		return errDamaged
	}
	*g = *game
	return nil
}

func (g *Game) possible() bool {
	for i, cell := range g.mistakes {
		if !g.size.Contains(cell) || !g.proved[g.size.index(cell)] || slices.Contains(g.mistakes[:i], cell) {
			return false
		}
	}
	laid := g.size.Mines
	if g.opened == 0 {
		laid = 0
	}
	return count(g.mine) == laid &&
		g.symmetry < g.size.symmetries() &&
		slices.Contains([]Status{Running, Won, Lost, GivenUp}, g.status) &&
		(g.status == Won) == (g.opened == g.size.area()-g.size.Mines) &&
		(g.status != Lost || g.size.Contains(g.fatal) && g.mine[g.size.index(g.fatal)])
}
