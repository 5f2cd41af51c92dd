package config

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/joho/godotenv"
)

// A dotEnv is the file .env. Other programs use that name too, so a fault in it is only a warning.
type dotEnv struct {
	text   string
	values map[string]string
}

func readDotEnv() (d dotEnv, warnings []string) {
	text, err := readText(".env")
	if errors.Is(err, os.ErrPermission) {
		return d, []string{".env is not used, because this user may not read it"}
	} else if !strings.Contains(text, "DISCORD_") && !strings.Contains(text, "PARLOR_") {
		return d, nil
	}
	values, err := godotenv.Unmarshal(text)
	if err != nil { // Its message quotes the file.
		return d, []string{
			".env is not used, because it is not valid: " +
				"each line must be NAME=value or a # comment, and each quote closed",
		}
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if strings.HasPrefix(name, "PARLOR_") &&
			!slices.ContainsFunc(settings, func(s setting) bool { return s.variable == name }) {
			warnings = append(warnings,
				fmt.Sprintf("%.30s in .env is no setting: config.example.toml has their names", name))
		}
	}
	return dotEnv{text, values}, warnings
}

// checkLiteral refuses a value from which the parser would drop a $NAME or a backslash.
func (d dotEnv) checkLiteral(variable string) error {
	expands := regexp.MustCompile(`(?m)^\s*(export\s+)?` + variable + `\s*[=:][ \t]*(([^'\s#]\S*)?\$|"[^"\n]*[$\\])`)
	if expands.MatchString(d.text) {
		return fmt.Errorf(`%s in .env holds $ or \: write the value out, in single quotes`, variable)
	}
	return nil
}
