package matchup

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/typed"
	"github.com/parlorbot/parlor/internal/view"
)

// The longest name and investments, in characters.
const (
	MaxName  = 40
	MaxSquad = 200
)

// An entry is an investment as far as it has been typed.
type entry struct {
	racewars.Investment
	hasRace    bool
	amountText string
}

// A squadParser reads the squad of one side. Its errors are Notes.
type squadParser struct {
	side racewars.Side
	// taken races are refused. A refusal's example has neither those nor the ones to avoid.
	taken, avoid []racewars.Race
}

// parse reads a name, which may be empty, and investments such as "undead
// 1000, orc 1000". Races without an amount share what is left of the budget.
func (p squadParser) parse(name, text string) (racewars.Squad, error) {
	name, err := cleanName(name)
	if err != nil {
		return racewars.Squad{}, err
	}
	text = withoutRemark(text)
	if utf8.RuneCountInString(text) > MaxSquad {
		return racewars.Squad{}, p.refuse("race.refuse.long_squad", "Limit", MaxSquad)
	}
	entries, err := p.readEntries(text)
	if err != nil {
		return racewars.Squad{}, err
	}
	investments, err := p.shareTheRest(entries)
	if err != nil {
		return racewars.Squad{}, err
	}
	squad, err := racewars.NewSquad(name, investments...)
	if little, ok := errors.AsType[racewars.TooLittleError](err); ok {
		return squad, view.Refuse("race.refuse.too_little", "Amount", little.Amount, "None", view.Say("race.none."+little.Race.String()),
			"Race", view.RaceName(little.Race), "Price", little.Race.LeaderPrice())
	}
	switch {
	case errors.Is(err, racewars.ErrEmptySquad):
		return squad, p.refuse("race.refuse.empty")
	case err == nil && len(FreeRaces(squad)) == 0:
		return squad, p.refuse("race.refuse.all_races")
	}
	return squad, err
}

// refuse adds an example that would be accepted.
func (p squadParser) refuse(key string, namesAndValues ...any) view.Note {
	var example []racewars.Investment
	for _, race := range []racewars.Race{racewars.Undead, racewars.Orc, racewars.Human, racewars.NightElf} {
		if len(example) < 2 && !slices.Contains(p.taken, race) && !slices.Contains(p.avoid, race) {
			example = append(example, racewars.Investment{Race: race, Amount: racewars.Budget / 2})
		}
	}
	if example == nil { // The other squad will be refused too.
		return squadParser{}.refuse(key, namesAndValues...)
	}
	return view.Refuse(key, append(namesAndValues, "Example", example)...)
}

func cleanName(name string) (string, error) {
	name = typed.Line(name)
	if length := utf8.RuneCountInString(name); length > MaxName {
		return "", view.Refuse("race.refuse.long_name", "Length", length, "Limit", MaxName)
	}
	return name, nil
}

func (p squadParser) readEntries(text string) ([]*entry, error) {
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
		case isRace && slices.Contains(p.taken, race):
			return nil, p.refuse("race.refuse.shared", "Race", view.RaceName(race))
		case isRace:
			e := open(func(e *entry) bool { return !e.hasRace })
			e.Race, e.hasRace = race, true
		case strings.ContainsAny(word, "0123456789"):
			amount, ok := amountOf(word)
			if !ok {
				return nil, p.refuse("race.refuse.amount", "Typed", view.Typed(word))
			}
			e := open(func(e *entry) bool { return e.amountText == "" })
			e.Amount, e.amountText = amount, word
		case separator.MatchString(word), means(word, "race.words.and"):
			current = nil
		case means(word, "race.words.ghost"):
			return nil, p.refuse("race.refuse.ghosts")
		case !isFiller(word):
			return nil, p.refuse("race.refuse.race", "Typed", view.Typed(word))
		}
	}
	return entries, nil
}

func (p squadParser) shareTheRest(entries []*entry) (investments []racewars.Investment, err error) {
	rest, sharing := racewars.Budget, 0
	for _, e := range entries {
		if !e.hasRace {
			return nil, p.refuse("race.refuse.no_race", "Typed", view.Typed(e.amountText))
		}
		rest -= e.Amount
		if e.amountText == "" {
			sharing++
		}
	}
	if rest < 0 {
		return nil, p.refuse("race.refuse.budget",
			"Squad", view.Say("race.squad."+strconv.Itoa(int(p.side))), "Cost", racewars.Budget-rest, "Excess", -rest, "Budget", racewars.Budget)
	}
	for _, e := range entries {
		if e.amountText == "" {
			e.Amount = rest / sharing
			if e.Amount < e.Race.LeaderPrice() {
				return nil, p.refuse("race.refuse.spent", "Race", view.RaceName(e.Race), "Amount", e.Amount, "Price", e.Race.LeaderPrice())
			}
		}
		investments = append(investments, e.Investment)
	}
	return investments, nil
}
