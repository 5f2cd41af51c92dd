package config

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

func load(t *testing.T, file string, environment map[string]string) (Config, error) {
	path := filepath.Join(t.TempDir(), "my.toml")
	require.NoError(t, os.WriteFile(path, []byte(file), 0o600))
	loaded, warnings, err := Load(path, func(name string) string { return environment[name] })
	if err = cmp.Or(err, Validate(loaded)); err != nil {
		err = fmt.Errorf("%w %s", err, warnings)
	}
	return loaded, err
}

func TestExampleHoldsEverySettingAtItsDefault(t *testing.T) {
	example, err := os.ReadFile("../../config.example.toml")
	require.NoError(t, err)
	example = regexp.MustCompile(`(?m)^#(\w)`).ReplaceAll(example, []byte("$1"))
	loaded, err := load(t, string(example), map[string]string{"DISCORD_TOKEN": "a"})
	require.NoError(t, err)
	want := Default()
	want.Token = "a"
	assert.Equal(t, want, loaded)
	for _, s := range settings {
		assert.Contains(t, string(example), "\n"+s.key+" = ")
		assert.Contains(t, string(example), s.variable)
	}
}

func TestEnvironmentOverridesFile(t *testing.T) {
	loaded, err := load(t,
		"token = 'a'\nkeep_days = 7\nchat_guesses = true\nshard_count = '4'\napi_url = 'http://localhost:1/'",
		map[string]string{
			"DISCORD_TOKEN": "b", "PARLOR_CHAT_GUESSES": "False", "PARLOR_LOG_LEVEL": "DEBUG",
			"PARLOR_SHARD_ID": " 3\r", "PARLOR_KEEP_DAYS": "",
		})
	require.NoError(t, err)
	assert.Equal(t, Config{
		Token: "b", APIURL: "http://localhost:1", Database: "parlor.db", KeepDays: 7,
		ShardID: 3, ShardCount: 4, LogLevel: slog.LevelDebug,
	}, loaded)
}

func TestPastedTokens(t *testing.T) {
	for _, pasted := range []string{"a.b", ` "a.b" `, "'a.b'\n", "Bot a.b", `"bot  a.b"`, `Bot "a.b"`, "“a.b”"} {
		loaded, err := load(t, "", map[string]string{"DISCORD_TOKEN": pasted})
		require.NoError(t, err, pasted)
		assert.Equal(t, "a.b", loaded.Token)
	}
}

func TestFilesAsWindowsSavesThem(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian,
		unicode.UseBOM).NewEncoder().String("token = 'a'\r\ndatabase = 'ü.db'\r\n")
	require.NoError(t, err)
	for _, file := range []string{utf16, "\ufefftoken = 'a'\r\ndatabase = 'ü.db'"} {
		loaded, err := load(t, file, nil)
		require.NoError(t, err)
		assert.Equal(t, "ü.db", loaded.Database)
	}
}

func TestErrorsNameTheSettingAndKeepSecrets(t *testing.T) {
	for file, want := range map[string]string{
		"":                                   "no token",
		"tokn = 'SECRET'":                    `unknown key "tokn"`,
		"[bot]\ntoken = 'SECRET'":            `unknown key "bot"`,
		"\ntoken = SECRET":                   "line 2",
		"# a\rtoken = 'SECRET'\r":            "line 1 is not valid TOML",
		"```toml\ntoken = 'SECRET'\n```":     "line 1 is not valid TOML",
		"\r\ntoken\u00a0= 'SECRET'\r\n":      "line 2 is not valid TOML",
		"token = ['SECRET']":                 "token has a bad value",
		"token = 'SECRET SECRET'":            "token in",
		"keep_days = 0":                      "keep_days in",
		"keep_days = 1.5":                    "keep_days has a bad value",
		"log_level = 'SECRET'":               "log_level in",
		"listen = '9090'":                    "listen in",
		"api_url = 'https://a.example/api'":  "api_url in",
		"database = 'mysql://a:SECRET@b/db'": "database in",
		"shard_id = 1":                       "shard_id must be below",
	} {
		_, err := load(t, file, nil)
		require.ErrorContains(t, err, want)
		assert.NotContains(t, err.Error(), "SECRET")
	}
	_, err := load(t, "", map[string]string{"PARLOR_CHAT_GUESSES": "maybe"})
	require.ErrorContains(t, err, "PARLOR_CHAT_GUESSES has a bad value: give true or false")
	_, _, err = Load("missing.toml", os.Getenv)
	require.ErrorContains(t, err, "missing.toml")
}

func TestDotEnvIsBelowEveryOtherSource(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile(".env", []byte("\ufeff# ours\r\nexport DISCORD_TOKEN = "+
		"\"a.b\"\r\nPARLOR_KEEP_DAYS=1\r\nPARLOR_SHARD_COUNT=2 # two\r\nOTHER=x"), 0o600))
	loaded, err := load(t, "keep_days = 7", map[string]string{"PARLOR_SHARD_COUNT": "3"})
	require.NoError(t, err)
	assert.Equal(t, []any{"a.b", 7, 3}, []any{loaded.Token, loaded.KeepDays, loaded.ShardCount})

	for text, want := range map[string]string{
		`DISCORD_TOKEN="SECRET`:   "it is not valid",
		"PARLOR_KEEP_DAYS=SECRET": "PARLOR_KEEP_DAYS in .env has a bad value",
		"PARLOR_DATABSE=SECRET":   "PARLOR_DATABSE in .env is no setting", "PARLOR_DATABASE=$SECRET": "single quotes",
		"PARLOR_DATABASE=postgres://a:b$SECRET@c/d": "single quotes", `export PARLOR_DATABASE="bots\SECRET.db"`: "single quotes",
	} {
		require.NoError(t, os.WriteFile(".env", []byte(text), 0o600))
		_, err = load(t, "", nil)
		require.ErrorContains(t, err, want)
		assert.NotContains(t, err.Error(), "SECRET")
	}
}

func TestAnotherProgramsDotEnvIsPassedOver(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile(".env", []byte("source ./venv/bin/activate\n"), 0o600))
	_, err := load(t, "token = 'a'", nil)
	require.NoError(t, err)
	require.NoError(t, errors.Join(os.Remove(".env"), os.Mkdir(".env", 0o700)))
	_, err = load(t, "token = 'a'", nil)
	require.NoError(t, err)
}

func TestATokenFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "secret")
	require.NoError(t, os.WriteFile(path, []byte("from.file\r\n"), 0o600))
	for variable, want := range map[string]string{"": "from.file", "from.variable": "from.variable"} {
		loaded, err := load(t, "token = 'from.toml'", map[string]string{"DISCORD_TOKEN_FILE": path, "DISCORD_TOKEN": variable})
		require.NoError(t, err)
		assert.Equal(t, want, loaded.Token)
	}
	_, err := load(t, "", map[string]string{"DISCORD_TOKEN_FILE": "SECRET"})
	require.ErrorContains(t, err, "DISCORD_TOKEN_FILE must be the path")
	assert.NotContains(t, err.Error(), "SECRET")
}

func TestAnUnusedDatabaseURLIsAWarning(t *testing.T) {
	for chosen, want := range map[string]int{"": 1, "postgres://a/b": 0} {
		environment := map[string]string{"DATABASE_URL": "postgres://a/b", "PARLOR_DATABASE": chosen}
		_, warnings, err := Load("", func(name string) string { return environment[name] })
		require.NoError(t, err)
		assert.Len(t, warnings, want)
	}
}

func TestDotEnvTakesSingleQuotesLiterallyAndTheExampleDoesNotOverrideIt(t *testing.T) {
	example, err := os.ReadFile("../../config.example.toml")
	require.NoError(t, err)
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile(".env", []byte("DISCORD_TOKEN=a # costs 0$\nPARLOR_DATABASE='postgres://a:b$C@d/e'\nPARLOR_KEEP_DAYS=$DAYS"), 0o600))
	loaded, err := load(t, string(example), map[string]string{"PARLOR_KEEP_DAYS": "7"})
	require.NoError(t, err)
	assert.Equal(t, []string{"a", "postgres://a:b$C@d/e"}, []string{loaded.Token, loaded.Database})
}

func TestThePrivacyPolicyIsAWebAddress(t *testing.T) {
	const address = "https://example.org/a_(b)?c=d#privacy"
	loaded, err := load(t, "token = 'a'\nprivacy_policy = ' "+address+" '", nil)
	require.NoError(t, err)
	assert.Equal(t, address, loaded.PrivacyPolicy)

	for _, bad := range []string{
		"example.org/SECRET", "ftp://example.org", "https://", "https://:80", "https://ada:SECRET@example.org",
		"https://example.org/a b", "https://example.org/a>b", "<https://example.org>", "https://example.org/\u200b",
		"https://example.org/" + strings.Repeat("a", 500),
	} {
		_, err := load(t, "token = 'a'", map[string]string{"PARLOR_PRIVACY_POLICY": bad})
		require.ErrorContains(t, err, "PARLOR_PRIVACY_POLICY has a bad value", bad)
		assert.NotContains(t, err.Error(), "SECRET")
	}
}
