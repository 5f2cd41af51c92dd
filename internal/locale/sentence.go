package locale

import (
	"errors"
	"fmt"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"

	"github.com/parlorbot/parlor/internal/view"
)

func (c *catalog) sentence(in view.Language, key string, data map[string]any, count any) (string, error) {
	sentence, err := fill(c.wording(c.match(string(in)), key, count), data)
	if err != nil {
		sentence, err = fill(c.wording(Default, key, count), data)
	}
	if err != nil {
		return "", fmt.Errorf("the sentence %s: %w", key, err)
	}
	return sentence, nil
}

// wording returns a sentence with its placeholders, or "" if there is none. The library is slow to find one,
// so it is asked again only where a count chooses the form.
func (c *catalog) wording(in view.Language, key string, count any) string {
	known, found := c.wordings.Load(listing{in, key})
	if found && count == nil {
		return known.(string)
	}
	wanted := &i18n.LocalizeConfig{MessageID: key, PluralCount: count, TemplateParser: template.IdentityParser{}}
	// Where a plural form is missing, the library reports it and still gives the language's "other".
	wording, _ := c.localizers[in].Localize(wanted)
	if count == nil {
		c.wordings.Store(listing{in, key}, wording)
	}
	return wording
}

// fill replaces each {{.Name}} with its value. That is all that the files use of Go's templates, which cost far more.
func fill(wording string, data map[string]any) (string, error) {
	if wording == "" {
		return "", errors.New("it is missing")
	}
	var sentence strings.Builder
	for {
		text, rest, found := strings.Cut(wording, "{{")
		sentence.WriteString(text)
		if !found {
			return sentence.String(), nil
		}
		placeholder, rest, _ := strings.Cut(rest, "}}")
		value, known := data[strings.TrimPrefix(placeholder, ".")]
		if !known {
			return "", fmt.Errorf("nothing is given for {{%s}}", placeholder)
		}
		fmt.Fprint(&sentence, value)
		wording = rest
	}
}
