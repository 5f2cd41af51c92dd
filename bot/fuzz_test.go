package bot

import (
	"log/slog"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/discord"
	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

// A bench is the bot without a connection, so that the fuzzer's time goes into the handlers.
type bench struct {
	*router.Router
	store    *store.Store
	errors   *Output
	commands []string // of each of games
	lastID   uint64
	games    []store.Game // one of each sort, in mid-play
}

var verbs = []string{
	view.GiveUp, view.PlayAgain, view.PlayAlone, view.Replace + ":x", view.AskGuess, view.SubmitGuess,
	view.OpenCell + ":C3", view.MarkCell + ":A1", view.UnmarkCell + ":A1", view.ChordCell + ":C3",
	view.SetMode + ":mark", view.MoveFrame + ":B2:left",
	view.GiveHint, view.AskCells, view.SubmitCells, view.Share, view.AskSize, view.SubmitSize, view.More,
	view.ShowText, view.Review, view.SameBoard, view.NextLevel, view.PlayOn, view.Watch, view.GetDetails + ":1",
	view.Withdraw,
	view.BackSide + ":1", view.Fight, view.FirstPage, view.NextPage + ":2", view.LastPage, view.GetTranscript,
	view.Rematch,
	view.Muster, view.Accept, view.SubmitSquad + ":1", view.TakeSide + ":0", view.Decline,
	view.DraftCode + ":047", view.EnterCode + ":0472", view.CrossOut + ":7", view.ExplainHint, view.Review + ":2",
	view.OpenCell + ":C3:0", view.OpenCell + ":C3:1", view.Claim, view.SubmitGiveUp, view.StartDuel + ":anyone",
	view.SetCount + ":orc:1:more", view.SendIn + ":orc=1", view.AskSquad, view.SendTyped, view.Stop,
	view.WatchTry + ":try1",
	view.Strike + ":1:2", view.Review + ":1",
	view.Join, view.Leave, view.Start, view.Play, view.NextRound, view.OwnPlace, view.CloseRound, view.EndMatch,
}

func newBench(f *testing.F) *bench {
	opened, err := store.Open(f.Context(), SQLite(f))
	require.NoError(f, err)
	f.Cleanup(func() { _ = opened.Close() })
	b := &bench{errors: &Output{}, store: opened}
	parlor := bot{
		log: slog.New(slog.NewTextHandler(b.errors, nil)), clock: clockwork.NewFakeClockAt(Noon),
		random: rand.New(rand.NewPCG(1, 2)), games: games(),
	}
	b.Router, err = parlor.newRouter(f.Context(), opened)
	require.NoError(f, err)
	for _, start := range []discord.Interaction{
		{Name: "guess", Values: options{"number": "7", "max": "1000000"}},
		{Name: "mines", Values: options{"size": "medium", "open": "E5"}},
		{Name: "mines", Values: options{"daily": "true"}},
		{Name: "mines", Values: options{"puzzle": "medium", "solo": "true"}},
		{Name: "race", Values: options{"squad": "orc 300", "enemy": "elf 300"}},
		{Name: "race", Values: options{"underdog": "true"}},
		{Name: "race", Values: options{"puzzle": "easy"}},
		{Name: "guess", Values: options{"code": "true", "private": "true", "number": "0123"}},
		{Name: "guess", Values: options{"puzzle": "hard"}},
		{Name: "mines", Values: options{"duel": "hard"}},
		{Name: "mines", Values: options{"opponent": Bob.ID}},
		{Name: "match"},
		{Name: "match", Values: options{"opponent": Bob.ID}},
		{Name: "race", Values: options{"squad": "orc 300", "opponent": Bob.ID}},
		{Name: "race", Values: options{"squad": "orc 300", "enemy": "elf 300", "opponent": Bob.ID}},
	} {
		start.Kind, start.User = discord.SlashCommand, Ada.ID
		b.answers(f, &start)
		game, err := opened.Game(f.Context(), strconv.FormatUint(start.ID, 36))
		require.NoError(f, err)
		b.games, b.commands = append(b.games, game), append(b.commands, start.Name)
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
	game := store.Game{
		ID: strconv.FormatUint(b.lastID, 36), Kind: like.Kind, Place: like.Place, Owner: like.Owner,
		State: state, Players: like.Players,
	}
	require.NoError(t, b.store.Commit(t.Context(), Noon, store.SaveGame(game)))
	customID := b.commands[int(which)%len(b.games)] + ":" + game.ID + ":" + verb
	for _, user := range []string{Ada.ID, Bob.ID} {
		b.answers(t, &discord.Interaction{Kind: discord.Submit, User: user, Name: customID, Values: options{
			discord.Choice: text, view.GuessField: text, view.OpenField: text,
			view.SquadField: text, view.NameField: text, view.SizeField: text,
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
