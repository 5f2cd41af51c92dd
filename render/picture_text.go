package render

import (
	"strings"
	"unicode"

	"github.com/parlorbot/parlor/internal/locale"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render/internal/canvas"
)

// pictureText words a caption. It is in English if the font lacks one of its letters.
func (w words) pictureText(text view.Text) string {
	caption := undecorated(w.plain().text(text))
	if !canvas.CanWrite(caption) {
		return undecorated(Plain(locale.Default, text))
	}
	return caption
}

// undecorated leaves out markup and emoji, and makes every kind of space a plain one.
func undecorated(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r == '*', unicode.In(r, unicode.So, unicode.Cf, unicode.Variation_Selector):
			return -1
		case unicode.IsSpace(r):
			return ' '
		}
		return r
	}, text))
}
