package when

import (
	"regexp"
	"slices"
	"strings"

	"github.com/parlorbot/parlor/internal/typed"
)

// The weekdays, as time.Weekday numbers them.
var weekdays = []string{"sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday"}

// meanings have their words in the locale files. A word that is listed under two has the earlier one.
var meanings = slices.Concat(weekdays, []string{
	"yesterday", "today", "tonight", "tomorrow", "day_after_tomorrow",
	"am", "pm", "night", "oclock", "noon", "midnight",
	"in", "one", "minutes", "hours", "days", "weeks", "filler",
})

// shorthands are the meanings that stand for other terms.
var shorthands = map[string][]string{
	"tonight": {"today", "night"}, "noon": {"12:00"}, "midnight": {"24:00"}, "one": {"1"}, "filler": nil,
}

var (
	// A date in either of its forms, a number or a time, a word, or any other sign but a comma.
	token = regexp.MustCompile(`\d{4}-\d\d?-\d\d?|\d\d?\.\d\d?\.(?:\d{4})?|\d+(?:[:.,]\d+)?|[\pL\pM]+|[^\s,、]`)
	// The signs within "p.m." and "o'clock", and after "Fr.".
	signInWord = regexp.MustCompile(`(\pL)[.']`)
)

// unknown is the term for a word or a sign without a meaning. Nothing that can be read holds it.
const unknown = "?"

// termsOf returns a text's numbers as they are, and the meanings of its words.
func termsOf(text string, wordsOf func(key string) []string) (terms []string) {
	text = signInWord.ReplaceAllString(strings.TrimFunc(typed.Fold(text), typed.IsQuote), "$1")
	for _, word := range token.FindAllString(text, -1) {
		term := termOf(word, wordsOf)
		others, isShorthand := shorthands[term]
		if isShorthand {
			terms = append(terms, others...)
		} else {
			terms = append(terms, term)
		}
	}
	return terms
}

func termOf(word string, wordsOf func(key string) []string) string {
	if strings.ContainsAny(word, "0123456789") {
		return word
	}
	for _, meaning := range meanings {
		if slices.Contains(wordsOf("when.words."+meaning), word) {
			return meaning
		}
	}
	return unknown
}
