package playground

import (
	"context"
	"embed"
	"encoding/json"
	"io/fs"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"

	"github.com/parlorbot/parlor/internal/cache"
	"github.com/parlorbot/parlor/internal/chatpage"
	"github.com/parlorbot/parlor/internal/standin"
)

//go:embed web
var web embed.FS

// A chat is the page's side of the stand-in.
type chat struct {
	discord *standin.Discord
	changes *signal
	host    *host
	// A press is on the version that its tab shows, which may not be the newest.
	versions  cache.Cache[string, *chatpage.Message]
	modals    cache.Cache[string, *standin.Exchange]
	lastModal atomic.Int64
}

func newChat(h *host, changes *signal) *chat {
	c := &chat{discord: h.discord, changes: changes, host: h}
	c.versions = cache.New[string, *chatpage.Message](16*history, 30*24*time.Hour)
	c.modals = cache.New[string, *standin.Exchange](history, 30*24*time.Hour)
	return c
}

func (c *chat) routes() http.Handler {
	page, _ := fs.Sub(web, "web")
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(page))
	mux.HandleFunc("GET /api/languages", func(w http.ResponseWriter, _ *http.Request) {
		_ = json.NewEncoder(w).Encode(chatpage.Languages())
	})
	mux.HandleFunc("GET /api/events", c.stream)
	mux.HandleFunc("GET /files/{version}/{name}", c.file)
	mux.Handle("POST /api/command", c.act(func(s seat, a action) (*standin.Exchange, error) {
		return c.discord.Command(s.user, s.channel, a.Text)
	}))
	mux.Handle("POST /api/complete", c.act(func(s seat, a action) (*standin.Exchange, error) {
		return c.discord.Complete(s.user, s.channel, a.Text)
	}))
	mux.Handle("POST /api/say", c.act(c.say))
	mux.Handle("POST /api/skip", c.manage(c.skip))
	mux.Handle("POST /api/restart", c.manage(func(ctx context.Context, _ action) error { return c.host.restart(ctx) }))
	mux.Handle("POST /api/press", c.act(c.press))
	mux.Handle("POST /api/submit", c.act(c.submit))
	mux.Handle("POST /api/dismiss", c.act(c.dismiss))
	return mux
}

// stream sends all that a player sees, again after every change. It is a WebSocket,
// because a browser opens only six plain connections to a host.
func (c *chat) stream(w http.ResponseWriter, r *http.Request) {
	socket, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer socket.Close()
	ctx, left := context.WithCancel(r.Context())
	defer left()
	go func() {
		_, _, _ = socket.NextReader() // The page says nothing, until it closes.
		left()
	}()
	for ctx.Err() == nil {
		changed := c.changes.next()
		if socket.WriteJSON(c.scene(seatOf(r.FormValue("player"), r.FormValue("channel")))) != nil {
			return
		}
		select {
		case <-changed:
		case <-ctx.Done():
		}
	}
}

func (c *chat) file(w http.ResponseWriter, r *http.Request) {
	if shown, ok := c.versions.Get(r.PathValue("version")); ok {
		for _, file := range shown.Source.Files {
			if file.Name == r.PathValue("name") {
				w.Header().Set("Content-Security-Policy", "sandbox")
				_, _ = w.Write(file.Data)
				return
			}
		}
	}
	http.NotFound(w, r)
}
