// Package typed reads text as people type and paste it. It imports nothing of ours.
package typed

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// Line returns text as one line, without the characters that are invisible or
// that would reorder or break what follows it.
func Line(text string) string {
	visible := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r), r == '\u200b', r == '\ufeff':
			return -1
		}
		return r
	}, text)
	return strings.Join(strings.Fields(visible), " ")
}

// Fold is Line for text that is parsed: lower case, with full-width letters and
// digits and a phone's curly apostrophe as their ASCII forms.
func Fold(text string) string {
	return strings.ToLower(strings.ReplaceAll(width.Fold.String(Line(text)), "’", "'"))
}

// A lone 0 before a comma or a point starts a fraction, not a group of thousands.
var wholeNumber = regexp.MustCompile(`^\+?(\d+|([1-9]|\d{2,3})((,\d{3})+|(\.\d{3})+)|\d{1,3}(( \d{3})+|('\d{3})+))$`)

// Digits returns the digits of a whole number, leading zeros included. It takes
// a plus sign, and one kind of separator between groups of three.
func Digits(text string) (digits string, ok bool) {
	text = Fold(text)
	if !wholeNumber.MatchString(text) {
		return "", false
	}
	return strings.Map(func(r rune) rune {
		if r < '0' || r > '9' {
			return -1
		}
		return r
	}, text), true
}

// Significant returns digits without their leading zeros, so nothing for zero.
func Significant(digits string) string { return strings.TrimLeft(digits, "0") }
