package playground

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/parlorbot/parlor/internal/playtest/chromium"
)

func TestTwoTapsAtOnePlaceLoseNothing(t *testing.T) {
	// Not beside the other browsers, which would slow its taps.
	page := openTab(chromium.Start(t), t, serve(t)+"?language=en", 360)
	count := func(selector string) int { return js[int](page, `document.querySelectorAll(%s).length`, selector) }
	// twice taps a control of the last message, and asserts what the last message then says, and how many came.
	twice := func(idEnding, says string, posts int) {
		t.Helper()
		before := count("article")
		page.doubleTap(control(idEnding), 150*time.Millisecond)
		page.awaits(lastMessage, says)
		assert.Equal(t, before+posts, count("article"), idEnding)
	}
	asks := func(idEnding string) {
		t.Helper()
		page.doubleTap(control(idEnding), 150*time.Millisecond)
		assert.Equal(t, 1, count("dialog"), idEnding)
		page.click("dialog .style-2")
	}

	page.send("/guess max:1000000 number:1")
	asks("ask")
	asks("giveup")
	page.send("/guess number:0")
	twice("again", "What is your guess?", 1)

	page.send("/stats")
	twice("forget", "cannot be undone", 0)
	twice("show", "1 game", 0)

	page.send("/mines")
	twice("giveup", "given up", 0)
	asks("new")
	page.send("/mines size:large")
	twice("mode:mark", "Tap to mark", 0)
	twice("mark:H8", "44 mines left", 0)

	page.send("/race squad:undead enemy:elf")
	twice("back:0", "Backed by", 0)
	twice("fight", "Round 1 · live", 0)
	twice("last", "Victory", 0)
	twice("rematch", "Back a side!", 1)

	page.send("/race opponent:@Owl")
	twice("withdraw", "withdrawn", 0)
}

func TestASecondTapHitsNothingThatTheFirstHasMoved(t *testing.T) {
	page := openTab(chromium.Start(t), t, serve(t)+"?language=en", 360)
	const board = "article:has([data-custom-id^=mines]) "
	cell := func(name string) string { return board + `[data-custom-id$=":` + name + `"]` }
	// taps returns how often the board was redrawn, and how far its cells have moved up.
	taps := func(first, second string) (redrawn int, moved float64) {
		t.Helper()
		edits := func() int { return js[int](page, `+document.querySelector(%s).dataset.version.split("-")[1]`, board) }
		top := func() float64 {
			return js[float64](page, `document.querySelector(%s).getBoundingClientRect().top`, board+".row")
		}
		page.centre(first)
		editsBefore, topBefore := edits(), top()
		page.tapBoth(first, second, 200*time.Millisecond)
		return edits() - editsBefore, topBefore - top()
	}

	page.send("/mines size:large mark:J10")
	page.press("mode:mark")
	redrawn, moved := taps(cell("H8"), cell("I8"))
	assert.Equal(t, 2, redrawn, "both cells count")
	assert.Zero(t, moved)
	page.press("mode:open")

	redrawn, moved = taps(cell("H8"), cell("H8"))
	assert.Equal(t, 1, redrawn, "a marked cell gets a note in the board's text")
	assert.Zero(t, moved)

	// What lies below the hint's cell depends on the deal. Below A5 is the Mark button, which always answers.
	const hinted = board + ".row .style-3"
	for _, second := range []string{hinted, cell("A5")} {
		page = openTab(page.ctx, t, serve(t)+"?language=en", 360)
		page.send("/mines puzzle:easy")
		for !page.has(hinted) {
			page.press("hint")
		}
		// A chat that is scrolled up holds its top still, so the cells rise by a row as the proof vanishes.
		js[float64](page, `document.querySelector("#scroller").scrollTop = -42`)
		redrawn, moved = taps(hinted, second)
		assert.Equal(t, 1, redrawn, "the hint's cell opens, and nothing else happens")
		assert.Positive(t, moved)
	}
}
