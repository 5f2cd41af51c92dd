package render

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/locale"
	"github.com/parlorbot/parlor/internal/matchup"
)

func TestASquadCanBeTypedBackAsAnyScreenWordsIt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		var investments []racewars.Investment
		races := 1 + random.IntN(3)
		for _, index := range random.Perm(4)[:races] {
			race := racewars.Races()[index]
			amount := race.LeaderPrice() + random.IntN(racewars.Budget/races-race.LeaderPrice())
			investments = append(investments, racewars.Investment{Race: race, Amount: amount})
		}
		squad, err := racewars.NewSquad("", investments...)
		require.NoError(t, err)
		pairing := racewars.Pairing{Squads: [2]racewars.Squad{squad, squad}}
		for _, language := range locale.Languages() {
			w := wordsIn(language)
			cost := w.say("race.cost.0", "Cost", squad.Cost())
			for _, shown := range []string{
				w.investments(investments),
				w.recruits(squad),
				facts(w.recruits(squad), cost),
				w.recruits(squad) + " (" + cost + ")",
				w.lineUpField(pairing, racewars.First).Value,
				w.lineUpField(pairing, racewars.Second).Value,
				SquadSuggestions(language, []racewars.Squad{squad})[0].Name,
			} {
				shown = strings.ReplaceAll(shown, small(""), "") // The markup for small text does not show.
				plan, err := matchup.Read(matchup.Order{Squads: [2]string{shown}})
				require.NoError(t, err, shown)
				assert.Equal(t, squad.Creatures(), plan.Squads[0].Creatures(), shown)
			}
		}
	}
}
