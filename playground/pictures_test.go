package playground

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/playtest/chromium"
)

var retake = flag.Bool("pictures", false, "take the README's pictures again")

func openPhone(t *testing.T) tab {
	if !*retake {
		t.Skip("it writes to docs, and runs with -pictures")
	}
	page := openTab(chromium.Start(t), t, serve(t)+"?language=en", phoneWidth)
	page.do(chromedp.EmulateViewport(phoneWidth, phoneHeight))
	return page
}

func (p tab) screenshot() image.Image {
	time.Sleep(reactionTime) // Pictures load after their message.
	shot, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
	require.NoError(p.t, err)
	phone, err := png.Decode(bytes.NewReader(shot))
	require.NoError(p.t, err)
	return phone
}

const hintedCell = lastMessage + `.style-3[data-custom-id*=":open:"]`

// followHints plays a board to its end, and calls seen after each press.
func (p tab) followHints(hint, seen func()) {
	for strings.Contains(p.text(lastMessage), " left") {
		if p.has(hintedCell) {
			p.changes(func() { p.click(hintedCell) })
		} else {
			hint()
		}
		seen()
	}
}

func (p tab) become(player int) { p.click(fmt.Sprintf("#players label:nth-child(%d)", player)) }

func TestPictureOfThreePhones(t *testing.T) {
	const gap = 8
	sheet := image.NewRGBA(image.Rect(0, 0, 3*phoneWidth+2*gap, phoneHeight))
	for i, play := range []func(tab){
		func(page tab) {
			page.send("/daily")
			page.send("/guess daily:true")
			for _, guess := range []string{"1234", "5678", "9012", "3456"} {
				page.openModal("ask")
				page.changes(func() { page.keys(guess + "\r") })
			}
		},
		func(page tab) {
			page.send("/match game:mines")
			page.press("start")
			for _, player := range []int{2, 1} {
				page.become(player)
				page.awaits(lastMessage, "Press Play")
				page.press("play")
				page.awaits(lastMessage, " left")
				page.followHints(func() { page.choose(0) }, func() {})
			}
			page.become(3)
			page.awaits(lastMessage, "Totals")
		},
		func(page tab) {
			page.send("/race")
			page.press("fight")
			page.pressEmoji("▶️")
		},
	} {
		page := openPhone(t)
		play(page)
		phone := page.screenshot()
		draw.Draw(sheet, phone.Bounds().Add(image.Pt(i*(phoneWidth+gap), 0)), phone, image.Point{}, draw.Src)
	}
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, sheet))
	require.NoError(t, os.WriteFile("../docs/playground.png", file.Bytes(), 0o600))
}

func TestPictureOfAPuzzleBeingSolved(t *testing.T) {
	const frameTime = 150 // hundredths of a second
	page := openPhone(t)
	var film gif.GIF
	shoot := func() {
		film.Image, film.Delay = append(film.Image, paletted(page.screenshot())), append(film.Delay, frameTime)
	}
	page.send("/mines puzzle:medium")
	shoot()
	page.followHints(func() { page.press("hint") }, shoot)
	var file bytes.Buffer
	require.NoError(t, gif.EncodeAll(&file, &film))
	require.NoError(t, os.WriteFile("../docs/puzzle.gif", file.Bytes(), 0o600))
}

// paletted keeps the commonest colours exact, which a fixed palette would dither.
func paletted(picture image.Image) *image.Paletted {
	counts := map[color.Color]int{}
	for y := range phoneHeight {
		for x := range phoneWidth {
			counts[picture.At(x, y)]++
		}
	}
	colours := slices.SortedFunc(maps.Keys(counts), func(a, b color.Color) int { return counts[b] - counts[a] })
	frame := image.NewPaletted(picture.Bounds(), colours[:min(len(colours), 256)])
	draw.Draw(frame, frame.Rect, picture, image.Point{}, draw.Src)
	return frame
}
