package matchup

import (
	"errors"
	"slices"
	"strconv"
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

// A squadParser reads the squad of one side. Its errors are Notes.
type squadParser struct {
	side racewars.Side
	// taken races are refused. A refusal's example has neither those nor the ones to avoid.
	taken, avoid []racewars.Race
}

// parse reads a name, which may be empty, and a squad such as "undead 1000, orc 1000" or
// "Lich + 12 undead". Races without a number share what is left of the budget.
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
	investments, err := p.invest(entries)
	if err != nil {
		return racewars.Squad{}, err
	}
	squad, err := racewars.NewSquad(name, investments...)
	if little, ok := errors.AsType[racewars.TooLittleError](err); ok {
		return squad, view.Refuse("race.refuse.too_little",
			"Amount", little.Amount, "None", view.Say("race.none."+little.Race.String()),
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

// invest turns entries into dollars, and shares what is left among the races without a number.
func (p squadParser) invest(all []*entry) ([]racewars.Investment, error) {
	entries := slices.DeleteFunc(slices.Clone(all), func(e *entry) bool { return !e.hasRace })
	settleUnits(entries)
	for _, e := range all {
		if !e.hasRace && !e.isCostOf(entries) {
			return nil, p.refuse("race.refuse.no_race", "Typed", view.Typed(e.numberText))
		}
	}
	investments, rest, sharing := amounts(entries), racewars.Budget, 0
	for i, e := range entries {
		rest -= investments[i].Amount
		if e.isShare() {
			sharing++
		}
	}
	if rest < 0 {
		return nil, p.refuse("race.refuse.budget", "Squad", view.Say("race.squad."+strconv.Itoa(int(p.side))),
			"Cost", racewars.Budget-rest, "Excess", -rest, "Budget", racewars.Budget)
	}
	for i, e := range entries {
		if !e.isShare() {
			continue
		}
		share, price := rest/sharing, e.race.LeaderPrice()
		if share < price {
			return nil, p.refuse("race.refuse.spent", "Race", view.RaceName(e.race), "Amount", share, "Price", price)
		}
		investments[i].Amount = share
	}
	return investments, nil
}
