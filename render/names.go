package render

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// A mention of ours, or else what only looks like one: an escaped sign, or a code span.
var mention = regexp.MustCompile("\\\\.|`[^`]*`|<@(\\d+)>")

// PutNames replaces each mention in a message, which may be nil, with the user's name as text.
// It leaves the one who is pinged, and those for whom nameOf returns "".
func PutNames(message *discord.Message, nameOf func(view.User) string) {
	if message == nil {
		return
	}
	put := func(text *string, ping string) {
		if !strings.Contains(*text, "<@") {
			return
		}
		*text = mention.ReplaceAllStringFunc(*text, func(found string) string {
			user := mention.FindStringSubmatch(found)[1]
			if user == "" {
				return found
			}
			name := nameOf(view.User(user))
			switch {
			case user != ping:
				return cmp.Or(words{}.typed(name), found)
			case hasRightToLeft(name): // Discord shows the name in the mention's place.
				return firstStrongIsolate + found + popIsolate
			}
			return found
		})
	}
	put(&message.Content, message.Ping)
	for i := range message.Components {
		put(&message.Components[i].Content, message.Ping)
	}
	for _, embed := range message.Embeds {
		put(&embed.Description, "")
		for _, field := range embed.Fields {
			put(&field.Value, "")
		}
	}
}
