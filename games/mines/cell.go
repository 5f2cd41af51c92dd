package mines

import (
	"errors"
	"regexp"
	"strconv"

	"github.com/parlorbot/parlor/internal/typed"
)

// ErrCellName refuses text that names no cell on any board.
var ErrCellName = errors.New("mines: a cell is a column's letter and a row's number")

// A Cell is a place on a board, counted from 0 at the top left.
type Cell struct{ Column, Row int }

var cellName = regexp.MustCompile(`^(?:([a-z]{1,2}) ?(\d{1,3})|(\d{1,3}) ?([a-z]{1,2}))$`)

// ParseCell reads a name such as C7, c 7 or 7c.
func ParseCell(name string) (Cell, error) {
	parts := cellName.FindStringSubmatch(typed.Fold(name))
	if parts == nil {
		return Cell{}, ErrCellName
	}
	column := 0
	for _, letter := range parts[1] + parts[4] {
		column = column*26 + int(letter-'a') + 1
	}
	row, _ := strconv.Atoi(parts[2] + parts[3])
	if row == 0 {
		return Cell{}, ErrCellName
	}
	return Cell{column - 1, row - 1}, nil
}

// String returns the cell's name: A1 is top left, and AA follows Z.
func (c Cell) String() string {
	letters := ""
	for n := c.Column + 1; n > 0; n = (n - 1) / 26 {
		letters = string(rune('A'+(n-1)%26)) + letters
	}
	return letters + strconv.Itoa(c.Row+1)
}

// near reports whether two cells touch, or are the same.
func (c Cell) near(other Cell) bool {
	return max(c.Column-other.Column, other.Column-c.Column, c.Row-other.Row, other.Row-c.Row) <= 1
}

// MarshalText saves a cell as its name.
func (c Cell) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a cell's name.
func (c *Cell) UnmarshalText(name []byte) (err error) {
	*c, err = ParseCell(string(name))
	return err
}
