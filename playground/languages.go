package playground

import (
	"slices"
	"strings"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/locale"
	"github.com/parlorbot/parlor/internal/view"
)

type shownLanguage struct {
	Tag    view.Language     `json:"tag"`
	Name   string            `json:"name"`
	Locale string            `json:"locale"` // one of Discord's that gets this language
	Words  map[string]string `json:"words"`
}

func languages() (all []shownLanguage) {
	for _, tag := range locale.Languages() {
		shown := shownLanguage{Tag: tag, Locale: string(tag), Words: locale.Topic(tag, "playground")}
		shown.Name, _ = locale.Sentence(tag, "language.name", nil, nil)
		locales := discord.Locales()
		if index := slices.IndexFunc(locales, func(name string) bool { return strings.HasPrefix(name, string(tag)) }); index >= 0 {
			shown.Locale = locales[index]
		}
		all = append(all, shown)
	}
	return all
}
