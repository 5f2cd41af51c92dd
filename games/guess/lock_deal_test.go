package guess

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var lockLevels = []LockLevel{EasyLock, MediumLock, HardLock}

func dealLock(t testing.TB, level LockLevel, random *rand.Rand) *Lock {
	t.Helper()
	lock, err := NewLock(level, random)
	require.NoError(t, err)
	return lock
}

// solveByHints takes every hint, answers with what the notes then hold, and returns the hints' steps.
func solveByHints(t *testing.T, lock *Lock) (steps []Step) {
	for hint := nextHint(t, lock); !hint.InNotes; hint = nextHint(t, lock) {
		if hint.Step != nil {
			steps = append(steps, *hint.Step)
		}
	}
	at := lock.Notes().At
	_, err := lock.Answer(fmt.Sprint(at[0], at[1], at[2], at[3]))
	require.NoError(t, err)
	require.True(t, lock.Won())
	return steps
}

func TestEveryLockMeetsItsLevelAndHintsSolveIt(t *testing.T) {
	deals := 1000
	if testing.Short() {
		deals = 100
	}
	for level, want := range map[LockLevel]struct{ least, most int }{
		EasyLock: {0, 0}, MediumLock: {1, 2}, HardLock: {3, math.MaxInt},
	} {
		t.Run(string(level), func(t *testing.T) {
			t.Parallel()
			random, different := seeded(), map[string]bool{}
			for range deals {
				lock := dealLock(t, level, random)
				steps := solveByHints(t, lock)
				judgeClues(t, lock.Clues(), lock.Secret())
				pairs := judgeSteps(t, lock.Clues(), lock.Secret(), steps)
				require.GreaterOrEqual(t, pairs, want.least)
				require.LessOrEqual(t, pairs, want.most)
				requireCopyIsRenamed(t, lock, random.Uint64())
				different[fmt.Sprint(lock.Clues())] = true
			}
			assert.GreaterOrEqual(t, len(different), deals*99/100)
		})
	}
}

// requireCopyIsRenamed takes a lock that is over. It learns the renaming by drawing it from the copy's seed.
func requireCopyIsRenamed(t *testing.T, original *Lock, seed uint64) {
	copied := reloadLock(t, original.Copy(rand.New(rand.NewPCG(seed, 0))))
	require.Zero(t, copied.Stars())
	require.Zero(t, copied.LastHint())
	require.Equal(t, original.Level(), copied.Level())
	steps := solveByHints(t, copied)

	random := rand.New(rand.NewPCG(seed, 0))
	digitTo, placeTo, clueTo := random.Perm(10), random.Perm(4), random.Perm(len(original.Clues()))
	code := func(code string) string {
		renamed := []byte("....")
		for place, to := range placeTo {
			renamed[to] = byte('0' + digitTo[code[place]-'0'])
		}
		return string(renamed)
	}
	set := func(digits DigitSet) (renamed DigitSet) {
		for digit, to := range digitTo {
			renamed |= (digits >> digit & 1) << to
		}
		return renamed
	}

	require.Equal(t, code(original.Secret()), copied.Secret())
	for i, clue := range original.Clues() {
		require.Equal(t, Clue{code(clue.Guess), clue.InPlace, clue.Elsewhere}, copied.Clues()[clueTo[i]])
	}
	var want []Step
	for _, step := range original.Review() {
		step.In, step.Out, step.Digit, step.Notes.In = set(step.In), set(step.Out), set(step.Digit), set(step.Notes.In)
		if step.Reason == SupposeAt {
			step.Place, step.Displaced = placeTo[step.Place], set(step.Displaced)
		}
		for place, digits := range step.Notes.At {
			step.Notes.At[placeTo[place]] = set(digits)
		}
		for i, r := range step.Readings {
			step.Readings[i] = Reading{clueTo[r.Clue], r.Count, r.Want, set(r.Sure), set(r.Open)}
		}
		want = append(want, step)
	}
	require.Equal(t, want, steps)
}

func TestALocksSuppositionsAreFewAndLeadOn(t *testing.T) {
	for level, most := range map[LockLevel]int{EasyLock: 0, MediumLock: 1, HardLock: 3} {
		random := seeded()
		for range 50 {
			steps, suppositions := solveByHints(t, dealLock(t, level, random)), 0
			for i, step := range steps {
				if step.Digit != 0 {
					suppositions++
					require.True(t, i == 0 || steps[i-1].Digit == 0, "one supposition follows another")
				}
			}
			require.LessOrEqual(t, suppositions, most)
		}
	}
}

func TestALockOfAnUnknownLevelIsRefused(t *testing.T) {
	_, err := NewLock("evil", seeded())
	assert.ErrorIs(t, err, ErrNoSuchLevel)
}

func BenchmarkNewLock(b *testing.B) {
	for _, level := range lockLevels {
		b.Run(string(level), func(b *testing.B) {
			random := seeded()
			var took []float64
			for b.Loop() {
				start := time.Now()
				dealLock(b, level, random)
				took = append(took, time.Since(start).Seconds()*1000)
			}
			slices.Sort(took)
			b.ReportMetric(took[len(took)/2], "median-ms")
			b.ReportMetric(took[len(took)*99/100], "p99-ms")
		})
	}
}
