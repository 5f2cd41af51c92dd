package config

import (
	"log/slog"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

func load(t *testing.T, file string, environment map[string]string) (Config, error) {
	path := filepath.Join(t.TempDir(), "my.toml")
	require.NoError(t, os.WriteFile(path, []byte(file), 0o600))
	return Load(path, func(name string) string { return environment[name] })
}

func TestExampleHoldsEverySettingAtItsDefault(t *testing.T) {
	example, err := os.ReadFile("../../config.example.toml")
	require.NoError(t, err)
	loaded, err := load(t, string(example), nil)
	require.NoError(t, err)
	want := Default()
	want.Token = "paste-your-token-here"
	assert.Equal(t, want, loaded)
	for _, s := range settings {
		assert.Contains(t, string(example), "\n"+s.key+" = ")
		assert.Contains(t, string(example), s.variable)
	}
}

func TestEnvironmentOverridesFile(t *testing.T) {
	loaded, err := load(t, "token = 'a'\nkeep_days = 7\nchat_guesses = true\nshard_count = '4'\napi_url = 'http://localhost:1/'",
		map[string]string{"DISCORD_TOKEN": "b", "PARLOR_CHAT_GUESSES": "False", "PARLOR_LOG_LEVEL": "DEBUG", "PARLOR_SHARD_ID": " 3\r", "PARLOR_KEEP_DAYS": ""})
	require.NoError(t, err)
	assert.Equal(t, Config{Token: "b", APIURL: "http://localhost:1", Database: "parlor.db", KeepDays: 7, ShardID: 3, ShardCount: 4, LogLevel: slog.LevelDebug}, loaded)
}

func TestPastedTokens(t *testing.T) {
	for _, pasted := range []string{"a.b", ` "a.b" `, "'a.b'\n", "Bot a.b", `"bot  a.b"`, `Bot "a.b"`, "“a.b”"} {
		loaded, err := load(t, "", map[string]string{"DISCORD_TOKEN": pasted})
		require.NoError(t, err, pasted)
		assert.Equal(t, "a.b", loaded.Token)
	}
}

func TestFilesAsWindowsSavesThem(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("token = 'a'\r\ndatabase = 'ü.db'\r\n")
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
	_, err = Load("missing.toml", os.Getenv)
	require.ErrorContains(t, err, "missing.toml")
}
