package render

import (
	"strings"
	"unicode/utf8"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// What a small phone shows of a message, in its own pixels.
const (
	phoneColumnWidth = 284
	// phoneRoom is 560, less the notice under a private message and the gap under a picture.
	phoneRoom      = 520
	phoneRowHeight = 44
	// phoneHeaderHeight is what the lines that name the bot and the command take, where no picture stands first.
	phoneHeaderHeight = 32
)

// phoneTextHeight estimates how high a text is once a phone has wrapped it. It errs on the high side.
func phoneTextHeight(text lines) (height int) {
	const longestName = 32
	for _, line := range text {
		lettersPerLine, lineHeight := 34, 22
		line, isSmall := strings.CutPrefix(strings.ReplaceAll(line, "**", ""), small(""))
		if isSmall {
			lettersPerLine, lineHeight = 45, 18
		}
		height += lineHeight
		filled := -1
		for word := range strings.FieldsSeq(line) {
			letters := utf8.RuneCountInString(word)
			if strings.HasPrefix(word, "<@!") {
				letters = longestShortName
			} else if strings.HasPrefix(word, "<@") {
				letters = longestName
			}
			filled += 1 + letters
			if filled > lettersPerLine {
				height, filled = height+lineHeight, letters
			}
		}
	}
	return height
}

// roomAbove returns how high a picture may be, if a phone is to show it whole above a text and its rows.
func roomAbove(text lines, rows []discord.Component) int {
	return phoneRoom - phoneTextHeight(text) - len(rows)*phoneRowHeight
}

// minesTextRoom returns how high a board's text may be, beside its rows and any picture that must show.
func minesTextRoom(m view.Mines) int {
	const withOneRow, withTwoRows = phoneRoom - 6*phoneRowHeight, phoneRoom - 7*phoneRowHeight
	switch {
	case !m.Framed():
		return withTwoRows - phoneHeaderHeight
	case m.Stars != nil:
		return withOneRow - lowestPicture
	case hintLeavesFrame(m):
		return withTwoRows - lowestPicture
	}
	return withTwoRows
}
