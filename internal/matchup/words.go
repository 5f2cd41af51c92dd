package matchup

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/locale"
	"github.com/parlorbot/parlor/internal/typed"
	"github.com/parlorbot/parlor/internal/view"
)

var (
	// A word, an emoji with a count, an amount in any of its forms, or any other sign.
	token = regexp.MustCompile(`[\pL\pM]+|\p{So}\d*|` +
		`\d[.,]\d{1,3} ?k\b|\d{1,2}(?:[.,' ]\d{3})+(?:[.,]00?)?\b|-?\d+(?:\.\d+|,\d\d?\b)?(?: ?k\b| ?%)?|\S`)
	// After a word, a hyphen is no minus.
	hyphen     = regexp.MustCompile(`(\pL)[-_]([\pL\d])`)
	separator  = regexp.MustCompile(`^[,;+&/|·、،]$`)
	decoration = regexp.MustCompile(`^[:=.()*–\p{So}-]$`)
	noCents    = regexp.MustCompile(`[.,]00?$`)
	scaled     = regexp.MustCompile(`^(\d+(?:[.,]\d+)?) ?([k%])$`)
)

// largestAmount stands for any that is larger.
const largestAmount = 999_999_999

// means reports whether a word is one of those that a key of the locale files lists.
func means(word, key string) bool { return slices.Contains(locale.Words(key), word) }

// spells reports whether a word is the name that screens show for a key.
func spells(word, key string) bool { return slices.Contains(locale.Spellings(key), word) }

func isNumber(word string) bool { return strings.ContainsAny(word, "0123456789") }

func isCurrency(word string) bool {
	return word == "$" || word == "€" || means(word, "race.words.currency")
}

func isTimes(word string) bool { return word == "x" || word == "×" }

// isFiller also takes the elements, which a line-up shows beside the leaders.
func isFiller(word string) bool {
	isElement := func(race racewars.Race) bool { return spells(word, "race.element."+string(race.Element())) }
	return decoration.MatchString(word) || strings.TrimFunc(word, typed.IsQuote) == "" ||
		isCurrency(word) || isTimes(word) || means(word, "race.words.filler") ||
		slices.ContainsFunc(racewars.Races(), isElement)
}

// A raceName is what a word says about a race.
type raceName struct {
	race     racewars.Race
	isLeader bool
}

// raceNames returns the words for each race and its leader, with all that screens show.
// A race's emoji counts as its leader: where the race stands, at least the leader does.
func raceNames() map[string]raceName {
	names := map[string]raceName{}
	for _, race := range racewars.Races() {
		for _, word := range append(locale.Spellings("race.leader."+race.String()), view.RaceEmoji[race]) {
			names[word] = raceName{race: race, isLeader: true}
		}
		for _, word := range slices.Concat(
			locale.Words("race.words."+race.String()),
			locale.Spellings("race.people."+race.String()),
			locale.Spellings("race.follower."+race.String()),
		) {
			names[word] = raceName{race: race}
		}
	}
	return names
}

// tokens splits typed text. It keeps a name of several words whole, and leaves out a race named as in "no orcs".
func tokens(text string, names map[string]raceName) (words []string) {
	text = strings.ReplaceAll(typed.Fold(text), "\ufe0f", "") // It only says that the sign before it is an emoji.
	rest := token.FindAllString(hyphen.ReplaceAllString(text, "$1 $2"), -1)
	for len(rest) > 0 {
		length := nameLength(rest, names)
		last := len(words) - 1
		if length > 0 && last >= 0 && means(words[last], "race.words.none") {
			words = words[:last]
		} else {
			length = max(length, 1)
			words = append(words, strings.Join(rest[:length], ""))
		}
		rest = rest[length:]
	}
	return words
}

// nameLength returns how many of the first words make up a name, and 0 if none do.
func nameLength(words []string, names map[string]raceName) int {
	const longest = 5
	for length := min(len(words), longest); length > 0; length-- {
		_, isName := names[strings.Join(words[:length], "")]
		if isName {
			return length
		}
	}
	return 0
}

// cutCount splits a word such as 👹5. A name in letters has no count.
func cutCount(word string) (name, count string) {
	name = strings.TrimRight(word, "0123456789")
	return name, word[len(name):]
}

func racesNamed(text string) (races []racewars.Race) {
	names := raceNames()
	for _, word := range tokens(fmt.Sprintf("%.*s", MaxSquad, text), names) {
		word, _ = cutCount(word)
		name, isName := names[word]
		if isName {
			races = append(races, name.race)
		}
	}
	return races
}

// amountOf reads whole dollars, thousands as in 1.5k, or a share of the budget as in 50%.
func amountOf(word string) (amount int, ok bool) {
	parts := scaled.FindStringSubmatch(word)
	if parts != nil {
		number, _ := strconv.ParseFloat(strings.Replace(parts[1], ",", ".", 1), 64)
		unit := map[string]float64{"k": 1000, "%": racewars.Budget / 100}[parts[2]]
		return int(min(math.Round(number*unit), largestAmount)), true
	}
	digits, ok := typed.Digits(noCents.ReplaceAllString(word, ""))
	amount, _ = strconv.Atoi(digits) // Too large a number gives the largest int.
	return min(amount, largestAmount), ok
}
