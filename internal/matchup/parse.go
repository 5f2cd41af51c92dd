package matchup

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/locale"
	"github.com/parlorbot/parlor/internal/typed"
	"github.com/parlorbot/parlor/internal/view"
)

// The longest name and investments, in characters.
const (
	MaxName  = 40
	MaxSquad = 200
)

var (
	// A word, an amount with or without thousands, or any other sign.
	token = regexp.MustCompile(`[\pL\pM]+|\d{1,2}(?:[.,' ]\d{3})+\b|-?\d+(?:\.\d+|,\d\d?\b)?(?:k\b| ?%)?|\S`)
	// After a word, a hyphen is no minus.
	hyphen     = regexp.MustCompile(`(\pL)[-_]([\pL\d])`)
	separator  = regexp.MustCompile(`^[,;+&/|]$`)
	decoration = regexp.MustCompile(`^[$€:=."'“”„()*\x60–-]$`)
)

// means reports whether a word is one of those that a key of the locale files lists.
func means(word, key string) bool { return slices.Contains(locale.Words(key), word) }

// tokens splits typed text, and keeps a race's name whole if it has two words.
func tokens(text string) (words []string) {
	for _, word := range token.FindAllString(hyphen.ReplaceAllString(typed.Fold(text), "$1 $2"), -1) {
		if last := len(words) - 1; last >= 0 {
			if _, isRace := raceNamed(words[last] + word); isRace {
				words[last] += word
				continue
			}
		}
		words = append(words, word)
	}
	return words
}

// An entry is an investment as far as it has been typed.
type entry struct {
	racewars.Investment
	hasRace    bool
	amountText string
}

// parseSquad reads a name, which may be empty, and investments such as "undead
// 1000, orc 1000". Races without an amount share what is left of the budget.
func parseSquad(name, text string) (racewars.Squad, error) {
	name, err := cleanName(name)
	if err != nil {
		return racewars.Squad{}, err
	}
	if utf8.RuneCountInString(text) > MaxSquad {
		return racewars.Squad{}, view.Refuse("race.refuse.long_squad", "Limit", MaxSquad)
	}
	entries, err := readEntries(text)
	if err != nil {
		return racewars.Squad{}, err
	}
	investments, err := shareTheRest(entries)
	if err != nil {
		return racewars.Squad{}, err
	}
	squad, err := racewars.NewSquad(name, investments...)
	if err == nil && len(FreeRaces(squad)) == 0 {
		return racewars.Squad{}, view.Refuse("race.refuse.all_races")
	}
	return squad, explain(err)
}

func cleanName(name string) (string, error) {
	name = typed.Line(name)
	if length := utf8.RuneCountInString(name); length > MaxName {
		return "", view.Refuse("race.refuse.long_name", "Length", length, "Limit", MaxName)
	}
	return name, nil
}

func readEntries(text string) ([]*entry, error) {
	var entries []*entry
	var current *entry
	// open returns the entry that still lacks the part just read, or a new one.
	open := func(lacksIt func(*entry) bool) *entry {
		if current == nil || !lacksIt(current) {
			current = &entry{}
			entries = append(entries, current)
		}
		return current
	}
	for _, word := range tokens(text) {
		race, isRace := raceNamed(word)
		switch {
		case isRace:
			e := open(func(e *entry) bool { return !e.hasRace })
			e.Race, e.hasRace = race, true
		case strings.ContainsAny(word, "0123456789"):
			digits, ok := typed.Digits(word)
			if !ok {
				return nil, view.Refuse("race.refuse.amount", "Typed", view.Typed(word))
			}
			e := open(func(e *entry) bool { return e.amountText == "" })
			amount, _ := strconv.Atoi(digits) // Too large a number gives the largest int.
			e.Amount, e.amountText = min(amount, racewars.Budget+1), word
		case separator.MatchString(word), means(word, "race.words.and"):
			current = nil
		case means(word, "race.words.ghost"):
			return nil, view.Refuse("race.refuse.ghosts")
		case !decoration.MatchString(word) && !means(word, "race.words.filler"):
			return nil, view.Refuse("race.refuse.race", "Typed", view.Typed(word))
		}
	}
	return entries, nil
}

func raceNamed(word string) (racewars.Race, bool) {
	for _, race := range racewars.Races() {
		if means(word, "race.words."+race.String()) {
			return race, true
		}
	}
	return 0, false
}

func shareTheRest(entries []*entry) (investments []racewars.Investment, err error) {
	rest, sharing := racewars.Budget, 0
	for _, e := range entries {
		if !e.hasRace {
			return nil, view.Refuse("race.refuse.no_race", "Typed", view.Typed(e.amountText))
		}
		rest -= e.Amount
		if e.amountText == "" {
			sharing++
		}
	}
	for _, e := range entries {
		if e.amountText == "" {
			if e.Amount = max(rest, 0) / sharing; e.Amount < e.Race.LeaderPrice() {
				return nil, view.Refuse("race.refuse.spent", "Race", view.RaceName(e.Race), "Amount", e.Amount, "Price", e.Race.LeaderPrice())
			}
		}
		investments = append(investments, e.Investment)
	}
	return investments, nil
}

// explain turns the rules' refusal of a squad or a pairing into a Note.
func explain(err error) error {
	if little, ok := errors.AsType[racewars.TooLittleError](err); ok {
		return view.Refuse("race.refuse.too_little", "Amount", little.Amount, "Race", view.RaceName(little.Race), "Price", little.Race.LeaderPrice())
	}
	if shared, ok := errors.AsType[racewars.SharedRaceError](err); ok {
		return view.Refuse("race.refuse.shared", "Race", view.RaceName(shared.Race))
	}
	switch {
	case errors.Is(err, racewars.ErrOverBudget):
		return view.Refuse("race.refuse.budget", "Budget", racewars.Budget)
	case errors.Is(err, racewars.ErrEmptySquad):
		return view.Refuse("race.refuse.empty")
	}
	return err
}
