package bot

import (
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/chatpage"
	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/playtest/chromium"
	"github.com/parlorbot/parlor/internal/standin"
)

var screenshots = flag.String("screenshots", "", "with -artifacts, save the phone's screens whose names match this")

// A small phone's screen, and how much of it shows the channel.
const phoneWidth, phoneHeight, phoneRoom = 360, 640, 560

// The walks play in simulated time and with seeded luck. The browser only draws what they saw, as the playground would.
func TestEveryScreenFitsAPhone(t *testing.T) {
	t.Parallel()
	Long(t)
	var walks []*walk
	t.Run("play", func(t *testing.T) {
		for _, language := range []string{"en", "de"} {
			for name, route := range routes() {
				w := &walk{name: name + "-" + language, language: language}
				t.Run(w.name, func(t *testing.T) {
					walks = append(walks, w)
					prepare(t, standin.Options{Schema: NoSchema}, func(_ *testing.T, p *parlor) {
						route(w.begin(p.start()))
					})
				})
			}
		}
	})

	tab, closeTab := chromedp.NewContext(chromium.Start(t))
	defer closeTab()
	site := httptest.NewServer(phoneSite(walks))
	defer site.Close()
	require.NoError(t, chromedp.Do(tab, chromedp.EmulateViewport(phoneWidth, phoneHeight)))
	for _, w := range walks {
		page := site.URL + "/phone.html?language=" + w.language + "&walk=" + w.name
		require.NoError(t, chromedp.Do(tab, chromedp.Navigate(page)))
		sizes, err := chromedp.Run(tab, chromedp.Evaluate[[]screenSize]("measure()", chromedp.EvalAwaitPromise))
		require.NoError(t, err)
		require.Len(t, sizes, len(w.screens))
		for i, m := range w.screens {
			name := fmt.Sprintf("%s-%03d", w.name, i)
			faults := sizes[i].faults(m)
			if len(faults) > 0 {
				assert.Fail(t, name+": "+strings.Join(faults, "; "), m.Text())
			}
			if *screenshots != "" && regexp.MustCompile(*screenshots).MatchString(name) {
				saveScreen(tab, t, i, name)
			}
		}
		heights, err := chromedp.Run(tab, chromedp.Evaluate[[]int]("measureForms()", chromedp.EvalAwaitPromise))
		require.NoError(t, err)
		require.Len(t, heights, len(w.forms))
		for i, form := range w.forms {
			assert.LessOrEqual(t, heights[i], phoneRoom, "%s: the form %q", w.name, form.Title)
		}
	}
}

func saveScreen(tab context.Context, t *testing.T, index int, name string) {
	_, err := chromedp.Run(tab, chromedp.Evaluate[bool](fmt.Sprintf("showOnly(%d), true", index)))
	require.NoError(t, err)
	shot, err := chromedp.Run(tab, chromedp.CaptureScreenshot())
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(t.ArtifactDir(), name+".png"), shot, 0o600))
}

// A screenSize is what testdata/phone.html has measured. Each height runs down to the message's foot.
type screenSize struct {
	Whole, FromPicture, FromText, FromEmbed float64
	// Broken are the labels that wrap or are cut.
	Broken []string
}

var onlyPings = regexp.MustCompile(`^(<@&?\d+> ?)+$`)

// faults lets only this scroll away: pings, a plain board's picture, and the bot's name above pings or a picture.
func (s screenSize) faults(m *message) (faults []string) {
	height := s.Whole
	if onlyPings.MatchString(m.Content) {
		height = s.FromEmbed
	} else if len(m.Components) > 0 && m.Components[0].Type == standin.Gallery {
		height = s.FromPicture
		if m.Files[0].Name == "board.png" && !strings.ContainsAny(m.Text(), "★☆") && !hintNeedsPicture(m) {
			height = s.FromText
		}
	}
	if height > phoneRoom {
		faults = append(faults, fmt.Sprintf("it is %.0f px high", height))
	}
	for _, label := range s.Broken {
		faults = append(faults, fmt.Sprintf("%q does not fit", label))
	}
	return faults
}

var cellName = regexp.MustCompile(`\b[A-Z]{1,2}\d{1,2}\b`)

// hintNeedsPicture reports whether a board's hint names a cell that has no button.
func hintNeedsPicture(m *message) bool {
	return strings.Contains(m.Text(), "💡") && slices.ContainsFunc(cellName.FindAllString(m.Text(), -1),
		func(cell string) bool { return Cells(m)[cell].CustomID == "" })
}

// phoneSite serves the playground's styles and scripts, and the walks' screens in place of a chat.
func phoneSite(walks []*walk) http.Handler {
	site := http.NewServeMux()
	site.Handle("/", http.FileServer(http.Dir("../playground/web")))
	site.Handle("/phone.html", http.FileServer(http.Dir("testdata")))
	serveJSON := func(path string, value any) {
		site.HandleFunc(path, func(w http.ResponseWriter, _ *http.Request) { _ = json.NewEncoder(w).Encode(value) })
	}
	serveJSON("/api/languages", chatpage.Languages())
	for _, w := range walks {
		names := chatpage.Names{Users: w.cast, Channels: []standin.Channel{Lobby, Garden}}
		var screens []*chatpage.Message
		for i, m := range w.screens {
			shown := names.Show(m, fmt.Sprint(w.name, i))
			shown.ID, screens = strconv.Itoa(i), append(screens, shown)
			for _, file := range shown.Files {
				site.HandleFunc(file.URL, func(w http.ResponseWriter, r *http.Request) {
					http.ServeContent(w, r, file.Name, time.Time{}, bytes.NewReader(file.Data))
				})
			}
		}
		forms := []any{}
		for _, form := range w.forms {
			forms = append(forms, map[string]any{"title": form.Title, "components": names.Components(form.Components)})
		}
		serveJSON("/walks/"+w.name, map[string]any{"now": Noon, "cast": w.cast, "screens": screens, "forms": forms})
	}
	return site
}
