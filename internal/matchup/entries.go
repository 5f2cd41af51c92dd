package matchup

import (
	"slices"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/view"
)

// An entry is a race and its number, as far as they have been typed.
type entry struct {
	race       racewars.Race
	hasRace    bool
	number     int
	numberText string
	unit       unit
}

// A unit is what an entry's number counts.
type unit int

const (
	unstated unit = iota
	dollars
	followers // The leader comes on top, as the screens have it: Farseer + 4 orcs.
)

// isShare reports whether the race takes its share of what the other entries leave.
func (e *entry) isShare() bool { return e.numberText == "" && e.unit != followers }

// An entryList pairs races and numbers, whichever of the two comes first.
type entryList struct {
	entries []*entry
	current *entry
}

// open returns the entry that still lacks the part just read, or a new one.
func (l *entryList) open(lacksIt func(*entry) bool) *entry {
	if l.current == nil || !lacksIt(l.current) {
		l.current = &entry{}
		l.entries = append(l.entries, l.current)
	}
	return l.current
}

// addLeader takes the count that an emoji has with it, which includes the leader.
func (l *entryList) addLeader(race racewars.Race, count string) {
	if l.current != nil && !l.current.hasRace && l.current.number == 1 { // as in "1 Lich"
		l.entries = l.entries[:len(l.entries)-1]
	}
	l.current = nil
	creatures := 1
	if count != "" {
		creatures, _ = amountOf(count)
	}
	if creatures > 0 {
		l.entries = append(l.entries, &entry{race: race, hasRace: true, number: creatures - 1, unit: followers})
	}
}

func (p squadParser) readEntries(text string) ([]*entry, error) {
	var list entryList
	names := raceNames()
	words := tokens(text, names)
	for i, word := range words {
		stem, count := cutCount(word)
		name, isName := names[stem]
		switch {
		case isName && slices.Contains(p.taken, name.race):
			return nil, p.refuse("race.refuse.shared", "Race", view.RaceName(name.race))
		case name.isLeader:
			list.addLeader(name.race, count)
		case isName:
			e := list.open(func(e *entry) bool { return !e.hasRace })
			e.race, e.hasRace = name.race, true
		case isNumber(word):
			number, ok := amountOf(word)
			if !ok {
				return nil, p.refuse("race.refuse.amount", "Typed", view.Typed(word))
			}
			e := list.open(func(e *entry) bool { return e.numberText == "" })
			e.number, e.numberText, e.unit = number, word, unitOf(words, i)
		case separator.MatchString(word), means(word, "race.words.and"):
			list.current = nil
		case means(word, "race.words.ghost"):
			return nil, p.refuse("race.refuse.ghosts")
		case !isFiller(word):
			return nil, p.refuse("race.refuse.race", "Typed", view.Typed(word))
		}
	}
	return list.entries, nil
}

// unitOf looks for a sign on either side of the number at that index.
func unitOf(words []string, index int) unit {
	var before, after string
	// A sign between two numbers belongs to the first.
	if index == 1 || index > 1 && !isNumber(words[index-2]) {
		before = words[index-1]
	}
	if index+1 < len(words) {
		after = words[index+1]
	}
	switch {
	case isCurrency(before), isCurrency(after), scaled.MatchString(words[index]):
		return dollars
	case isTimes(before), isTimes(after):
		return followers
	}
	return unstated
}

// largestCount is more creatures than a squad can have, and fewer dollars than any of them costs.
const largestCount = 40

// settleUnits takes small numbers for counts, unless their race's numbers recruit somebody as dollars.
func settleUnits(entries []*entry) {
	sums, shares := map[racewars.Race]int{}, map[racewars.Race]bool{}
	for _, e := range entries {
		if e.unit != followers {
			sums[e.race] += e.number
			shares[e.race] = shares[e.race] || e.isShare()
		}
	}
	for _, e := range entries {
		recruits := shares[e.race] || sums[e.race] >= e.race.LeaderPrice()
		if e.unit == unstated && e.number > 0 && e.number <= largestCount && !recruits {
			e.unit = followers
		}
	}
}

// amounts returns each entry's dollars, which are 0 for a share.
// A race that is only counted pays for its leader with its first entry.
func amounts(entries []*entry) []racewars.Investment {
	led := map[racewars.Race]bool{}
	for _, e := range entries {
		led[e.race] = led[e.race] || e.unit != followers
	}
	investments := make([]racewars.Investment, len(entries))
	for i, e := range entries {
		amount := e.number
		if e.unit == followers {
			amount = min(e.number, racewars.Budget) * e.race.Price()
		}
		if !led[e.race] {
			amount += e.race.LeaderPrice()
			led[e.race] = true
		}
		investments[i] = racewars.Investment{Race: e.race, Amount: amount}
	}
	return investments
}

// isCostOf reports whether an entry without a race says what counted creatures cost, as screens do beside them.
// That may include money that was invested and bought nobody.
func (e *entry) isCostOf(counted []*entry) bool {
	if e.unit != dollars || slices.ContainsFunc(counted, func(e *entry) bool { return e.unit != followers }) {
		return false
	}
	squad, err := racewars.NewSquad("", amounts(counted)...)
	mostChange := 0
	for _, investment := range squad.Investments() {
		mostChange += investment.Race.Price() - 1
	}
	return err == nil && e.number >= squad.Cost() && e.number <= squad.Cost()+mostChange
}
