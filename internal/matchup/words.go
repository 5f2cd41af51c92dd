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
)

var (
	// A word, an amount in any of its forms, or any other sign.
	token = regexp.MustCompile(`[\pL\pM]+|\d[.,]\d{1,3} ?k\b|\d{1,2}(?:[.,' ]\d{3})+(?:[.,]00?)?\b|-?\d+(?:\.\d+|,\d\d?\b)?(?: ?k\b| ?%)?|\S`)
	// After a word, a hyphen is no minus.
	hyphen     = regexp.MustCompile(`(\pL)[-_]([\pL\d])`)
	separator  = regexp.MustCompile(`^[,;+&/|]$`)
	decoration = regexp.MustCompile(`^[$€:=.()*–-]$`)
	noCents    = regexp.MustCompile(`[.,]00?$`)
	scaled     = regexp.MustCompile(`^(\d+(?:[.,]\d+)?) ?([k%])$`)
)

// largestAmount stands for any that is larger.
const largestAmount = 999_999_999

// means reports whether a word is one of those that a key of the locale files lists.
func means(word, key string) bool { return slices.Contains(locale.Words(key), word) }

func isFiller(word string) bool {
	return decoration.MatchString(word) || strings.TrimFunc(word, typed.IsQuote) == "" || means(word, "race.words.filler")
}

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

func raceNamed(word string) (racewars.Race, bool) {
	for _, race := range racewars.Races() {
		if means(word, "race.words."+race.String()) {
			return race, true
		}
	}
	return 0, false
}

func racesNamed(text string) (races []racewars.Race) {
	for _, word := range tokens(fmt.Sprintf("%.*s", MaxSquad, text)) {
		if race, isRace := raceNamed(word); isRace {
			races = append(races, race)
		}
	}
	return races
}

// amountOf reads whole dollars, thousands as in 1.5k, or a share of the budget as in 50%.
func amountOf(word string) (amount int, ok bool) {
	if parts := scaled.FindStringSubmatch(word); parts != nil {
		number, _ := strconv.ParseFloat(strings.Replace(parts[1], ",", ".", 1), 64)
		unit := map[string]float64{"k": 1000, "%": racewars.Budget / 100}[parts[2]]
		return int(min(math.Round(number*unit), largestAmount)), true
	}
	digits, ok := typed.Digits(noCents.ReplaceAllString(word, ""))
	amount, _ = strconv.Atoi(digits) // Too large a number gives the largest int.
	return min(amount, largestAmount), ok
}
