package config

import (
	"fmt"
	"net"
	"net/url"
	"strconv"
	"strings"
	"unicode"
)

// A setting reads its value from text, so that the file and the environment take the same forms.
type setting struct {
	key, variable, want string
	read                func(c *Config, text string) error
	valid               func(Config) bool
}

func (s setting) badValue(source string) error {
	return fmt.Errorf("%s has a bad value: give %s", source, s.want)
}

var settings = []setting{
	{
		"token", "DISCORD_TOKEN", "the bot's token from the developer portal, without spaces in it",
		func(c *Config, text string) error { c.Token = withoutBotPrefix(text); return nil },
		func(c Config) bool {
			return !strings.ContainsFunc(c.Token, func(r rune) bool { return r <= ' ' || r > '~' })
		},
	},
	{
		"api_url", "DISCORD_API_URL", "a scheme and a host, such as https://discord.com",
		func(c *Config, text string) error { c.APIURL = strings.TrimRight(text, "/"); return nil },
		func(c Config) bool { return isOrigin(c.APIURL) },
	},
	{
		"database", "PARLOR_DATABASE", "a file's path or a postgres:// URL",
		func(c *Config, text string) error { c.Database = text; return nil },
		func(c Config) bool { return isDatabase(c.Database) },
	},
	{
		"listen", "PARLOR_LISTEN", "a host and a port, such as 127.0.0.1:9090",
		func(c *Config, text string) error { c.Listen = text; return nil },
		func(c Config) bool { _, _, err := net.SplitHostPort(c.Listen); return c.Listen == "" || err == nil },
	},
	{
		"chat_guesses", "PARLOR_CHAT_GUESSES", "true or false",
		func(c *Config, text string) (err error) { c.ChatGuesses, err = strconv.ParseBool(text); return err },
		func(Config) bool { return true },
	},
	{
		"privacy_policy", "PARLOR_PRIVACY_POLICY",
		"a web address of up to 512 characters, without spaces or a password, such as https://example.org/privacy",
		func(c *Config, text string) error { c.PrivacyPolicy = text; return nil },
		func(c Config) bool { return c.PrivacyPolicy == "" || isLink(c.PrivacyPolicy) },
	},
	number("keep_days", "PARLOR_KEEP_DAYS", 1, 36500, func(c *Config) *int { return &c.KeepDays }),
	number("shard_id", "PARLOR_SHARD_ID", 0, 1<<20, func(c *Config) *int { return &c.ShardID }),
	number("shard_count", "PARLOR_SHARD_COUNT", 1, 1<<20, func(c *Config) *int { return &c.ShardCount }),
	{
		"log_level", "PARLOR_LOG_LEVEL", "debug, info, warn or error",
		func(c *Config, text string) error { return c.LogLevel.UnmarshalText([]byte(text)) },
		func(Config) bool { return true },
	},
}

func number(key, variable string, lowest, highest int, field func(*Config) *int) setting {
	return setting{
		key, variable, fmt.Sprintf("a whole number from %d to %d", lowest, highest),
		func(c *Config, text string) (err error) { *field(c), err = strconv.Atoi(text); return err },
		func(c Config) bool { return *field(&c) >= lowest && *field(&c) <= highest },
	}
}

// unwrap drops the spaces and quotes that come along with a paste or an env file.
func unwrap(text string) string { return strings.Trim(strings.TrimSpace(text), "\"'“”‘’ ") }

func withoutBotPrefix(token string) string {
	if prefix, rest, ok := strings.Cut(token, " "); ok && strings.EqualFold(prefix, "Bot") {
		return unwrap(rest)
	}
	return token
}

func isOrigin(address string) bool {
	u, err := url.Parse(address)
	return err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Host != "" &&
		strings.EqualFold(address, u.Scheme+"://"+u.Host)
}

// isLink reports whether every player may be shown an address, in a message's markup or on a button.
func isLink(address string) bool {
	const longestButtonURL = 512
	endsLink := func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) || strings.ContainsRune(`<>"\`, r) }
	u, err := url.Parse(address)
	return err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Hostname() != "" && u.User == nil &&
		len(address) <= longestButtonURL && !strings.ContainsFunc(address, endsLink)
}

func isDatabase(location string) bool {
	scheme, _, isURL := strings.Cut(location, "://")
	return location != "" && (!isURL || scheme == "postgres" || scheme == "postgresql")
}
