package playground

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/playtest/chromium"
)

var retake = flag.Bool("pictures", false, "take the README's pictures again")

func TestPicturesForTheREADME(t *testing.T) {
	if !*retake {
		t.Skip("it writes to docs, and runs with -pictures")
	}
	for name, play := range map[string]func([]actor){
		"board": playBoard, "lock": playLock, "stand": playStand, "duel": playDuel, "post": playTwoDays,
	} {
		t.Run(name, func(t *testing.T) {
			cast := newCast(t)
			play(cast)
			viewer := players[0]
			if name == "post" {
				viewer = players[len(players)-1] // They have not played, so the post is their newest message.
			}
			address := cast[0].address + "?language=en&player=" + viewer.ID
			openTab(chromium.Start(t), t, address, phoneWidth).photograph(name)
		})
	}
}

func playBoard(cast []actor) {
	fox := cast[0]
	fox.send("/mines puzzle:medium private:true")
	fox.press("hint")
	fox.press("hint")
}

func playLock(cast []actor) {
	fox := cast[0]
	fox.send("/guess puzzle:medium")
	code := fox.code()
	fox.press("draft:" + code[:1])
	fox.press("draft:" + code[:2])
}

func playStand(cast []actor) {
	cast[0].send("/race puzzle:medium")
	cast[0].move("race", "")
}

func playDuel(cast []actor) {
	fox, owl := cast[0], cast[1]
	fox.send("/mines opponent:@Owl")
	owl.press("accept")
	for _, mine := range []bool{false, true, false, true, true, false, false} {
		if fox.onTurn() {
			fox.openInDuel(mine)
		} else {
			owl.openInDuel(mine)
		}
	}
}

// playTwoDays leaves a post that has yesterday's winner, and the stars of a day that is half over.
func playTwoDays(cast []actor) {
	const hour, notPlayed = 3600, -1
	manager := cast[2]
	// A day has a row for each player, with the hints that they take at the board, the lock and the last stand.
	playDay := func(day [][3]int) {
		for player, hints := range day {
			for puzzle, command := range []string{"mines", "guess", "race"} {
				if hints[puzzle] != notPlayed {
					cast[player].solveDaily(command, hints[puzzle], uint32(71+37*player+53*puzzle))
				}
			}
		}
	}
	manager.act("skip", action{}) // To midnight, so that a day's play stays within it.
	playDay([][3]int{{1, 0, 1}, {0, 0, 1}, {0, 2, notPlayed}})
	manager.act("skip", action{})
	manager.act("skip", action{Seconds: 8*hour + hour/2})
	manager.send("/settings channel:#games hour:9")
	manager.act("skip", action{Seconds: hour})
	playDay([][3]int{{0, 0, 1}, {1, 0, 1}, {0, 1, notPlayed}, {2, 0, 1}, {notPlayed, 0, notPlayed}})
	manager.act("skip", action{Seconds: 120})
}

// photograph saves the newest message, with a phone's two pixels to the point.
func (p tab) photograph(name string) {
	p.do(chromedp.EmulateViewport(phoneWidth, 2*phoneHeight)) // The page's own bars must not cover the message.
	p.centre(lastMessage)
	shot, err := chromedp.Run(p.ctx, chromedp.ScreenshotScale(chromedp.CSS(lastMessage), 2))
	require.NoError(p.t, err)
	picture, err := png.Decode(bytes.NewReader(shot))
	require.NoError(p.t, err)
	var file bytes.Buffer
	require.NoError(p.t, (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, paletted(picture)))
	require.NoError(p.t, os.WriteFile("../docs/"+name+".png", file.Bytes(), 0o600))
}

// paletted keeps the commonest colours exact, which a fixed palette would dither.
func paletted(picture image.Image) *image.Paletted {
	counts := map[color.Color]int{}
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			counts[picture.At(x, y)]++
		}
	}
	commonest := slices.SortedFunc(maps.Keys(counts), func(a, b color.Color) int { return counts[b] - counts[a] })
	// The many shades at the letters' edges would crowd out the emoji's colours, so like ones share an entry.
	var palette color.Palette
	taken := map[[3]uint32]bool{}
	for _, colour := range commonest {
		r, g, b, _ := colour.RGBA()
		like := [3]uint32{r >> 12, g >> 12, b >> 12}
		if len(palette) < 32 || len(palette) < 256 && !taken[like] {
			palette, taken[like] = append(palette, colour), true
		}
	}
	frame := image.NewPaletted(picture.Bounds(), palette)
	draw.Draw(frame, frame.Rect, picture, image.Point{}, draw.Src)
	return frame
}
