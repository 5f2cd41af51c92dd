package render

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/png"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// A picture is read back by its colours, as an eye would. Nothing here uses the tiles that drew it.
type picture struct{ image.Image }

func pictureIn(t *testing.T, message *discord.Message) picture {
	decoded, err := png.Decode(bytes.NewReader(message.Files[0].Data))
	require.NoError(t, err)
	return picture{decoded}
}

func (p picture) at(x, y int) uint32 {
	c := color.RGBAModel.Convert(p.At(x, y)).(color.RGBA)
	return uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B)
}

func (p picture) count(area image.Rectangle, colour uint32) (pixels int) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if p.at(x, y) == colour {
				pixels++
			}
		}
	}
	return pixels
}

func square(cell mines.Cell) image.Rectangle {
	return image.Rect(0, 0, 40, 40).Add(image.Pt(36+40*cell.Column, 36+40*cell.Row))
}

// cell reads a number by its colour, ? as hidden, ! as a mark, * as a green bomb and X as an explosion.
func (p picture) cell(cell mines.Cell) (read string) {
	looks := map[uint32]string{0x8793b8: "?", 0x0b0b0e: "!", 0x16873a: "*", 0xf0443a: "X", 0xe01616: "X"}
	for n, colour := range []uint32{
		0xcbc6b8, 0x1747c9, 0x17752b, 0xc41e1e, 0x45199c, 0x8a4200, 0x00707a, 0x111111, 0x555555,
	} {
		looks[colour] = strconv.Itoa(n)
	}
	for colour, letter := range looks {
		if p.count(square(cell).Inset(5), colour) > 20 {
			read += letter
		}
	}
	return read
}

func TestABoardsPictureShowsEveryCellAndTheFrame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	game, err := mines.New(mines.Size{Width: 13, Height: 9, Mines: 25})
	require.NoError(t, err)
	shows := func(mine string) {
		t.Helper()
		frame := view.Frame{Cell: mines.Cell{Column: 7, Row: 2}}
		p := pictureIn(t, Mines("en", view.Mines{
			Board: view.BoardOf(game), Status: game.Status(), Frame: frame, Win: &view.Win{},
		}))
		for cell := range game.Size().Cells() {
			want, other := map[mines.Face]string{mines.Hidden: "?",
				mines.Marked: "!", mines.Mine: mine}[game.Face(cell)]
			if !other {
				want = strconv.Itoa(int(game.Face(cell)))
			}
			require.Equal(t, want, p.cell(cell), cell)
		}
		const yellow = 0xffd23f
		framed := square(frame.Cell).Union(square(frame.Last()))
		assert.Equal(t, 200, p.count(image.Rect(framed.Min.X, framed.Min.Y-2, framed.Max.X, framed.Min.Y-1), yellow))
		assert.Equal(t, 200, p.count(image.Rect(framed.Max.X+1, framed.Min.Y, framed.Max.X+2, framed.Max.Y), yellow))
	}
	require.NoError(t, game.Open(mines.Cell{Column: 2, Row: 2}, random))
	require.NoError(t, game.Mark(mines.Cell{Column: 12, Row: 8}))
	shows("")
	running := *game
	game.GiveUp()
	shows("X")
	for *game = running; game.Status() == mines.Running; {
		safe := game.Hint(mines.Cell{}).Cell
		require.NoError(t, errors.Join(game.Unmark(safe), game.Open(safe, random)))
	}
	shows("*")
}

func TestAnAutoBoardsPictureLightsWhatWasSetOffAndAWideOneHasACloseUp(t *testing.T) {
	game, err := mines.NewAuto(mines.Expert())
	require.NoError(t, err)
	first := mines.Cell{Column: 2, Row: 2}
	require.NoError(t, game.Open(first, rand.New(rand.NewPCG(1, 2))))
	p := pictureIn(t, Mines("en", view.Mines{
		Board: view.BoardOf(game), Status: mines.Running, Auto: true, Fresh: []mines.Cell{first},
	}))
	const lit = 0xfff3a0
	inWhole := p.count(square(first), lit)
	assert.Greater(t, inWhole, 800)
	assert.Equal(t, 4*inWhole, p.count(image.Rect(0, 72+16*40, p.Bounds().Dx(), p.Bounds().Dy()), lit))
	assert.Zero(t, p.count(square(mines.Cell{Column: 1, Row: 1}), lit))
}

func TestABattlesPictureShowsWhoStandsAndHowStrong(t *testing.T) {
	battle := battleOf(t, "undead 1000, orc 1000", "human 1000, elf 1000", 7)
	for number, round := range battle.Rounds {
		p := pictureIn(t, Race("en", view.Race{Pairing: battle.Pairing, Page: number + 1, Round: &round}))
		for side, half := range []image.Rectangle{p.half(0), p.half(1)} {
			var want []int
			for place, creature := range battle.Squads[side].Creatures() {
				if hp := round.After[side][place]; hp > 0 {
					want = append(want, int(math.Ceil(44*float64(hp)/float64(creature.HitPoints()))))
				}
			}
			assert.ElementsMatch(t, want, p.healthBars(half), "round %d, side %d", number+1, side)
		}
	}
}

func (p picture) half(side int) image.Rectangle {
	width := p.Bounds().Dx() / 2
	return image.Rect(side*width, 0, (side+1)*width, p.Bounds().Dy())
}

// healthBars returns the length of each bar of red, amber or green.
func (p picture) healthBars(area image.Rectangle) (lengths []int) {
	isBar := func(x, y int) bool { return slices.Contains([]uint32{0xff5147, 0xffc233, 0x4cd964}, p.at(x, y)) }
	for y := area.Min.Y + 1; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			start := x
			for isBar(x, y) && !isBar(x, y-1) {
				x++
			}
			if x > start {
				lengths = append(lengths, x-start)
			}
		}
	}
	return lengths
}

func TestTheChartsLinesEndAtWhatIsLeft(t *testing.T) {
	battle := battleOf(t, "undead 1000, orc 1000", "human 1000, elf 1000", 7)
	p := pictureIn(t, Race("en", view.Race{Pairing: battle.Pairing, Page: 9, Result: &view.RaceResult{Battle: battle}}))
	height := func(colour uint32, x int) float64 {
		for y := range p.Bounds().Dy() {
			if p.at(x, y) == colour {
				return float64(p.Bounds().Dy() - 36 - y - 2)
			}
		}
		return math.NaN()
	}
	total := func(points []racewars.HP) (sum float64) {
		for _, hp := range points {
			sum += float64(hp)
		}
		return sum
	}
	const blue, red, first, last = 0x55a0ff, 0xff5a52, 71, 546
	scale := height(red, first) / total(battle.Rounds[0].Before[racewars.Second])
	assert.InDelta(t, scale*total(battle.Rounds[0].Before[racewars.First]), height(blue, first), 3)
	assert.InDelta(t, scale*total(battle.Rounds[len(battle.Rounds)-1].After[racewars.Second]), height(red, last), 3)
	assert.InDelta(t, 0, height(blue, last), 1)
}
