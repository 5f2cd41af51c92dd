package racewars

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func dealStand(t testing.TB, level Level, random *rand.Rand) *Stand {
	t.Helper()
	stand, err := DealStand(level, random)
	require.NoError(t, err)
	return stand
}

func TestEveryStandMeetsItsLevel(t *testing.T) {
	deals := 1000
	if testing.Short() {
		deals = 100
	}
	for level, want := range map[Level]struct{ yours, theirs, decisions, blows int }{
		Easy: {3, 3, 2, 6}, Medium: {3, 4, 4, 8}, Hard: {4, 4, 6, 10},
	} {
		t.Run(string(level), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(1, 2))
			different, onPlayersSide := map[string]bool{}, map[Race]int{}
			for range deals {
				stand := dealStand(t, level, random)
				deal := lineUpsOf(stand)
				different[deal] = true
				require.Equal(t, level, stand.Level())
				require.Len(t, stand.Yours(), want.yours)
				require.Len(t, stand.Enemies(), want.theirs)
				requireLegalUnits(t, stand)
				for _, race := range Races() {
					if hasRace(stand.Yours(), race) {
						onPlayersSide[race]++
						require.False(t, hasRace(stand.Enemies(), race), deal)
					}
				}

				solver := newRefSolver(stand)
				verdict := solver.solve(solver.start)
				require.Zero(t, verdict.lifeLeft, deal)
				require.GreaterOrEqual(t, verdict.decisions, want.decisions, deal)
				require.LessOrEqual(t, verdict.blows, want.blows, deal)
				require.False(t, solver.greedyWins(), deal)
				requireHintsSolve(t, stand)
			}
			t.Logf("%d different, on the player's side: %v", len(different), onPlayersSide)
			assert.GreaterOrEqual(t, len(different), deals*99/100)
			for race, count := range onPlayersSide {
				assert.LessOrEqual(t, count, deals*70/100, race)
			}
		})
	}
}

func hasRace(units []Unit, race Race) bool {
	return slices.ContainsFunc(units, func(unit Unit) bool { return unit.Race() == race })
}

func requireLegalUnits(t *testing.T, stand *Stand) {
	t.Helper()
	seen := map[string]bool{}
	for _, unit := range slices.Concat(stand.Yours(), stand.Enemies()) {
		name := nameOf(unit.Creature)
		require.Equal(t, refCreature{name, unit.Attack, unit.FullLife}, refCreatures[name])
		require.Positive(t, unit.Life)
		require.LessOrEqual(t, unit.Life, unit.FullLife)
		require.False(t, unit.IsLeader() && seen[name], "a second %s", name)
		seen[name] = true
	}
}

func requireHintsSolve(t *testing.T, stand *Stand) {
	t.Helper()
	var named []int // the enemies that hints have named since the last one fell
	for !stand.Over() {
		first, err := stand.Hint()
		require.NoError(t, err)
		named = append(named, first.FallsFirst.Place)
		second, err := stand.Hint()
		require.NoError(t, err)
		blows, mistake, err := stand.Strike(second.Blow.Target.Place)
		require.NoError(t, err)
		require.Nil(t, mistake)
		require.Equal(t, *second.Blow, blows[0])
		if blows[0].Kills() {
			require.Equal(t, []int{blows[0].Target.Place}, slices.Compact(named))
			named = nil
		}
	}
	require.True(t, stand.Won())
	require.Equal(t, 1, stand.Tally().Left())
}

func TestRandomPlayIsJudgedAsTheSolverJudgesIt(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, level := range slices.Repeat([]Level{Easy, Medium, Hard}, 40) {
		stand := dealStand(t, level, random)
		solver := newRefSolver(stand)
		state := solver.start
		var played []Blow
		for !stand.Over() {
			require.Equal(t, int(state.next), stand.Striker().Place)
			enemy := random.IntN(len(stand.Enemies()))
			blows, mistake, err := stand.Strike(enemy)
			if err != nil {
				continue
			}
			after := solver.step(state, enemy)
			best := solver.solve(after)
			if mistake != nil {
				require.Positive(t, best.lifeLeft)
				require.Equal(t, best.lifeLeft, mistake.LifeLeft)
				require.Equal(t, best.standing, mistake.Standing)
			} else {
				require.Zero(t, best.lifeLeft)
				state, played = after, append(played, blows...)
			}
			stand = reloaded(t, stand)
			require.Equal(t, mistake, stand.LastMistake())
		}
		solution := stand.Solution()
		require.Equal(t, told(played), told(solution[:len(played)]))
		state = solver.start
		for _, blow := range solution {
			if !blow.Attacker.Enemy {
				require.Equal(t, int(state.yours[state.next]), blow.Attacker.Life)
				require.Equal(t, int(state.theirs[blow.Target.Place]), blow.Target.Life)
				state = solver.step(state, blow.Target.Place)
			}
		}
		require.Zero(t, state.theirs)
	}
}

func TestASeedDealsOneStand(t *testing.T) {
	deal := func() *Stand { return dealStand(t, Medium, rand.New(rand.NewPCG(5, 6))) }
	first, second := deal(), deal()
	assert.Equal(t, first, second)
}

func TestAnUnknownLevelDealsNoStand(t *testing.T) {
	_, err := DealStand("evil", rand.New(rand.NewPCG(1, 2)))
	assert.ErrorContains(t, err, `unknown level "evil"`)
}

func BenchmarkDealStand(b *testing.B) {
	for _, level := range []Level{Easy, Medium, Hard} {
		b.Run(string(level), func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 2))
			var times []time.Duration
			for b.Loop() {
				began := time.Now()
				dealStand(b, level, random)
				times = append(times, time.Since(began))
			}
			slices.Sort(times)
			for _, percentile := range []int{50, 99} {
				b.ReportMetric(times[len(times)*percentile/100].Seconds()*1000, fmt.Sprintf("p%d-ms", percentile))
			}
		})
	}
}

// BenchmarkStandPress loads a hard game and strikes its first blow, which has the longest search.
func BenchmarkStandPress(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	var games [][]byte
	for range 50 {
		games = append(games, savedForm(b, dealStand(b, Hard, random)))
	}
	for b.Loop() {
		var stand Stand
		require.NoError(b, stand.UnmarshalJSON(games[random.IntN(len(games))]))
		_, _, err := stand.Strike(random.IntN(mostInLineUp))
		require.NoError(b, err)
	}
}
