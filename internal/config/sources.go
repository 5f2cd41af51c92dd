package config

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const tokenFileVariable = "DISCORD_TOKEN_FILE"

// sources are where settings come from, the strongest first.
type sources struct {
	getenv   func(string) string
	fileName string
	file     map[string]any
	dotEnv   dotEnv
	// warnings are about what was set in vain.
	warnings []string
}

func readSources(path string, getenv func(string) string) (s *sources, err error) {
	s = &sources{getenv: getenv, fileName: cmp.Or(path, "config.toml")}
	if s.file, err = readTOML(s.fileName); err != nil && (path != "" || !errors.Is(err, os.ErrNotExist)) {
		return nil, err
	}
	s.dotEnv, s.warnings = readDotEnv()
	return s, nil
}

// lookUp returns a setting's text, or "", and where it stands.
func (s *sources) lookUp(wanted setting) (text, source string, err error) {
	if text, source = s.fromVariables(wanted, s.getenv); text != "" {
		return text, source, nil
	}
	if value, ok := s.file[wanted.key]; ok && unwrap(fmt.Sprint(value)) != "" {
		return unwrap(fmt.Sprint(value)), wanted.key + " in " + s.fileName, nil
	}
	text, source = s.fromVariables(wanted, func(name string) string { return s.dotEnv.values[name] })
	return text, source + " in .env", s.dotEnv.checkLiteral(wanted.variable)
}

func (s *sources) fromVariables(wanted setting, get func(string) string) (text, source string) {
	text, path := unwrap(get(wanted.variable)), unwrap(get(tokenFileVariable))
	if text != "" || path == "" || wanted.key != "token" {
		return text, wanted.variable
	}
	// The error of the read would repeat the value, which may be the token itself.
	if text, _ = readText(path); unwrap(text) == "" {
		s.warnings = append(s.warnings,
			tokenFileVariable+" must be the path of a file that holds the token, and that this user can read")
	}
	return unwrap(text), "the file of " + tokenFileVariable
}

func readText(name string) (string, error) {
	saved, err := os.ReadFile(name)
	if err != nil {
		return "", err
	}
	text, _, err := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(saved))
	return text, err
}

func readTOML(name string) (map[string]any, error) {
	text, err := readText(name)
	if err != nil {
		return nil, fmt.Errorf("cannot read the settings (check --config): %w", err)
	}
	var values map[string]any
	meta, err := toml.Decode(text, &values)
	if err != nil {
		// The parser's own message quotes the line, which may hold the token.
		syntax, _ := errors.AsType[toml.ParseError](err)
		return nil, fmt.Errorf(`%s, line %d is not valid TOML: give each key once, `+
			`as key = "text" in straight quotes, `+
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
