package view

import "github.com/parlorbot/parlor/games/mines"

// A BoardLesson is a position in which the numbers prove one cell safe, or one cell a mine.
type BoardLesson struct {
	Name string
	// Rows have a digit for an open cell, ? for a hidden one and ! for a marked mine.
	Rows   []string
	Answer mines.Cell
	// Mine says that the cell to find is a mine.
	Mine bool
}

// BoardLessons are the positions of the board's lesson, in order.
var BoardLessons = []BoardLesson{
	{Name: "full", Rows: []string{"!??", "12?"}, Answer: mines.Cell{Column: 1}},
	{Name: "shared", Rows: []string{"????", "112?"}, Answer: mines.Cell{Column: 2}},
	{Name: "certain", Rows: []string{"????", "122?"}, Answer: mines.Cell{Column: 2}, Mine: true},
}
