package main

import (
	"bytes"
	"database/sql"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

// binary is Parlor as `go install .` builds it.
var binary string

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "parlor")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(folder)
	binary = filepath.Join(folder, "parlor")
	if output, err := exec.Command("go", "build", "-o", binary, ".").CombinedOutput(); err != nil {
		panic(string(output))
	}
	// These tests mostly wait for a process or for a battle's next round, so more of them fit than there are cores.
	if err := flag.Set("test.parallel", "6"); err != nil {
		panic(err)
	}
	m.Run()
}

// A server runs the binary in a folder of its own, and always against its stand-in.
type server struct {
	t           testing.TB
	discord     *standin.Discord
	folder      string
	database    string
	opened      *sql.DB
	environment []string
	ada         Player
}

func newServer(t *testing.T) *server { return newServerOn(t, standin.Options{}) }

func newServerOn(t testing.TB, options standin.Options) *server {
	if test, ok := t.(*testing.T); ok {
		test.Parallel()
	}
	h := &server{t: t, discord: Discord(t, options), folder: t.TempDir(), database: Database(t)}
	h.environment = []string{
		"DISCORD_API_URL=" + h.discord.URL, "DISCORD_TOKEN=" + h.discord.Token,
		"PARLOR_DATABASE=" + h.database, "PARLOR_LOG_LEVEL=debug",
	}
	h.ada = Player{T: t, Discord: h.discord, User: Ada, Channel: Lobby}
	return h
}

type process struct {
	*exec.Cmd
	output *Output
}

func (h *server) launch(environment ...string) process {
	p := process{exec.CommandContext(h.t.Context(), binary), Watch(h.t)}
	p.Dir, p.Env, p.Stdout, p.Stderr = h.folder, slices.Concat(h.environment, environment), p.output, p.output
	require.NoError(h.t, p.Start())
	h.t.Cleanup(func() { _ = p.Wait() })
	return p
}

func (p process) ready(t testing.TB) process {
	Eventually(t, "the bot runs", func() bool { return strings.Contains(p.output.String(), "oauth2/authorize") })
	return p
}

func (h *server) start(environment ...string) process { return h.launch(environment...).ready(h.t) }

func (p process) kill() {
	_ = p.Process.Kill()
	_ = p.Wait()
}

func TestEveryGameInAServerAThreadAndADM(t *testing.T) {
	h := newServer(t)
	bot := h.start("PARLOR_DATABASE=", `DISCORD_TOKEN= "Bot `+h.discord.Token+`" `)
	for i, channel := range []standin.Channel{Lobby, Thread, DM} {
		Player{T: t, Discord: h.discord, User: []standin.User{Ada, German, Bob}[i], Channel: channel}.PlayEverything()
	}
	assert.FileExists(t, filepath.Join(h.folder, "parlor.db"))
	assert.NotRegexp(t, "ERROR|WARN|unknown component", bot.output.String())
}

func TestAKilledGameGoesOnFromItsOldMessage(t *testing.T) {
	h := newServer(t)
	bot := h.start()
	number := h.ada.Type("/guess max:1000000 number:1")
	board := h.ada.Press(h.ada.Type("/mines size:large"), "H8")
	bot.kill()
	h.start()
	Says(t, h.ada.Fill(number, "Guess", "number", "2"), "2 guesses")
	assert.Equal(t, board.Files[0].Data, h.ada.Press(board, "Mark").Files[0].Data)
}

func TestSIGTERMFinishesWhatIsInFlight(t *testing.T) {
	h := newServer(t)
	bot := h.start()
	board := h.ada.Press(h.ada.Type("/mines size:large"), "Mark")
	board = h.ada.Press(board, "H6") // This waits until the bot no longer takes a press for a slip.
	answered := h.discord.Requests(standin.Callback)
	h.discord.Inject(func(standin.Request) standin.Fault { return standin.Fault{Delay: 500 * time.Millisecond} })
	presses := []*standin.Exchange{h.ada.Tap(board, "F6"), h.ada.Tap(board, "G6"), h.ada.Send("/help")}
	Eventually(t, "the last has been handled", func() bool {
		return h.discord.Requests(standin.Callback) >= answered+2
	})
	require.NoError(t, bot.Process.Signal(syscall.SIGTERM))
	require.NoError(t, bot.Wait())
	for _, x := range presses {
		assert.Empty(t, x.Wait().Failure)
	}
	Says(t, h.discord.Current(board), "42 mines left")
}

// fails asserts a non-zero exit with one line of error, after nothing but log lines of the info level.
func (p process) fails(t testing.TB, says string) {
	t.Helper()
	require.Error(t, p.Wait())
	assert.Regexp(t, `^(time=\S+ level=INFO .*\n)*parlor: .*\n$`, p.output.String())
	assert.Contains(t, p.output.String(), says)
}

func TestStartUpErrorsAreOneLineThatSaysWhatToChange(t *testing.T) {
	h := newServer(t)
	require.NoError(t, os.WriteFile(filepath.Join(h.folder, "notes.txt"),
		bytes.Repeat([]byte("no database "), 99), 0o600))
	for setting, says := range map[string]string{
		"DISCORD_TOKEN=":                  "no token: set DISCORD_TOKEN",
		"PARLOR_KEEP_DAYS=soon":           "PARLOR_KEEP_DAYS has a bad value",
		"PARLOR_DATABASE=missing/here.db": "set PARLOR_DATABASE",
		"PARLOR_DATABASE=notes.txt":       "not a database",
		"PARLOR_LISTEN=" + strings.TrimPrefix(h.discord.URL, "http://"): "to a free address",
		// The password looks like a token, so the test fails if it shows.
		"PARLOR_DATABASE=postgres://ada:standin.PASSWORD/@" +
			h.discord.URL[len("http://"):]: "percent-encoded",
		"PARLOR_DATABASE=postgres://ada:standin.PASSWORD@" + h.discord.URL[len("http://"):] +
			"/parlor?connect_timeout=1": "running PostgreSQL",
	} {
		h.launch(setting).fails(t, says)
	}
	assert.Zero(t, h.discord.Requests(standin.GatewayInfo), "nothing is dialled")

	h.launch("DISCORD_TOKEN=standin.WRONGWRONG").fails(t, "the token was rejected: reset it")
	assert.Equal(t, 1, h.discord.Requests(standin.GatewayInfo))
	for route, says := range map[standin.Route]string{
		standin.Registration: "cannot register the commands", standin.GatewayInfo: "check the network and api_url",
	} {
		h.discord.Inject(func(r standin.Request) standin.Fault {
			return map[standin.Route]standin.Fault{route: {Status: 403}}[r.Route]
		})
		h.launch().fails(t, says)
	}
	assert.Equal(t, 1, h.discord.Requests(standin.Registration))

	h.discord.SetApplication(standin.Application{UserInstalls: true, NoServerInstalls: true})
	h.discord.Inject(func(r standin.Request) standin.Fault {
		return map[standin.Route]standin.Fault{standin.Registration: {Status: 400, Code: 50035}}[r.Route]
	})
	h.launch().fails(t, "tick Guild Install")
}

func TestSettingsComeFromConfigToml(t *testing.T) {
	h := newServer(t)
	require.NoError(t, os.WriteFile(filepath.Join(h.folder, "config.toml"),
		fmt.Appendf(nil, "token = %q", h.discord.Token), 0o600))
	h.start("DISCORD_TOKEN=")
	Says(t, h.ada.Type("/help"), "Welcome")
}

func parlor(t *testing.T, arguments ...string) (string, error) {
	output, err := exec.CommandContext(t.Context(), binary, arguments...).CombinedOutput()
	return string(output), err
}

func TestRacePrintsATranscript(t *testing.T) {
	transcript, err := parlor(t, "race", "--squad", "Untote 210", "--name", "Gruft", "--enemy",
		"Mensch 220", "--enemy-name", "Turm", "--lang", "de", "--seed", "4")
	require.NoError(t, err)
	want, err := os.ReadFile("testdata/transcript.de.txt")
	require.NoError(t, err)
	assert.Equal(t, string(want), transcript)

	transcript, err = parlor(t, "race", "--ghosts")
	require.NoError(t, err)
	assert.Regexp(t, `(?s)^---------ROUND 1-------\nSquad of: .*\nWinner: \w.*\n$`, transcript)
	refusal, err := parlor(t, "race", "--squad", "dwarf")
	require.Error(t, err)
	assert.Regexp(t, "^parlor: “dwarf” is not a race.*\n$", refusal)
	version, err := parlor(t, "version")
	require.NoError(t, err)
	assert.Regexp(t, `^parlor \S+ go1`, version)
}
