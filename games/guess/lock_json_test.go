package guess

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// storedLock is a lock in play, as it is kept. It must open for ever.
const storedLock = `{"level":"easy","secret":"8537","guesses":["7392","3159","5783"],"steps":[
	{"reason":"zero","readings":[{"clue":0,"count":"in_place","open":652}],
		"notes":{"at":[895,1015,511,1019]}},
	{"reason":"zero","readings":[{"clue":1,"count":"in_place","open":554}],
		"notes":{"at":[887,1013,479,507]}},
	{"reason":"zero","readings":[{"clue":2,"count":"in_place","open":424}],
		"notes":{"at":[855,885,223,499]}},
	{"reason":"needed","readings":[{"clue":2,"count":"in","want":4,"open":424}],
		"notes":{"at":[256,32,8,128],"in":424}}],
	"answers":["0123"],"crossed_out":128,"stars":{"lost":2,"mistakes":1,"hints":1},"asked":1}`

func saveLock(t testing.TB, lock *Lock) []byte {
	t.Helper()
	data, err := json.Marshal(lock)
	require.NoError(t, err)
	return data
}

func reloadLock(t testing.TB, lock *Lock) *Lock {
	t.Helper()
	var loaded Lock
	require.NoError(t, json.Unmarshal(saveLock(t, lock), &loaded))
	return &loaded
}

func TestASavedLockPlaysOn(t *testing.T) {
	lock := mediumLock(t)
	answerLock(t, lock, "0123")
	require.NoError(t, lock.CrossOut(7, true))
	for range 20 {
		hint := nextHint(t, lock)
		loaded := reloadLock(t, lock)
		assert.Equal(t, hint, loaded.LastHint())
		assert.Equal(t, lock, loaded)
	}
	answerLock(t, lock, "2649")
	assert.True(t, reloadLock(t, lock).Won())
}

func TestAStoredLockOpens(t *testing.T) {
	var lock Lock
	require.NoError(t, json.Unmarshal([]byte(storedLock), &lock))
	assert.JSONEq(t, storedLock, string(saveLock(t, &lock)))
	solveByHints(t, &lock)
	judgeSteps(t, lock.Clues(), lock.Secret(), lock.Review())
}

func damagedLocks() (locks []string) {
	for _, change := range [][2]string{
		{storedLock, `{}`},
		{`"easy"`, `"evil"`},
		{`"secret":"`, `"secret":"1`},
		{`"guesses":["`, `"guesses":["x`},
		{`"answers":["`, `"answers":["x`},
		{`"steps"`, `"others"`},
		{`"readings"`, `"others"`},
		{`"reason":"zero"`, `"reason":"overlap"`},
		{`"reason":"zero"`, `"reason":"suppose_at"`},
		{`"reason":"zero"`, `"reason":"hunch"`},
		{`"reason":"zero"`, `"reason":"zero","place":4`},
		{`"count":"`, `"count":"x`},
		{`"clue":0`, `"clue":5`},
		{`"clue":0`, `"clue":-1`},
		{`"open":`, `"open":1024,"other":`},
		{`"crossed_out":128`, `"crossed_out":1024`},
		{`"lost":2`, `"lost":4`},
		{`"asked":1`, `"asked":-1`},
		{`"asked":1`, `"asked":99`},
	} {
		locks = append(locks, strings.Replace(storedLock, change[0], change[1], 1))
	}
	return locks
}

func TestADamagedLockIsRefused(t *testing.T) {
	for _, data := range damagedLocks() {
		assert.ErrorIs(t, json.Unmarshal([]byte(data), new(Lock)), errDamaged, data)
	}
}

func FuzzRestoredLockCanBeOpened(f *testing.F) {
	for _, data := range append(damagedLocks(), storedLock) {
		f.Add([]byte(data))
	}
	for _, level := range lockLevels {
		f.Add(saveLock(f, dealLock(f, level, seeded())))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var lock Lock
		if json.Unmarshal(data, &lock) != nil {
			return
		}
		lock.LastHint()
		lock.Notes()
		lock.Mistakes()
		solveByHints(t, lock.Copy(seeded()))
		if !lock.Over() {
			solveByHints(t, &lock)
		}
		require.NotEmpty(t, lock.Review())
	})
}

func BenchmarkLoadLock(b *testing.B) {
	data := saveLock(b, dealLock(b, HardLock, seeded()))
	for b.Loop() {
		require.NoError(b, json.Unmarshal(data, new(Lock)))
	}
	b.ReportMetric(float64(len(data)), "bytes")
}
