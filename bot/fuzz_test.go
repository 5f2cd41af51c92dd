package bot

import (
	"log/slog"
	"math/rand/v2"
	"strconv"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/bot/internal/records"
	"github.com/parlorbot/parlor/internal/discord"
	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

// A bench is the bot without a connection, so that the fuzzer's time goes into the handlers.
type bench struct {
	*engine.Engine
	errors *Output
	lastID uint64
	games  []store.Game // one of each sort, in mid-play
}

var verbs = []string{
	view.GiveUp, view.PlayAgain, view.PlayAlone, view.Replace + ":x", view.AskGuess, view.SubmitGuess,
	view.OpenCell + ":C3", view.MarkCell + ":A1", view.UnmarkCell + ":A1", view.ChordCell + ":C3", view.SetMode + ":mark", view.MoveFrame + ":B2:left",
	view.GiveHint, view.AskCells, view.SubmitCells, view.Share, view.AskSize, view.SubmitSize, view.More,
	view.ShowText, view.Review, view.SameBoard, view.NextLevel, view.PlayOn, view.Watch, view.GetDetails + ":1", view.Withdraw,
	view.BackSide + ":1", view.Fight, view.FirstPage, view.NextPage + ":2", view.LastPage, view.GetTranscript, view.Rematch,
	view.Muster, view.Accept, view.SubmitSquad + ":1", view.TakeSide + ":0", view.Decline,
}

func newBench(f *testing.F) *bench {
	opened, err := store.Open(f.Context(), SQLite(f))
	require.NoError(f, err)
	f.Cleanup(func() { _ = opened.Close() })
	b := &bench{errors: &Output{}}
	kept := records.New(opened)
	all, referee := commands(opened, kept, games())
	b.Engine = engine.New(engine.Config{
		Log: slog.New(slog.NewTextHandler(b.errors, nil)), Clock: clockwork.NewFakeClockAt(time.Unix(1e9, 0)), Random: rand.New(rand.NewPCG(1, 2)),
		Commands: all, Referee: referee, Store: opened, Records: kept,
	})
	type options = map[string]string
	for _, start := range []discord.Interaction{
		{Name: "guess", Values: options{"number": "7", "max": "1000000"}},
		{Name: "mines", Values: options{"size": "medium", "open": "E5"}},
		{Name: "mines", Values: options{"daily": "true"}},
		{Name: "race", Values: options{"squad": "orc 300", "enemy": "elf 300"}},
		{Name: "race", Values: options{"squad": "orc 300", "opponent": Bob.ID}},
		{Name: "race", Values: options{"squad": "orc 300", "enemy": "elf 300", "opponent": Bob.ID}},
	} {
		start.Kind, start.User = discord.SlashCommand, Ada.ID
		b.answers(f, &start)
		game, err := opened.Game(f.Context(), start.Name, strconv.FormatUint(start.ID, 36))
		require.NoError(f, err)
		b.games = append(b.games, game)
	}
	return b
}

// answers asserts a reply or a refusal, and never the apology for a bug.
func (b *bench) answers(t testing.TB, in *discord.Interaction) {
	b.lastID++
	in.ID, in.Server, in.Channel = 1<<60+b.lastID, Lobby.Server, Lobby.ID
	logged := len(b.errors.String())
	if b.Handle(t.Context(), in).Status == discord.StatusFailed {
		require.Contains(t, b.errors.String()[logged:], store.ErrNewer.Error(), in.Name)
	}
}

// use stores a copy of a game with that state, and has both its players use a control of it.
func (b *bench) use(t *testing.T, which uint8, state, verb, text string) {
	like := b.games[int(which)%len(b.games)]
	b.lastID++
	game := store.Game{ID: strconv.FormatUint(b.lastID, 36), Kind: like.Kind, Server: like.Server, State: state, Players: like.Players}
	require.NoError(t, b.Store.Commit(t.Context(), b.Clock.Now(), store.SaveGame(game)))
	for _, user := range []string{Ada.ID, Bob.ID} {
		b.answers(t, &discord.Interaction{Kind: discord.Submit, User: user, Name: game.Kind + ":" + game.ID + ":" + verb, Values: map[string]string{
			discord.Choice: text, view.GuessField: text, view.OpenField: text, view.SquadField: text, view.NameField: text, view.SizeField: text,
		}})
	}
}

func FuzzCustomIDsAndTypedText(f *testing.F) {
	b := newBench(f)
	for which := range b.games {
		for i, verb := range verbs {
			f.Add(uint8(which), verb, []string{"7c, D4", "50", "undead 500", "hint"}[i%4])
		}
	}
	f.Fuzz(func(t *testing.T, which uint8, verb, text string) {
		b.use(t, which, b.games[int(which)%len(b.games)].State, verb, text)
		b.answers(t, &discord.Interaction{Kind: discord.Press, User: Ada.ID, Name: verb})
	})
}

func FuzzStoredGames(f *testing.F) {
	b := newBench(f)
	for which, game := range b.games {
		f.Add(uint8(which), game.State, uint8(0))
	}
	f.Fuzz(func(t *testing.T, which uint8, state string, verb uint8) {
		b.use(t, which, state, verbs[int(verb)%len(verbs)], "5")
	})
}
