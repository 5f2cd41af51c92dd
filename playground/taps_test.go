package playground

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestTwoTapsAtOnePlaceLoseNothing(t *testing.T) {
	page := openTab(browser(t), t, serve(t)+"?language=en", 360) // Not beside the other browsers, which would slow its taps.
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
	twice("mode:mark", "Marking", 0)
	twice("mark:H8", "44 mines left", 0)

	page.send("/race squad:undead enemy:elf")
	twice("back:0", "Backed by", 0)
	twice("fight", "Round 1 · live", 0)
	twice("last", "Victory", 0)
	twice("rematch", "Back a side!", 1)

	page.send("/race opponent:@Owl")
	twice("withdraw", "withdrawn", 0)
}
