package playground

import (
	"context"
	"encoding/json"
	"fmt"
	"os/exec"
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

func browser(t *testing.T) context.Context {
	playtest.Long(t)
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
				chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.Flag("hide-scrollbars", true))
			ctx, stop := context.WithTimeout(context.Background(), 3*time.Minute)
			t.Cleanup(stop)
			ctx, stop = chromedp.NewExecAllocator(ctx, options...)
			t.Cleanup(stop)
			return ctx
		}
	}
	playtest.Skip(t, "no chromium on PATH")
	return nil
}

func openTab(browser context.Context, t *testing.T, address string, width int64) tab {
	ctx, stop := chromedp.NewContext(browser)
	t.Cleanup(stop)
	page := tab{t, ctx}
	page.do(chromedp.EmulateViewport(width, map[bool]int64{true: 640, false: 900}[width <= 360]), chromedp.Navigate(address), chromedp.WaitVisible(chromedp.CSS("#starters button")))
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

func (p tab) choose(option int) {
	p.t.Helper()
	p.click(lastMessage + ".select > .control")
	p.changes(func() { p.keys(strings.Repeat(kb.ArrowDown, option) + kb.Enter) })
}
