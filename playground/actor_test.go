package playground

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/chatpage"
	"github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/view"
)

// An actor plays for the README's pictures, on the newest message. They read solutions in the database.
type actor struct {
	visitor
	db *sql.DB
}

// newCast starts a playground, and returns its players.
func newCast(t *testing.T) (cast []actor) {
	folder := t.TempDir()
	address := serveWith(t, func(ctx context.Context, listen string, out io.Writer, log *slog.Logger) error {
		return RunIn(ctx, folder, listen, out, log)
	})
	db := playtest.SQL(t, filepath.Join(folder, "parlor-play.db"))
	for player := range players {
		cast = append(cast, actor{visitor{t, address, player}, db})
	}
	return cast
}

func (a actor) newest() *chatpage.Message {
	messages := a.look().Messages
	return messages[len(messages)-1]
}

// ids returns those of the newest message's controls.
func (a actor) ids() (ids []string) {
	for _, row := range a.newest().Components {
		for _, control := range row.Components {
			ids = append(ids, control.CustomID)
		}
	}
	return ids
}

func (a actor) send(line string) { a.act("command", action{Text: line}) }

func (a actor) press(idEnding string) {
	a.t.Helper()
	time.Sleep(reactionTime)
	ids := a.ids()
	index := slices.IndexFunc(ids, func(id string) bool { return strings.HasSuffix(id, ":"+idEnding) })
	require.GreaterOrEqual(a.t, index, 0, "no %s among %v", idEnding, ids)
	a.act("press", action{Version: a.newest().Version, CustomID: ids[index]})
}

func (a actor) stored() (state []byte) {
	game := view.ParseID(a.ids()[0]).Game
	require.NoError(a.t, a.db.QueryRow(`SELECT state FROM games WHERE id = $1`, game).Scan(&state))
	return state
}

func peek[State any](a actor) State {
	var stored struct{ State State }
	require.NoError(a.t, json.Unmarshal(a.stored(), &stored))
	return stored.State
}

func (a actor) code() string {
	return string(regexp.MustCompile(`"secret":"(\d{4})"`).FindSubmatch(a.stored())[1])
}

// move makes a right move in the command's puzzle. which is the option that names the game, as in daily:true.
func (a actor) move(command, which string) {
	switch command {
	case "guess":
		a.send("/guess " + which + " number:" + a.code())
	case "mines":
		board := peek[struct{ Game *mines.Game }](a).Game
		a.send("/mines " + which + " open:" + board.Hint(mines.Cell{}).Cell.String())
	case "race":
		for enemy := range peek[struct{ Stand *racewars.Stand }](a).Stand.Enemies() {
			stand := peek[struct{ Stand *racewars.Stand }](a).Stand
			blow := stand.BlowNumber()
			_, mistake, err := stand.Strike(enemy)
			if err == nil && mistake == nil {
				a.press(fmt.Sprintf("strike:%d:%d", blow, enemy+1))
				return
			}
		}
	}
}

// solveDaily loses a star for each hint.
func (a actor) solveDaily(command string, hints int, seconds uint32) {
	has := func(verb string) func(string) bool {
		return func(id string) bool { return view.ParseID(id).Verb == verb }
	}
	a.send("/" + command + " daily:true")
	a.act("skip", action{Seconds: seconds})
	for !slices.ContainsFunc(a.ids(), has(view.Review)) {
		ids := a.ids()
		if hints > 0 {
			a.press(strings.SplitN(ids[slices.IndexFunc(ids, has(view.GiveHint))], ":", 2)[1])
			hints--
		}
		a.move(command, "daily:true")
	}
}

func (a actor) onTurn() bool { return strings.Contains(a.last(), players[a.player].Name+", your turn") }

// openInDuel opens a hidden mine, or a hidden number.
func (a actor) openInDuel(mine bool) {
	duel := peek[struct {
		Game struct{ Mines, Moves []string }
	}](a).Game
	ids := a.ids()[:view.FrameSide*view.FrameSide]
	for i := range ids {
		id := view.ParseID(ids[(12+7*i)%len(ids)]) // From the middle, and in strides, as a person might.
		if slices.Contains(duel.Mines, id.Arg()) == mine && !slices.Contains(duel.Moves, id.Arg()) {
			a.press(strings.Join(id.Args, ":"))
			return
		}
	}
}
