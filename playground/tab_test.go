package playground

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/playtest"
)

// A tab is a page in real Chromium, used by mouse and keyboard.
type tab struct {
	t   *testing.T
	ctx context.Context
}

const phoneWidth, phoneHeight = 360, 640

func openTab(browser context.Context, t *testing.T, address string, width int64) tab {
	ctx, stop := chromedp.NewContext(browser)
	t.Cleanup(stop)
	page := tab{t, ctx}
	height := int64(900)
	if width <= phoneWidth {
		height = phoneHeight
	}
	page.do(chromedp.EmulateViewport(width, height), chromedp.Navigate(address),
		chromedp.WaitVisible(chromedp.CSS("#starters button")))
	return page
}

func (p tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	require.NoError(p.t, chromedp.Do(p.ctx, steps...))
}

// js evaluates an expression in which each %s is an argument as JSON.
func js[T any](p tab, expression string, arguments ...any) T {
	p.t.Helper()
	for i, argument := range arguments {
		arguments[i], _ = json.Marshal(argument)
	}
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](fmt.Sprintf(expression, arguments...)))
	require.NoError(p.t, err)
	return value
}

const lastMessage = "article:last-child "

func (p tab) has(selector string) bool { return js[bool](p, `!!document.querySelector(%s)`, selector) }

func (p tab) text(selector string) string {
	return js[string](p, `document.querySelector(%s)?.innerText ?? ""`, selector)
}

func (p tab) awaits(selector, text string) {
	p.t.Helper()
	playtest.Eventually(p.t, selector+" says "+text, func() bool { return strings.Contains(p.text(selector), text) })
}

// click first lets pass the time in which the bot, or a form, would take it for a slip.
func (p tab) click(selector string) {
	p.t.Helper()
	if strings.Contains(selector, "article") || strings.Contains(selector, "dialog") {
		p.centre(selector) // That time begins once it is there.
		time.Sleep(reactionTime)
	}
	at := p.centre(selector)
	p.do(chromedp.MouseClickXY(at[0], at[1]))
}

// A browser runs in real time.
const reactionTime = 450 * time.Millisecond

func (p tab) doubleTap(selector string, gap time.Duration) {
	p.t.Helper()
	p.tapBoth(selector, selector, gap)
}

// tapBoth taps where two things stand before the first tap. The page times it, so that
// a busy test process cannot stretch the gap.
func (p tab) tapBoth(first, second string, gap time.Duration) {
	p.t.Helper()
	time.Sleep(reactionTime)
	js[bool](p, `{ const tap = (at) => document.elementFromPoint(...at).click();
		tap(%s); setTimeout(tap, %s, %s); true }`, any(p.centre(first)), any(gap.Milliseconds()), any(p.centre(second)))
	time.Sleep(gap + reactionTime)
}

func (p tab) centre(selector string) [2]float64 {
	p.t.Helper()
	playtest.Eventually(p.t, selector+" is there", func() bool { return p.has(selector) })
	return js[[2]float64](p, `{ const e = document.querySelector(%s); e.scrollIntoView({block: "nearest"});
		const box = e.getBoundingClientRect(); [box.x + box.width / 2, box.y + box.height / 2] }`, selector)
}

// changes waits until what it does has changed or added the last message.
func (p tab) changes(what func()) {
	p.t.Helper()
	version := func() string { return js[string](p, `document.querySelector(%s)?.dataset.version ?? ""`, lastMessage) }
	before := version()
	what()
	playtest.Eventually(p.t, "the last message changes", func() bool { return version() != before && !p.has("dialog") })
}

func (p tab) keys(keys string) { p.do(chromedp.KeyEvent(keys)) }

func (p tab) send(line string) {
	p.t.Helper()
	p.click("#line")
	p.changes(func() { p.keys(line + kb.Enter) })
}

func control(idEnding string) string {
	return lastMessage + `[data-custom-id$=":` + idEnding + `"][aria-disabled="false"]`
}

func (p tab) press(idEnding string) {
	p.t.Helper()
	p.changes(func() { p.click(control(idEnding)) })
}

func (p tab) pressEmoji(emoji string) {
	p.t.Helper()
	p.changes(func() { p.click(lastMessage + `[aria-label^="` + emoji + `"]`) })
}

func (p tab) openModal(idEnding string) {
	p.t.Helper()
	p.click(control(idEnding))
	p.do(chromedp.WaitVisible(chromedp.CSS("dialog input")))
}
