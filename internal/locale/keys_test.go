package locale

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/view"
)

// placeholders returns those of each key in one language.
func placeholders(t *testing.T, in view.Language) map[string][]string {
	keys := map[string][]string{}
	paths, _ := fs.Glob(files, "messages/*."+string(in)+".toml")
	for _, path := range paths {
		var texts map[string]any
		_, err := toml.DecodeFS(files, path, &texts)
		require.NoError(t, err)
		for key, text := range texts {
			require.NotContains(t, keys, key, "it is in two files")
			keys[key] = nil
			for _, match := range regexp.MustCompile(`{\.?(\w+)}`).FindAllStringSubmatch(fmt.Sprint(text), -1) {
				keys[key] = append(keys[key], match[1])
			}
			slices.Sort(keys[key])
			keys[key] = slices.Compact(keys[key])
		}
	}
	return keys
}

func TestNoLanguageHasAKeyOrAPlaceholderOfItsOwn(t *testing.T) {
	english := placeholders(t, Default)
	for _, in := range Languages() {
		for key, names := range placeholders(t, in) {
			assert.Contains(t, english, key, in)
			assert.Equal(t, english[key], names, "%s in %s", key, in)
		}
	}
	assert.Len(t, placeholders(t, "de"), len(english), "German is complete")
}

// source returns every string that the Go source writes or puts together, as a
// pattern in which * is a part that varies, and every call.
func source(t *testing.T) (patterns map[string]bool, calls []*ast.CallExpr) {
	patterns = map[string]bool{}
	require.NoError(t, filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		if entry.Name() == "node_modules" {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		ast.Inspect(file, func(node ast.Node) bool {
			if call, ok := node.(*ast.CallExpr); ok {
				calls = append(calls, call)
			}
			pattern := patternOf(node)
			patterns[pattern] = true
			// The literal parts of a sum are no strings of their own.
			_, isSum := node.(*ast.BinaryExpr)
			return !isSum || !keyLike.MatchString(pattern)
		})
		return err
	}))
	return patterns, calls
}

var keyLike = regexp.MustCompile(`^[a-z*][\w*]*(\.[\w*]+)+$`)

func patternOf(node ast.Node) string {
	switch n := node.(type) {
	case *ast.BasicLit:
		if text, err := strconv.Unquote(n.Value); err == nil && !strings.Contains(text, "*") {
			return text
		}
	case *ast.BinaryExpr:
		if n.Op == token.ADD {
			return patternOf(n.X) + patternOf(n.Y)
		}
	}
	return "*"
}

func TestTheSourceAndTheFilesHaveTheSameKeys(t *testing.T) {
	keys := placeholders(t, Default)
	patterns, _ := source(t)
	topics := map[string]bool{"*": true}
	for key := range keys {
		topic, _, _ := strings.Cut(key, ".")
		topics[topic] = true
	}
	unused := maps.Clone(keys)
	for pattern := range patterns {
		delete(unused, pattern)
		topic, _, _ := strings.Cut(pattern, ".")
		if !keyLike.MatchString(pattern) || !topics[topic] || strings.Trim(pattern, "*.") == "" {
			continue
		}
		matches := regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(pattern), `\*`, ".+") + "$").MatchString
		maps.DeleteFunc(unused, func(key string, _ []string) bool { return matches(key) })
		// A board's name looks like a key, and is part of one. So does a file's.
		known := slices.ContainsFunc(slices.Collect(maps.Keys(keys)), func(key string) bool {
			return matches(strings.TrimPrefix(key, "category.")) || matches(key)
		})
		assert.True(t, known || slices.Contains([]string{".png", ".gif", ".json", ".txt"}, filepath.Ext(pattern)),
			"no sentence has the key %s", pattern)
	}
	scripts, _ := filepath.Glob("../../playground/web/*")
	for _, path := range scripts {
		script, err := os.ReadFile(path)
		require.NoError(t, err)
		word := regexp.MustCompile(`(?:\bword\(|data-word=)"(\w+)"`)
		for _, use := range word.FindAllStringSubmatch(string(script), -1) {
			assert.Contains(t, keys, "playground."+use[1], path)
			delete(unused, "playground."+use[1])
		}
	}
	assert.Empty(t, slices.Sorted(maps.Keys(unused)), "nothing uses these")
}

func TestEverySentenceThatIsCalledByNameGetsItsPlaceholders(t *testing.T) {
	keys, checked := placeholders(t, Default), 0
	_, calls := source(t)
	for _, call := range calls {
		function, ok := call.Fun.(*ast.SelectorExpr)
		if !ok || !slices.Contains([]string{"Say", "say", "Refuse"}, function.Sel.Name) || call.Ellipsis.IsValid() {
			continue
		}
		var given []string
		for i := 1; i < len(call.Args); i += 2 {
			given = append(given, patternOf(call.Args[i]))
		}
		if key := patternOf(call.Args[0]); !strings.Contains(key, "*") {
			checked++
			require.Contains(t, keys, key)
			assert.Subset(t, given, keys[key], key)
		}
	}
	assert.Greater(t, checked, 150)
}
