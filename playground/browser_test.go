package playground

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"

	"github.com/parlorbot/parlor/internal/chatpage"
	"github.com/parlorbot/parlor/internal/playtest/chromium"
	"github.com/parlorbot/parlor/internal/standin"
)

func openPlayground(t *testing.T, width int64) tab {
	t.Parallel()
	return openTab(chromium.Start(t), t, serve(t)+"?language=en", width)
}

func TestGuessToTheEndThroughTheModal(t *testing.T) {
	page := openPlayground(t, 1280)
	page.send("/guess")
	for low, high := 1, 100; !page.has(control("again")); {
		middle := (low + high) / 2
		page.openModal("ask")
		page.changes(func() { page.keys(strconv.Itoa(middle) + kb.Enter) })
		if strings.Contains(page.text(lastMessage), "is lower than") {
			low = middle + 1
		} else {
			high = middle - 1
		}
	}
	assert.Contains(t, page.text(lastMessage), "You found my number.")
	assert.Contains(t, page.text(lastMessage), "Fox")

	page.send("/guess number:many")
	assert.Contains(t, page.text(lastMessage), "Only you can see this")
	page.click("#language-de")
	page.awaits(lastMessage, "Nur Sie können dies sehen")
	page.click("#players label:nth-child(2)")
	page.awaits(lastMessage, "You found my number.")
	page.send("/help")
	assert.Contains(t, page.text(lastMessage), "Willkommen")
}

func TestMinesToTheEndOnAPhone(t *testing.T) {
	page := openPlayground(t, 390)
	page.send("/mines")
	page.openModal("new")
	page.click(`dialog input[value="large"]`)
	page.click("dialog .style-1")
	page.awaits(lastMessage, "Large") // The old board shows its end first.
	assert.Positive(t, js[int](page, `document.querySelector(%s).naturalWidth`, lastMessage+".gallery img"))

	page.press("left")
	assert.Contains(t, page.text(lastMessage), "C6 to G10")
	page.press("mode:mark")
	page.press("mark:D7")
	assert.Contains(t, page.text(lastMessage), "44 mines left")
	assert.Equal(t, "💣, row 2, button 2", js[string](page, `document.activeElement.ariaLabel`),
		"the focus survives the edit")
	time.Sleep(reactionTime)
	page.changes(func() { page.keys(kb.Enter) })
	page.press("mode:open")
	for !page.has(control("again")) {
		page.pressEmoji("❔")
		time.Sleep(2 * reactionTime) // The next cell may have slid into the same place.
	}
	assert.Regexp(t, "was a mine|Cleared", page.text(lastMessage))
	assert.Equal(t, 390, js[int](page, `document.documentElement.scrollWidth`))
}

func TestARaceToTheEndWithAHostileName(t *testing.T) {
	const hostile = "<img src=x onerror=alert(1)>"
	page := openPlayground(t, 1280)
	page.send(hostile)
	assert.Contains(t, page.text(lastMessage), hostile)
	page.send("/race squad:orc enemy:undead name:" + hostile)
	page.press("fight")
	for page.has(control("last")) {
		assert.Contains(t, page.text(lastMessage), hostile)
		page.pressEmoji("▶️")
	}
	assert.Contains(t, page.text(lastMessage), "Victory")
	page.press("first")
	assert.False(t, page.has(`img[src="x"]`) || page.has(control("first")))
}

func TestTwoTabsPlayOneBoard(t *testing.T) {
	t.Parallel()
	browser, address := chromium.Start(t), serve(t)
	fox := openTab(browser, t, address+"?language=en", 1280)
	owl := openTab(browser, t, address+"?language=en&player="+players[1].ID, 390)
	fox.send("/mines size:large")
	owl.awaits(lastMessage, "Tap to open")
	owl.press("mode:mark")
	fox.awaits(lastMessage, "Tap to mark")
	fox.press("mark:H8")
	owl.awaits(lastMessage, "44 mines left")
	fox.click(lastMessage + ".select > .control")
	fox.keys(kb.ArrowUp + kb.ArrowUp + kb.Enter)
	fox.click(`dialog input[value="true"]`)
	fox.click("dialog .style-1")
	owl.awaits(lastMessage, "given up")
}

func TestTheCommandBoxOffersWhatIsRegistered(t *testing.T) {
	page := openPlayground(t, 390)
	assert.Contains(t, page.text("#starters"), "Play minesweeper together")
	page.click("#line")
	page.keys("/mi" + kb.Tab)
	assert.Contains(t, page.text("#suggestions"), "the size of the board")
	page.keys(kb.ArrowDown + kb.Tab)
	assert.Contains(t, page.text("#suggestions"), "Medium: 10 × 10")
	page.click("#suggestion-1")
	page.changes(func() { page.click("#send") })
	assert.Contains(t, page.text(lastMessage), "Minesweeper · Medium")

	page.click("#line")
	page.keys("/mines size:huge" + kb.Enter)
	page.awaits("#trouble", "choose one of small")
}

func TestACancelledFormLeavesTheSelectFree(t *testing.T) {
	page := openPlayground(t, 390)
	page.send("/mines size:medium")
	for range 2 {
		page.changes(func() {
			page.click(lastMessage + ".select > .control")
			page.keys(kb.ArrowDown + kb.Enter)
			page.awaits("dialog", "Type cells")
			page.click("dialog .style-2")
		})
		assert.Equal(t, "More…", page.text(lastMessage+".select > .control"))
	}
}

func TestTheCommandBoxTakesOrdinaryTyping(t *testing.T) {
	page := openPlayground(t, 360)
	line := func() string { return js[string](page, `document.querySelector("#line").value`) }
	page.changes(func() { page.keys("/guess 50" + kb.Enter) }) // The box has the focus from the start.
	assert.Contains(t, page.text(lastMessage), "guessed 50")

	page.keys("mines size:la")
	page.click("#slash")
	page.changes(func() { page.keys(kb.Enter) })
	assert.Contains(t, page.text(lastMessage), "Large")

	page.click("#here")
	page.click("#language-de")
	page.click("#line")
	page.keys("/guess 25")
	page.click("#send")
	page.awaits("#trouble", "Meinten Sie /guess number:25?")
	assert.Equal(t, "/guess number:25", line())
}

func TestRowsStayWholeOnTheNarrowestPhone(t *testing.T) {
	page := openPlayground(t, 320)
	page.send("/mines size:large")
	assert.Zero(t, js[int](page, `[...document.querySelectorAll(".row")]
		.filter((row) => row.offsetHeight > 40 || row.scrollWidth > row.clientWidth).length`))
}

func TestManyTabsStayAlive(t *testing.T) {
	t.Parallel()
	address := serve(t) + "?language=en"
	first := openTab(chromium.Start(t), t, address, 390)
	var last tab
	for range 7 {
		last = openTab(first.ctx, t, address, 390)
	}
	last.send("/guess")
	first.awaits(lastMessage, "Guess the number")
}

func TestThePlayersAndTheHostsMenuFitAPhone(t *testing.T) {
	page := openPlayground(t, 360)
	page.click("#players label:nth-child(5)")
	page.send(longBattle)
	assert.Less(t, js[int](page, `document.querySelector("aside").offsetHeight`), 40, "they take one row")
	page.click("#here")
	page.click("#restart")
	page.click("#skip-60")
	page.awaits(lastMessage, "Victory")
	assert.Equal(t, 360, js[int](page, `document.documentElement.scrollWidth`))
}

func TestAFormShowsLinesOfTextAboveItsFields(t *testing.T) {
	page := openPlayground(t, 360)
	parts := chatpage.Names{}.Components([]standin.Component{
		{Type: standin.Text, Content: "**50** is too low\n75 is too high"},
		{Type: standin.Label, Label: new("Number"), Component: &standin.Component{Type: standin.TextInput}},
	})
	js[bool](page, `import("./modal.js").then(({ openModal }) => openModal(%s, () => {})), true`,
		any(shownModal{Title: "Guess", Components: parts}))
	page.awaits("dialog", "50 is too low\n75 is too high\n\nNumber")
}
