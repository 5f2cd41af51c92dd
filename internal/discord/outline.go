package discord

import (
	"hash/maphash"
	"strings"
	"unicode"
)

// So many letters fit into one line on a narrow phone.
const lettersPerLine, smallLettersPerLine = 34, 42

// An outline is a hash of all that a message's height depends on. The height itself differs from
// screen to screen, so two messages count as equally tall only if their outlines are equal.
type outline struct{ maphash.Hash }

func outlineOf(m *Message) uint64 {
	var o outline
	o.SetSeed(hashSeed)
	o.addText(m.Content)
	for _, embed := range m.Embeds {
		o.addText(embed.Title)
		o.addText(embed.Description)
		for _, field := range embed.Fields {
			o.addText(field.Name)
			o.addText(field.Value)
		}
		if embed.Footer != nil {
			o.addText(embed.Footer.Text)
		}
	}
	o.add("files", len(m.Files))
	for _, part := range m.Components {
		o.addText(part.Content)
		for _, control := range part.Components {
			o.add("control", letters(control.Label)) // A longer label can wrap its row.
		}
	}
	return o.Sum64()
}

func (o *outline) add(kind string, size int) {
	maphash.WriteComparable(&o.Hash, kind)
	maphash.WriteComparable(&o.Hash, size)
}

// addText counts a short line as a line, whatever it says. A longer one may wrap anywhere, so its length counts.
func (o *outline) addText(text string) {
	for line := range strings.Lines(text) {
		kind, fits := "line", lettersPerLine
		if strings.HasPrefix(line, "-# ") {
			kind, fits = "small", smallLettersPerLine
		} else if strings.HasPrefix(line, "#") {
			kind, fits = "heading", 0
		}
		o.add(kind, max(fits, letters(strings.TrimPrefix(line, "-# "))))
	}
	o.add("end", 0)
}

// letters leaves out emphasis, and digits: counters change with every move, and hardly ever add a line.
func letters(text string) (count int) {
	for _, r := range text {
		if r != '*' && r != '\n' && !unicode.IsDigit(r) {
			count++
		}
	}
	return count
}
