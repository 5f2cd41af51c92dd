// Package typed reads text as people type and paste it. It imports nothing of ours.
package typed

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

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

// Narrow is Line for text that is parsed. Full-width letters, the digits of every
// script, the Arabic separators and a phone's curly apostrophe become ASCII.
func Narrow(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '’':
			return '\''
		case r == '٬':
			return ','
		case r == '٫':
			return '.'
		case r < utf8.RuneSelf || !unicode.IsDigit(r):
			return r
		}
		// Unicode keeps a script's digits in order from 0, and some scripts' side by side.
		first := r
		for unicode.IsDigit(first - 1) {
			first--
		}
		return '0' + (r-first)%10
	}, width.Fold.String(Line(text)))
}

// Fold is Narrow in lower case.
func Fold(text string) string { return strings.ToLower(Narrow(text)) }

// IsQuote reports whether a character is a quotation mark of any language, or a backtick.
func IsQuote(r rune) bool { return r == '`' || r == '´' || unicode.Is(unicode.Quotation_Mark, r) }

// A lone 0 before a comma or a point starts a fraction, not a group of thousands.
var wholeNumber = regexp.MustCompile(`^\+?(\d+|([1-9]|\d{2,3})((,\d{3})+|(\.\d{3})+)|\d{1,3}(( \d{3})+|('\d{3})+))$`)

var shortNumber = regexp.MustCompile(`^\+?(\d+)(?:[.,](\d+))? ?(k|m|mio\.?)$`)

// Digits returns the digits of a whole number, leading zeros included. It takes quotes, a plus sign, one
// kind of separator between groups of three, and thousands or millions written short, as in 1.5k and 2m.
func Digits(text string) (digits string, ok bool) {
	text = strings.TrimSpace(strings.TrimFunc(Fold(text), IsQuote))
	parts := shortNumber.FindStringSubmatch(text)
	if parts != nil {
		return writtenOut(parts[1], parts[2], parts[3])
	}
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

// writtenOut refuses what leaves a fraction. It refuses 0k too, which would give up a game of guessing.
func writtenOut(whole, fraction, unit string) (digits string, ok bool) {
	zeros := 6
	if unit == "k" {
		zeros = 3
	}
	if len(fraction) > zeros {
		return "", false
	}
	digits = Significant(whole + fraction + strings.Repeat("0", zeros-len(fraction)))
	return digits, digits != ""
}

// Significant returns digits without their leading zeros, so nothing for zero.
func Significant(digits string) string { return strings.TrimLeft(digits, "0") }

var digitsAndGaps = regexp.MustCompile(`^\d[\d ,.'-]*$`)

// IsBareNumber reports whether a line of chat is only digits and the gaps between them.
// With a sign it is not: +1 is agreement.
func IsBareNumber(text string) bool {
	return digitsAndGaps.MatchString(strings.TrimSpace(strings.TrimFunc(Narrow(text), IsQuote)))
}
