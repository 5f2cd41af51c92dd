package rating

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func ExampleAfterDuel() {
	winner, loser := AfterDuel(Start(), Start())
	fmt.Printf("%.0f ± %.0f, %.0f ± %.0f\n", winner.Value, winner.Deviation, loser.Value, loser.Deviation)
	// Output: 1662 ± 290, 1338 ± 290
}

func TestGlickmansWorkedExample(t *testing.T) {
	got := Rating{1500, 200, 0.06}.after(
		result{Rating{Value: 1400, Deviation: 30}, won},
		result{Rating{Value: 1550, Deviation: 100}, lost},
		result{Rating{Value: 1700, Deviation: 300}, lost})

	// Glickman rounds at each step, so his last digits may be one off.
	assert.InDelta(t, 1464.06, got.Value, 0.01)
	assert.InDelta(t, 151.52, got.Deviation, 0.01)
	assert.InDelta(t, 0.05999, got.Volatility, 0.00001)
	assert.Less(t, got.Volatility, 0.06)
}

func TestAnUpsetCountsForMoreThanAnExpectedWin(t *testing.T) {
	strong, weak := Rating{1900, 60, 0.06}, Rating{1300, 60, 0.06}
	favourite, _ := AfterDuel(strong, weak)
	underdog, _ := AfterDuel(weak, strong)

	assert.Greater(t, underdog.Value-weak.Value, 10*(favourite.Value-strong.Value))
	assert.Greater(t, underdog.Volatility, weak.Volatility)
	assert.Less(t, favourite.Volatility, strong.Volatility)
}

func TestANewcomerMovesFurtherThanARegular(t *testing.T) {
	regular := Rating{1500, 60, 0.06}
	winner, loser := AfterDuel(Start(), regular)
	assert.Greater(t, winner.Value-1500, 10*(1500-loser.Value))
}

func TestRatingsStaySaneOverManyDuels(t *testing.T) {
	for _, chance := range []float64{0.5, 0.75, 1} {
		random := rand.New(rand.NewPCG(1, 2))
		players := [2]Rating{Start(), Start()}
		for range 10_000 {
			winner, loser := &players[0], &players[1]
			if random.Float64() >= chance {
				winner, loser = loser, winner
			}
			up, down := AfterDuel(*winner, *loser)
			require.Greater(t, up.Value, winner.Value)
			require.Less(t, down.Value, loser.Value)
			*winner, *loser = up, down
		}
		for _, player := range players {
			assert.InDelta(t, 1500, player.Value, 2000, "chance %v", chance)
			assert.LessOrEqual(t, player.Deviation, Start().Deviation, "chance %v", chance)
			assert.InDelta(t, 0.06, player.Volatility, 0.02, "chance %v", chance)
		}
	}
}
