package render

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/typed"
	"github.com/parlorbot/parlor/internal/view"
)

// A mention of ours, or else what only looks like one: an escaped sign, or a code span.
var mention = regexp.MustCompile("\\\\.|`[^`]*`|<@(!?)(\\d+)>")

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
			parts := mention.FindStringSubmatch(found)
			short, user := parts[1] != "", parts[2]
			if user == "" {
				return found
			}
			name := nameOf(view.User(user))
			if short {
				name = shortened(name)
			}
			switch {
			case slices.Contains(message.PingAll, user) && text == &message.Content:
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

// A shortName is a user in a list, where a long name would take a second line on a phone.
// Until PutNames has run it is Discord's other form of a mention, <@!id>.
type shortName view.User

const longestShortName = 14

func shortened(name string) string {
	letters := []rune(typed.Line(name))
	if len(letters) <= longestShortName {
		return name
	}
	return string(letters[:longestShortName-1]) + "…"
}
