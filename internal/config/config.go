// Package config reads the operator's settings from the environment, a TOML file and .env.
// Its errors name the setting and never repeat a value, which could be a secret.
package config

import (
	"cmp"
	"errors"
	"log/slog"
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
	// PrivacyPolicy is an http or https address that can stand in a link as it is, or "".
	PrivacyPolicy string
}

// Default returns the settings that hold where the operator gives none.
func Default() Config {
	return Config{
		APIURL: "https://discord.com", Database: "parlor.db", KeepDays: 90, ShardCount: 1, LogLevel: slog.LevelInfo,
	}
}

// Load reads each setting from the first source that has it: the environment, the file at path, or .env.
// With no path it reads config.toml, if there is one. An empty value counts as not set.
// The warnings are about what was set in vain.
func Load(path string, getenv func(string) string) (c Config, warnings []string, err error) {
	sources, err := readSources(path, getenv)
	if err != nil {
		return Config{}, nil, err
	}
	c = Default()
	for _, s := range settings {
		text, source, err := sources.lookUp(s)
		if err != nil {
			return Config{}, nil, err
		} else if text != "" && (s.read(&c, text) != nil || !s.valid(c)) {
			return Config{}, nil, s.badValue(source)
		}
	}
	// Platforms set it for any program, so to follow it would move a bot away from its games.
	offered := unwrap(cmp.Or(getenv("DATABASE_URL"), sources.dotEnv.values["DATABASE_URL"]))
	if offered != "" && offered != c.Database {
		sources.warnings = append(sources.warnings,
			"DATABASE_URL is set but not used: to play on that database, set PARLOR_DATABASE to the same value")
	}
	return c, sources.warnings, nil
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
		return errors.New("no token: set DISCORD_TOKEN in the environment or in .env, or token in config.toml, " +
			"to the token on your application's Bot page in Discord's developer portal")
	}
	return nil
}
