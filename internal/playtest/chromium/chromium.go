// Package chromium starts a real browser for a test. Only tests import it.
package chromium

import (
	"context"
	"os/exec"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/parlorbot/parlor/internal/playtest"
)

// Start returns the context in which chromedp opens tabs. It skips a short test, and one that has no browser.
func Start(t *testing.T) context.Context {
	playtest.Long(t)
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		path, err := exec.LookPath(name)
		if err != nil {
			continue
		}
		options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
			chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
			chromedp.Flag("hide-scrollbars", true))
		ctx, stop := context.WithTimeout(context.Background(), 3*time.Minute)
		t.Cleanup(stop)
		ctx, stop = chromedp.NewExecAllocator(ctx, options...)
		t.Cleanup(stop)
		return ctx
	}
	playtest.Skip(t, "no chromium on PATH")
	return nil
}
