package mines

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/games/mines/internal/duel"
)

// drawnDuel returns a duel that player 0 begins, after some moves, on this board:
//
//	  ABCDE
//	1 **.**
//	2 *...*
//	3 *....
//	4 .....
//	5 .....
func drawnDuel(t *testing.T, moves string) *Duel { return duelOn(t, "A1 B1 D1 E1 A2 E2 A3", moves) }

func duelOn(t *testing.T, mines, moves string) *Duel {
	d := new(Duel)
	for name := range strings.FieldsSeq(mines) {
		d.mines |= duel.Only(DuelSize().index(at(name)))
	}
	for name := range strings.FieldsSeq(moves) {
		require.NoError(t, d.Open(at(name)))
	}
	return d
}

// seenDuel draws a duel, with a and b for the mines that players 0 and 1 have found.
func seenDuel(d *Duel) []string {
	rows := make([]string, DuelSize().Height)
	for cell := range DuelSize().Cells() {
		finder, found := d.Finder(cell)
		switch face := d.Face(cell); {
		case face == Mine && found:
			rows[cell.Row] += string(rune('a' + finder))
		case face == Mine:
			rows[cell.Row] += "*"
		case face == Hidden:
			rows[cell.Row] += "?"
		default:
			rows[cell.Row] += fmt.Sprint(face)
		}
	}
	return rows
}

func ExampleDuel() {
	random := seeded()
	game, _ := NewDuel(0, random)
	players := [2]Opponent{EasyOpponent, MediumOpponent}
	for !game.Over() {
		cell, _ := game.Choose(context.Background(), players[game.Turn()], random)
		_ = game.Open(cell)
	}
	winner, _ := game.Winner()
	fmt.Println(players[winner], "wins with", game.Score(winner), "mines")
	// Output: medium wins with 4 mines
}

func TestANewDuelHidesSevenMinesAnywhere(t *testing.T) {
	const duels = 2000
	random, mined := seeded(), map[Cell]int{}
	for i := range duels {
		d, err := NewDuel(Player(i%2), random)
		require.NoError(t, err)
		require.Equal(t, Player(i%2), d.Turn())
		require.Equal(t, strings.Repeat("?", 25), strings.Join(seenDuel(d), ""))
		require.Equal(t, 7, d.mines.Len())
		for mine := range d.mines.All() {
			mined[DuelSize().cell(mine)]++
		}
	}
	for cell := range DuelSize().Cells() {
		assert.InDelta(t, 7.0/25, float64(mined[cell])/duels, 0.04, cell)
	}
}

func TestInADuelAMineKeepsTheTurnAndANumberEndsIt(t *testing.T) {
	d := drawnDuel(t, "A1")
	assert.Equal(t, Player(0), d.Turn())
	assert.Empty(t, d.LastTurn(1))

	d = drawnDuel(t, "A1 B2 E1")
	assert.Equal(t, []string{"a???b", "?4???", "?????", "?????", "?????"}, seenDuel(d))
	assert.Equal(t, Player(1), d.Turn())
	assert.Equal(t, Player(0), d.First())
	assert.Equal(t, []int{1, 1, 3}, []int{d.Score(0), d.Score(1), d.Moves()})
	assert.Equal(t, []Cell{at("A1"), at("B2")}, d.LastTurn(0))
	assert.Equal(t, []Cell{at("E1")}, d.LastTurn(1))
}

func TestInADuelAZeroFloodsInOneMove(t *testing.T) {
	d := drawnDuel(t, "A1 C1 B2 E5")
	assert.Equal(t, []string{"a?2??", "?423?", "?2011", "11000", "00000"}, seenDuel(d))
	assert.Equal(t, Player(1), d.Turn())
	assert.Equal(t, 4, d.Moves())
	assert.Equal(t, []Cell{at("E5")}, d.LastTurn(0))
}

func TestFourMinesWinADuelAndShowTheBoard(t *testing.T) {
	d := drawnDuel(t, "A1 C1 B1 D1 E1")
	require.False(t, d.Over())
	require.NoError(t, d.Open(at("A2")))

	winner, over := d.Winner()
	assert.True(t, over)
	assert.Equal(t, Player(1), winner)
	assert.Equal(t, []string{"ab2bb", "b423*", "*2011", "11000", "00000"}, seenDuel(d))
	assert.True(t, d.IsOpen(at("C1")))
	assert.False(t, d.IsOpen(at("C2")))
	require.ErrorIs(t, d.Open(at("A3")), ErrOver)
	require.ErrorIs(t, d.GiveUp(1), ErrOver)
	_, err := d.Choose(t.Context(), EasyOpponent, seeded())
	require.ErrorIs(t, err, ErrOver)
}

func TestGivingUpLosesADuelWhoeverLeadsOrIsOnTurn(t *testing.T) {
	for player := range Player(2) {
		d := drawnDuel(t, "A1 B1 D1")
		require.NoError(t, d.GiveUp(player))
		winner, over := d.Winner()
		assert.True(t, over)
		assert.Equal(t, player.Other(), winner)
		assert.Equal(t, Mine, d.Face(at("A3")))
	}
}

func TestBadInputChangesNoDuel(t *testing.T) {
	d := drawnDuel(t, "A1 C1")
	require.ErrorIs(t, d.Open(at("A1")), ErrNotHidden)
	require.ErrorIs(t, d.Open(at("C1")), ErrNotHidden)
	require.ErrorIs(t, d.GiveUp(2), ErrPlayer)
	for _, cell := range []Cell{at("F1"), at("A6"), {Column: -1}} {
		require.ErrorIs(t, d.Open(cell), ErrOffBoard)
		assert.Equal(t, Hidden, d.Face(cell))
		assert.False(t, d.IsOpen(cell))
	}
	_, err := d.Choose(t.Context(), "evil", seeded())
	require.ErrorIs(t, err, ErrOpponent)
	_, err = NewDuel(-1, seeded())
	require.ErrorIs(t, err, ErrPlayer)
	assert.Zero(t, d.Score(2))
	assert.Equal(t, drawnDuel(t, "A1 C1"), d)
}

func TestADuelSurvivesSaving(t *testing.T) {
	givenUp := drawnDuel(t, "A1 C1")
	require.NoError(t, givenUp.GiveUp(0))
	duels := []*Duel{drawnDuel(t, ""), drawnDuel(t, "A1 E5"), givenUp}
	for seed := range 20 {
		d, _ := playDuel(t, seed, [2]Opponent{EasyOpponent, MediumOpponent})
		duels = append(duels, d)
	}
	for _, d := range duels {
		saved, err := json.Marshal(d)
		require.NoError(t, err)
		restored := new(Duel)
		require.NoError(t, json.Unmarshal(saved, restored))
		assert.Equal(t, d, restored)
	}
}

const savedDuelMines = `{"mines":["A1","B1","D1","E1","A2","E2","A3"]`

var damagedDuels = []string{
	`null`,
	`{"mines":["A1","B1","D1","E1","A2","E2","E2"]}`,
	`{"mines":["A1","B1","D1","E1","A2","E2","F3"]}`,
	savedDuelMines + `,"first":2}`,
	savedDuelMines + `,"quitter":-1}`,
	savedDuelMines + `,"moves":["A6"]}`,
	savedDuelMines + `,"moves":["E5","D5"]}`,
	savedDuelMines + `,"moves":["A1","B1","D1","E1","A2"]}`,
	savedDuelMines + `,"moves":["A1","B1","D1","E1"],"quitter":0}`,
}

func TestADamagedDuelIsRefused(t *testing.T) {
	for _, saved := range damagedDuels {
		d := drawnDuel(t, "C1")
		require.Error(t, json.Unmarshal([]byte(saved), d), saved)
		assert.Equal(t, drawnDuel(t, "C1"), d)
	}
}

func FuzzRestoredDuelCanBePlayed(f *testing.F) {
	f.Add(savedDuelMines + `,"first":1,"moves":["A1","C1"]}`)
	f.Add(savedDuelMines + `,"moves":["E5"],"quitter":1}`)
	for _, saved := range damagedDuels {
		f.Add(saved)
	}
	f.Fuzz(func(t *testing.T, saved string) {
		var d Duel
		if json.Unmarshal([]byte(saved), &d) != nil {
			return
		}
		for !d.Over() {
			opponent := []Opponent{EasyOpponent, MediumOpponent, HardOpponent}[d.Moves()%3]
			cell, err := d.Choose(t.Context(), opponent, seeded())
			require.NoError(t, err)
			require.NoError(t, d.Open(cell))
		}
		assert.NotContains(t, strings.Join(seenDuel(&d), ""), "?")
		assert.Len(t, d.Review().Moves, d.Moves())
	})
}
