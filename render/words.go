package render

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/unicode/bidi"

	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/locale"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/typed"
	"github.com/parlorbot/parlor/internal/view"
)

// Language is the tag of a language, such as "en" or "de". One that Parlor does not speak gives English.
type Language = view.Language

// words puts Texts into one language.
type words struct {
	language  view.Language
	unescaped bool
}

func wordsIn(wanted view.Language) words { return words{language: locale.Of(string(wanted))} }

// plain is for labels, footers and files, where markup is not read and escapes would show.
func (w words) plain() words { return words{w.language, true} }

// Plain renders a text for the terminal.
func Plain(language view.Language, text view.Text) string {
	return wordsIn(language).plain().text(text)
}

func (w words) say(key string, namesAndValues ...any) string {
	return w.text(view.Say(key, namesAndValues...))
}

func (w words) text(text view.Text) string {
	if text.Key == "" {
		return ""
	}
	data := make(map[string]any, len(text.Args))
	for name, value := range text.Args {
		data[name] = w.value(value)
	}
	sentence, err := locale.Sentence(w.language, text.Key, data, text.Args["Count"])
	if err != nil {
		panic(err) // Only a bug in the source can cause this. The router logs it, and apologises.
	}
	return sentence
}

func (w words) value(value any) string {
	switch v := value.(type) {
	case view.Text:
		return w.text(v)
	case view.Typed:
		return w.typed(string(v))
	case view.User:
		if v == "" {
			return w.say("someone")
		}
		return "<@" + string(v) + ">"
	case shortName:
		return strings.Replace(w.value(view.User(v)), "<@", "<@!", 1)
	case view.Chance:
		return w.say("percent", "Number", v.Percent())
	case float64:
		return w.decimal(fmt.Sprintf("%.2f", v))
	case racewars.HP:
		return w.decimal(v.String())
	case []racewars.Investment:
		return w.investments(v)
	case racewars.Squad:
		return w.recruits(v)
	case score.Day:
		return string(v.Period())
	case score.Period:
		return w.period(v)
	case view.Channel:
		return "<#" + string(v) + ">"
	case []view.Channel:
		return list(w, v)
	case []score.Period:
		return crowd(w, v)
	case view.Role:
		return "<@&" + string(v) + ">"
	case view.Either:
		return w.either(v)
	case time.Time:
		return fmt.Sprintf("<t:%d:R>", v.Unix())
	case time.Duration:
		return w.decimal(clockTime(v))
	case []view.Text:
		return list(w, v)
	case []view.User:
		return crowd(w, v)
	case []mines.Cell:
		return list(w, v)
	}
	return fmt.Sprint(value)
}

func (w words) decimal(number string) string {
	return strings.Replace(number, ".", w.say("decimal"), 1)
}

func (w words) period(p score.Period) string {
	switch {
	case p == score.AllTime:
		return w.say("period.all")
	case p.IsDay():
		return string(p)
	}
	year, number, _ := strings.Cut(string(p), "-")
	month, _ := strconv.Atoi(number)
	return w.say("month", "Month", view.Say("month."+strconv.Itoa(month)), "Year", year)
}

func (w words) either(users view.Either) string {
	if len(users) == 1 {
		return w.value(users[0])
	}
	return w.say("either", "First", users[0], "Last", users[1])
}

func list[T any](w words, values []T) string {
	items := make([]string, len(values))
	for i, value := range values {
		items[i] = w.value(value)
	}
	if last := len(items) - 1; last > 0 {
		return w.say("list", "First", strings.Join(items[:last], ", "), "Last", items[last])
	}
	return strings.Join(items, "")
}

// namesShown keeps a crowd inside a message's limits.
const namesShown = 10

// crowd lists the first few, and counts the others.
func crowd[T any](w words, people []T) string {
	var shown []any
	for _, person := range people[:min(len(people), namesShown)] {
		shown = append(shown, person)
	}
	if more := len(people) - len(shown); more > 0 {
		shown = append(shown, view.Say("others", "Count", more))
	}
	return list(w, shown)
}

// Discord drops a backslash before any of these, and reads no markup, mention or link from it.
var markup = regexp.MustCompile("[\\\\`*_~|<>@#:&.!()\\[\\]+-]")

// typed cuts what is longer than any name: it is only quoted back in a refusal.
func (w words) typed(text string) string {
	const longest = 40
	text = typed.Line(text)
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	if !w.unescaped {
		text = markup.ReplaceAllString(text, `\$0`)
	}
	return isolated(text)
}

// Between these two invisible characters, a text has its own direction and no effect on the order around it.
const firstStrongIsolate, popIsolate = "\u2068", "\u2069"

// isolated keeps a name that runs right to left from reordering its row. Any other text stays plain.
func isolated(text string) string {
	if !hasRightToLeft(text) {
		return text
	}
	return firstStrongIsolate + text + popIsolate
}

func hasRightToLeft(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool {
		properties, _ := bidi.LookupRune(r)
		return properties.Class() == bidi.R || properties.Class() == bidi.AL || properties.Class() == bidi.AN
	})
}

func clockTime(d time.Duration) string {
	tenths := int64(d / (100 * time.Millisecond))
	if hours := tenths / 36000; hours > 0 {
		return fmt.Sprintf("%d:%02d:%02d", hours, tenths/600%60, tenths/10%60)
	}
	return fmt.Sprintf("%d:%02d.%d", tenths/600, tenths/10%60, tenths%10)
}
