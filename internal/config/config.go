// Package config reads the operator's settings from a TOML file and the environment.
// Its errors name the setting and never repeat a value, which could be a secret.
package config

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"slices"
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
		if text != "" && (s.read(&c, text) != nil || !s.valid(c)) {
			return Config{}, s.badValue(source)
		}
	}
	return c, Validate(c)
}

// Validate names the first setting that the bot cannot run with.
func Validate(c Config) error {
	for _, s := range settings {
		if !s.valid(c) {
			return s.badValue(s.key)
		}
	}
	if c.ShardID >= c.ShardCount {
		return errors.New("shard_id must be below shard_count: shards count from 0")
	}
	if c.Token == "" {
		return errors.New("no token: set DISCORD_TOKEN, or token in config.toml, " +
			"to the token on your application's Bot page in Discord's developer portal")
	}
	return nil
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
		return nil, fmt.Errorf(`%s, line %d is not valid TOML: give each key once, as key = "text" in straight quotes, `+
			`or key = 'C:\path' for backslashes`, name, syntax.Position.Line)
	}
	for _, key := range meta.Keys() {
		if err := checkKey(key, meta.Type(key...)); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return values, nil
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
		return settings[index].badValue(key.String())
	}
	return nil
}
