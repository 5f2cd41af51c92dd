package render

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/BurntSushi/toml"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// placeholders returns those of each key in one language.
func placeholders(t *testing.T, language string) map[string][]string {
	keys := map[string][]string{}
	paths, _ := fs.Glob(locales, "locales/*."+language+".toml")
	for _, path := range paths {
		var texts map[string]any
		_, err := toml.DecodeFS(locales, path, &texts)
		require.NoError(t, err)
		for key, text := range texts {
			names := regexp.MustCompile(`{{\.\w+}}`).FindAllString(fmt.Sprint(text), -1)
			slices.Sort(names)
			keys[key] = slices.Compact(names)
		}
	}
	return keys
}

func TestBothLanguagesHaveTheSameKeysAndPlaceholders(t *testing.T) {
	assert.Equal(t, placeholders(t, "en"), placeholders(t, "de"))
}

func TestEveryKeyInTheSourceExistsAndGetsItsPlaceholders(t *testing.T) {
	keys, uses := placeholders(t, "en"), 0
	use := regexp.MustCompile(`\b(?:Say|say|Refuse)\("([\w.]+)"[,)].*(?:\n\t+".*)?`)
	for _, pattern := range []string{"../*/*.go", "../internal/*/*.go"} {
		paths, _ := filepath.Glob(pattern)
		for _, path := range slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, "_test.go") }) {
			source, err := os.ReadFile(path)
			require.NoError(t, err)
			for _, match := range use.FindAllStringSubmatch(string(source), -1) {
				uses++
				require.Contains(t, keys, match[1], path)
				for _, placeholder := range keys[match[1]] {
					assert.Contains(t, match[0], `"`+strings.Trim(placeholder, "{.}")+`"`, path)
				}
			}
		}
	}
	assert.Greater(t, uses, 50)
}

func TestClockTime(t *testing.T) {
	assert.Equal(t, "0:07.9", clockTime(7999*time.Millisecond))
	assert.Equal(t, "59:59.0", clockTime(time.Hour-time.Second))
	assert.Equal(t, "26:01:05", clockTime(26*time.Hour+65*time.Second))
}
