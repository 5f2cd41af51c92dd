package matchup

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/typed"
)

// Suggest returns the squads that half-typed text may be on its way to, against the other side's text.
func Suggest(text, other string) (squads []racewars.Squad) {
	parser := squadParser{taken: racesNamed(other)}
	offer := func(text string) bool {
		squad, err := parser.parse("", text)
		known := slices.ContainsFunc(squads, func(s racewars.Squad) bool { return Typed(s) == Typed(squad) })
		if err == nil && !known {
			squads = append(squads, squad)
		}
		return err == nil
	}
	text = typed.Fold(fmt.Sprintf("%.*s", MaxSquad, withoutRemark(text)))
	whole := offer(text)
	start := strings.TrimRightFunc(text, func(r rune) bool { return unicode.IsLetter(r) || r == ' ' })
	rest := strings.Fields(text[len(start):])
	names := raceNames()
	words := slices.Sorted(maps.Keys(names))
	for _, race := range racewars.Races() {
		if whole || len(rest) == 0 {
			if !slices.Contains(racesNamed(text), race) {
				_ = offer(text+", "+race.String()) || offer(text+" "+race.String())
			}
			continue
		}
		// The last word, or the last two as in "night e", may begin the name of the race or its leader.
		for from := range rest {
			begun := strings.Join(rest[from:], "")
			for _, word := range words {
				if names[word].race == race && strings.HasPrefix(word, begun) {
					offer(start + " " + strings.Join(rest[:from], " ") + " " + word)
				}
			}
		}
	}
	return squads
}

// withoutRemark drops what a suggestion's name adds to its squad. Discord sends that name if the user edits it.
func withoutRemark(text string) string {
	squad, _, _ := strings.Cut(text, "→")
	return squad
}
