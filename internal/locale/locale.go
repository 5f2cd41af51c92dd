// Package locale holds every sentence and word of the bot, in messages/<topic>.<language>.toml.
// A language is those files and nothing else.
package locale

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"github.com/parlorbot/parlor/internal/view"
)

// Default is for users whose own language has no files, and for the sentences that a language lacks.
const Default view.Language = "en"

//go:embed messages
var files embed.FS

var loaded = sync.OnceValue(func() *catalog { return load(files) })

// Add lets a test try the files of another language, until it calls remove. Nothing else may run during either call.
func Add(more fs.FS) (remove func()) {
	before, with := loaded, load(files, more)
	loaded = func() *catalog { return with }
	return func() { loaded = before }
}

// Languages returns the languages that have files, the default first.
func Languages() []view.Language { return slices.Clone(loaded().languages) }

// Of picks the language for a locale such as Discord's "pt-BR".
func Of(locale string) view.Language { return loaded().match(locale) }

// Sentence fills in the sentence with that key. A count that is not nil chooses its plural form.
// The error is a bug: the default language lacks the key, or data lacks a placeholder.
func Sentence(in view.Language, key string, data map[string]any, count any) (string, error) {
	return loaded().sentence(in, key, data, count)
}

// Topic returns the sentences whose keys begin with a topic and a dot, by the rest of their keys.
func Topic(in view.Language, topic string) map[string]string {
	sentences := map[string]string{}
	for _, key := range loaded().keys {
		if name, found := strings.CutPrefix(key, topic+"."); found {
			sentences[name], _ = Sentence(in, key, nil, nil)
		}
	}
	return sentences
}

type catalog struct {
	languages  []view.Language
	localizers map[view.Language]*i18n.Localizer
	keys       []string // of the default language
	wordings   sync.Map // those that have been asked for without a count, by listing
	words      sync.Map // those that have been asked for, by listing
}

func load(sources ...fs.FS) *catalog {
	bundle := i18n.NewBundle(language.Make(string(Default)))
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	c := &catalog{localizers: map[view.Language]*i18n.Localizer{}}
	for _, files := range sources {
		paths, _ := fs.Glob(files, "messages/*.toml")
		for _, path := range paths {
			file, err := bundle.LoadMessageFileFS(files, path)
			if err != nil {
				panic(err) // The files are part of the binary, and tests load them.
			}
			if file.Tag.String() == string(Default) {
				for _, message := range file.Messages {
					c.keys = append(c.keys, message.ID)
				}
			}
		}
	}
	for _, tag := range bundle.LanguageTags() {
		in := view.Language(tag.String())
		c.languages = append(c.languages, in)
		c.localizers[in] = i18n.NewLocalizer(bundle, tag.String())
	}
	return c
}

func (c *catalog) match(locale string) view.Language {
	base, _, _ := strings.Cut(locale, "-")
	for _, in := range []view.Language{view.Language(locale), view.Language(base)} {
		if c.localizers[in] != nil {
			return in
		}
	}
	return Default
}
