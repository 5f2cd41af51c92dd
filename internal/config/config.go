// Package config reads the operator's settings from a TOML file and the environment.
// Its errors name the setting and never repeat a value, which could be a secret.
package config

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Config is everything that an operator can set. config.example.toml explains each field.
type Config struct {
	Token       string
	APIURL      string
	Database    string
	Listen      string
	ChatGuesses bool
	KeepDays    int
	ShardID     int
	ShardCount  int
	LogLevel    slog.Level
}

// Default returns the settings that hold where the operator gives none.
func Default() Config {
	return Config{APIURL: "https://discord.com", Database: "parlor.db", KeepDays: 90, ShardCount: 1, LogLevel: slog.LevelInfo}
}

// A setting reads its value from text, so that the file and the environment take the same forms.
type setting struct {
	key, variable, want string
	read                func(c *Config, text string) (ok bool)
}

var settings = []setting{
	{"token", "DISCORD_TOKEN", "the bot's token from the developer portal, without spaces in it", readToken},
	{"api_url", "DISCORD_API_URL", "a scheme and a host, such as https://discord.com", readAPIURL},
	{"database", "PARLOR_DATABASE", "a file's path or a postgres:// URL", readDatabase},
	{"listen", "PARLOR_LISTEN", "a host and a port, such as 127.0.0.1:9090", readListen},
	{"chat_guesses", "PARLOR_CHAT_GUESSES", "true or false", func(c *Config, text string) bool {
		on, err := strconv.ParseBool(text)
		c.ChatGuesses = on
		return err == nil
	}},
	{"keep_days", "PARLOR_KEEP_DAYS", "a whole number from 1 to 36500", func(c *Config, text string) bool {
		return readInt(&c.KeepDays, text, 1, 36500)
	}},
	{"shard_id", "PARLOR_SHARD_ID", "a whole number from 0", func(c *Config, text string) bool {
		return readInt(&c.ShardID, text, 0, 1<<20)
	}},
	{"shard_count", "PARLOR_SHARD_COUNT", "a whole number from 1", func(c *Config, text string) bool {
		return readInt(&c.ShardCount, text, 1, 1<<20)
	}},
	{"log_level", "PARLOR_LOG_LEVEL", "debug, info, warn or error", func(c *Config, text string) bool {
		return c.LogLevel.UnmarshalText([]byte(text)) == nil
	}},
}

// Load reads the file at path, then the environment over it. With no path it
// reads config.toml, if there is one. An empty value counts as not set.
func Load(path string, getenv func(string) string) (Config, error) {
	name := path
	if name == "" {
		name = "config.toml"
	}
	file, err := readFile(name)
	if err != nil && (path != "" || !errors.Is(err, os.ErrNotExist)) {
		return Config{}, err
	}
	c := Default()
	for _, s := range settings {
		source, text := s.variable, unwrap(getenv(s.variable))
		if value, ok := file[s.key]; ok && text == "" {
			source, text = s.key+" in "+name, unwrap(fmt.Sprint(value))
		}
		if text != "" && !s.read(&c, text) {
			return Config{}, fmt.Errorf("%s has a bad value: give %s", source, s.want)
		}
	}
	if c.ShardID >= c.ShardCount {
		return Config{}, errors.New("shard_id must be below shard_count: shards count from 0")
	}
	if c.Token == "" {
		return Config{}, errors.New("no token: set DISCORD_TOKEN, or token in config.toml, to the token on your application's Bot page in Discord's developer portal")
	}
	return c, nil
}

func readFile(name string) (map[string]any, error) {
	saved, err := os.ReadFile(name)
	if err != nil {
		return nil, fmt.Errorf("cannot read the settings (check --config): %w", err)
	}
	text, _, err := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(saved))
	if err != nil {
		return nil, fmt.Errorf("%s: save it as UTF-8: %w", name, err)
	}
	var values map[string]any
	meta, err := toml.Decode(text, &values)
	if err != nil {
		// The parser's own message quotes the line, which may hold the token.
		syntax, _ := errors.AsType[toml.ParseError](err)
		return nil, fmt.Errorf("%s, line %d is not valid TOML: %s", name, syntax.Position.Line, mendFor(text, syntax.Position.Line))
	}
	for _, key := range meta.Keys() {
		if err := checkKey(key, meta.Type(key...)); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return values, nil
}

// mendFor names what came along with a paste, and is hard to see in an editor.
func mendFor(text string, line int) string {
	lines := strings.Split(text, "\n")
	switch broken := strings.TrimSuffix(lines[max(0, min(line, len(lines))-1)], "\r"); {
	case strings.Contains(broken, "\r"):
		return "save it with LF or CRLF line ends, not CR alone"
	case strings.HasPrefix(broken, "```"):
		return "delete the lines of backticks around the settings"
	case strings.ContainsAny(broken, "\u00a0\u200b\u202f\u3000"):
		return "it has a no-break or invisible space, so type its spaces again"
	}
	return `give each key once, as key = "text" in straight quotes, or key = 'C:\path' for backslashes`
}

func checkKey(key toml.Key, valueType string) error {
	var known []string
	for _, s := range settings {
		known = append(known, s.key)
	}
	index := slices.Index(known, key.String())
	if index < 0 {
		return fmt.Errorf("unknown key %.24q: the keys are %s", key.String(), strings.Join(known, ", "))
	}
	if !slices.Contains([]string{"String", "Integer", "Bool"}, valueType) {
		return fmt.Errorf("%s has a bad value: give %s", key, settings[index].want)
	}
	return nil
}

// unwrap drops the spaces and quotes that come along with a paste or an env file.
func unwrap(text string) string { return strings.Trim(strings.TrimSpace(text), "\"'“”‘’ ") }

func readToken(c *Config, text string) bool {
	if prefix, rest, ok := strings.Cut(text, " "); ok && strings.EqualFold(prefix, "Bot") {
		text = unwrap(rest)
	}
	c.Token = text
	return !strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' })
}

func readAPIURL(c *Config, text string) bool {
	c.APIURL = strings.TrimRight(text, "/")
	u, err := url.Parse(c.APIURL)
	return err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Host != "" && strings.EqualFold(c.APIURL, u.Scheme+"://"+u.Host)
}

func readDatabase(c *Config, text string) bool {
	c.Database = text
	scheme, _, isURL := strings.Cut(text, "://")
	return !isURL || scheme == "postgres" || scheme == "postgresql"
}

func readListen(c *Config, text string) bool {
	c.Listen = text
	_, _, err := net.SplitHostPort(text)
	return err == nil
}

func readInt(into *int, text string, lowest, highest int) bool {
	n, err := strconv.Atoi(text)
	*into = n
	return err == nil && n >= lowest && n <= highest
}
