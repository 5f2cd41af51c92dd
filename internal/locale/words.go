package locale

import (
	"slices"
	"strings"
	"unicode"

	"github.com/parlorbot/parlor/internal/typed"
	"github.com/parlorbot/parlor/internal/view"
)

// Words returns the words that a key lists, of all languages: what people type is understood in any.
func Words(key string) (words []string) {
	for _, in := range loaded().languages {
		words = append(words, WordsIn(in, key)...)
	}
	return words
}

// WordsIn returns the words that a key lists in one language, as typed.Fold writes them.
// Anything that cannot be part of a word separates them, so a language may use its own comma.
func WordsIn(in view.Language, key string) []string {
	c := loaded()
	words, known := c.words.Load(listing{in, key})
	if !known {
		list, _ := c.sentence(in, key, nil, nil) // A test finds a missing key.
		words = strings.FieldsFunc(typed.Fold(list), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M) })
		c.words.Store(listing{in, key}, words)
	}
	return slices.Clone(words.([]string))
}

// Spellings returns a name that screens show, such as "night elves", as one word in each language.
func Spellings(key string) (words []string) {
	for _, in := range loaded().languages {
		words = append(words, strings.Join(WordsIn(in, key), ""))
	}
	return words
}

type listing struct {
	in  view.Language
	key string
}
