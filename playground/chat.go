package playground

import (
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"slices"
	"strconv"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/parlorbot/parlor/internal/standin"
)

//go:embed web
var web embed.FS

var (
	channel = standin.Channel{ID: "1300000000000000200", Server: "1300000000000000100"}
	players = []standin.User{
		{ID: "1300000000000000301", Name: "Fox"},
		{ID: "1300000000000000302", Name: "Owl"},
		{ID: "1300000000000000303", Name: "Badger", Permissions: standin.ManageMessages | standin.ManageServer},
	}
)

// A chat is the page's side of the stand-in.
type chat struct {
	discord *standin.Discord
	changes *signal
	// A press is on the version that its tab shows, which may not be the newest.
	versions  *lru.Cache[string, *shownMessage]
	modals    *lru.Cache[string, *standin.Exchange]
	lastModal atomic.Int64
}

func newChat(discord *standin.Discord, changes *signal) *chat {
	c := &chat{discord: discord, changes: changes}
	c.versions, _ = lru.New[string, *shownMessage](4 * history) // It refuses only a size below 1.
	c.modals, _ = lru.New[string, *standin.Exchange](history)
	return c
}

func (c *chat) routes() http.Handler {
	page, _ := fs.Sub(web, "web")
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(page))
	mux.HandleFunc("GET /api/languages", func(w http.ResponseWriter, _ *http.Request) { _ = json.NewEncoder(w).Encode(languages()) })
	mux.HandleFunc("GET /api/events", c.stream)
	mux.HandleFunc("GET /files/{version}/{name}", c.file)
	mux.Handle("POST /api/command", c.act(func(user standin.User, a action) (*standin.Exchange, error) {
		return c.discord.Command(user, channel, a.Text)
	}))
	mux.Handle("POST /api/say", c.act(func(user standin.User, a action) (*standin.Exchange, error) {
		_, err := c.discord.Say(user, channel, a.Text)
		return nil, err
	}))
	mux.Handle("POST /api/press", c.act(c.press))
	mux.Handle("POST /api/submit", c.act(c.submit))
	mux.Handle("POST /api/dismiss", c.act(c.dismiss))
	return mux
}

func player(id string) (standin.User, error) {
	index := slices.IndexFunc(players, func(p standin.User) bool { return p.ID == id })
	if index < 0 {
		return standin.User{}, errors.New("there is no such player")
	}
	return players[index], nil
}

// stream sends all that a player sees, again after every change.
func (c *chat) stream(w http.ResponseWriter, r *http.Request) {
	viewer, err := player(r.FormValue("player"))
	if err != nil {
		viewer = players[0]
	}
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		changed := c.changes.next()
		seen, err := json.Marshal(c.scene(viewer))
		if err != nil {
			return
		}
		fmt.Fprintf(w, "data: %s\n\n", seen)
		_ = http.NewResponseController(w).Flush()
		select {
		case <-changed:
		case <-r.Context().Done():
			return
		}
	}
}

func (c *chat) file(w http.ResponseWriter, r *http.Request) {
	if shown, ok := c.versions.Get(r.PathValue("version")); ok {
		for _, file := range shown.source.Files {
			if file.Name == r.PathValue("name") {
				w.Header().Set("Content-Security-Policy", "sandbox")
				_, _ = w.Write(file.Data)
				return
			}
		}
	}
	http.NotFound(w, r)
}

// An action is something that a player does on the page.
type action struct {
	Player, Locale string
	Text           string
	Version        string // of a message
	CustomID       string
	Value          string
	Modal          string
	Values         map[string]string
}

// A result is what only the acting tab learns. Messages reach every tab by the stream.
type result struct {
	Refusal string      `json:"refusal,omitempty"` // Discord's client would not have sent it
	Failure string      `json:"failure,omitempty"` // "This interaction failed"
	Modal   *shownModal `json:"modal,omitempty"`
}

func (c *chat) act(do func(standin.User, action) (*standin.Exchange, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var a action
		var x *standin.Exchange
		var user standin.User
		err := json.NewDecoder(r.Body).Decode(&a)
		if err == nil {
			user, err = player(a.Player)
		}
		if err == nil {
			user.Locale = a.Locale
			x, err = do(user, a)
		}
		w.Header().Set("Content-Type", "application/json")
		var outcome result
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			outcome.Refusal = fmt.Sprintf("a request may have %d KiB at most", largestRequest>>10)
			w.WriteHeader(http.StatusRequestEntityTooLarge)
		} else if err != nil {
			outcome.Refusal = err.Error()
		} else if x != nil {
			outcome = c.await(x)
		}
		_ = json.NewEncoder(w).Encode(outcome)
	}
}

func (c *chat) await(x *standin.Exchange) result {
	outcome := x.Wait()
	if outcome.Modal == nil {
		return result{Failure: outcome.Failure}
	}
	handle := strconv.FormatInt(c.lastModal.Add(1), 10)
	c.modals.Add(handle, x)
	return result{Modal: &shownModal{handle, outcome.Modal.Title, c.components(outcome.Modal.Components)}}
}

var errTooOld = errors.New("that is too old: reload the page")

func (c *chat) press(user standin.User, a action) (*standin.Exchange, error) {
	shown, ok := c.versions.Get(a.Version)
	if !ok {
		return nil, errTooOld
	}
	return c.discord.Press(user, shown.source, a.CustomID, a.Value)
}

func (c *chat) submit(_ standin.User, a action) (*standin.Exchange, error) {
	opener, ok := c.modals.Get(a.Modal)
	if !ok {
		return nil, errTooOld
	}
	return c.discord.Submit(opener, a.Values)
}

func (c *chat) dismiss(user standin.User, a action) (*standin.Exchange, error) {
	shown, ok := c.versions.Get(a.Version)
	if !ok || !shown.Private || shown.source.Origin.User.ID != user.ID {
		return nil, errTooOld
	}
	c.discord.Delete(shown.source)
	return nil, nil //nolint:nilnil // The bot is not told.
}
