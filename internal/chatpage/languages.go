package chatpage

import (
	"slices"
	"strings"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/locale"
	"github.com/parlorbot/parlor/internal/view"
)

// A Language has the words of the page itself.
type Language struct {
	Tag    view.Language     `json:"tag"`
	Name   string            `json:"name"`
	Locale string            `json:"locale"` // one of Discord's that gets this language
	Words  map[string]string `json:"words"`
}

// Languages returns them all, the default first.
func Languages() (all []Language) {
	for _, tag := range locale.Languages() {
		shown := Language{Tag: tag, Locale: string(tag), Words: locale.Topic(tag, "playground")}
		shown.Name, _ = locale.Sentence(tag, "language.name", nil, nil)
		locales := discord.Locales()
		index := slices.IndexFunc(locales, func(name string) bool { return strings.HasPrefix(name, string(tag)) })
		if index >= 0 {
			shown.Locale = locales[index]
		}
		all = append(all, shown)
	}
	return all
}
