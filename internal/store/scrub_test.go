package store

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/playtest"
)

func filesBeside(t *testing.T, path string) (names []string) {
	entries, err := os.ReadDir(filepath.Dir(path))
	require.NoError(t, err)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func TestScrubbingLeavesNoForgottenNameAndEveryOther(t *testing.T) {
	const users = 1000
	path := playtest.SQLite(t)
	s := open(t, path)
	name := func(user int) string { return fmt.Sprintf("<name of %d>", user) }
	var named, forgotten []Write
	for _, user := range rand.New(rand.NewPCG(1, 2)).Perm(users) {
		named = append(named, SetName(Member{"s", strconv.Itoa(user)}, name(user)))
		if user%2 == 0 {
			forgotten = append(forgotten, forget(strconv.Itoa(user), nil))
		}
	}
	require.NoError(t, s.Commit(t.Context(), noon, named...))
	kept := newCopyPath(path, "schema7")
	require.NoError(t, s.Backup(t.Context(), kept))
	require.NoError(t, s.Commit(t.Context(), noon, forgotten...))
	require.NoError(t, s.Scrub(t.Context(), time.Now()))

	for file, want := range map[string][2]int{path: {0, users / 2}, kept: {0, users / 2}, path + "-wal": {0, 0}} {
		content, err := os.ReadFile(file)
		require.NoError(t, err)
		var found [2]int // the forgotten, and the others
		for user := range users {
			if strings.Contains(string(content), name(user)) {
				found[user%2]++
			}
		}
		assert.Equal(t, want, found, file)
	}
}

func TestCopiesGoAfterAWeekAndOtherFilesStay(t *testing.T) {
	path := playtest.SQLite(t)
	s := open(t, path)
	others := []string{
		"monday.db", "other-schema2-20260501-120000.000.db", "parlor-schema2-20260501-120000.000.db.kept",
		"parlor-schema2-mine.db",
	}
	copies := []string{
		"parlor-schema2-20260501-120000.000.db", "parlor-replaced-20260501-120000.000.db",
		"parlor-replaced-20260501-120000.000.db-wal", "parlor-replaced-20260501-120000.001.db-wal",
	}
	for _, name := range append(copies, others...) {
		broken := strings.Repeat("no database ", 99)
		require.NoError(t, os.WriteFile(filepath.Join(filepath.Dir(path), name), []byte(broken), 0o600))
	}
	require.NoError(t, s.Scrub(t.Context(), noon.AddDate(0, 0, 7).Add(-time.Second)))
	assert.Subset(t, filesBeside(t, path), copies)
	require.NoError(t, s.Scrub(t.Context(), noon.AddDate(0, 0, 7).Add(time.Second)))
	assert.ElementsMatch(t, append(others, "parlor.db", "parlor.db-shm", "parlor.db-wal"), filesBeside(t, path))
}

func TestACopyFromBeforeNamesWereStoredIsLeftAlone(t *testing.T) {
	path, backups := oldDatabase(t)
	require.NoError(t, open(t, path).Scrub(t.Context(), time.Now()))
	assert.Len(t, backups(), 1)
}

func TestScrubbingSaysThatAReaderHoldsTheLog(t *testing.T) {
	path := playtest.SQLite(t)
	s := filled(t, path)
	reading, err := playtest.SQL(t, path).Query(`SELECT id FROM games`)
	require.NoError(t, err)
	defer reading.Close()
	require.True(t, reading.Next())
	require.ErrorIs(t, s.Scrub(t.Context(), noon), ErrLogInUse)
	require.NoError(t, errors.Join(reading.Err(), reading.Close()))
	require.NoError(t, s.Scrub(t.Context(), noon))
}

func TestALogFitsItsOwnFileAtEveryMoment(t *testing.T) {
	path := playtest.SQLite(t)
	s, tool := open(t, path), connect(t, path)
	steps := []func() error{
		func() error { return s.Scrub(t.Context(), noon) },
		func() error { return tool.Scrub(t.Context(), noon) },
		func() error { return s.Check(t.Context()) },
		func() error { _, err := s.db.Exec(`PRAGMA wal_checkpoint(RESTART)`); return err },
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 40 {
		require.NoError(t, steps[random.IntN(len(steps))]())
		require.NoError(t, CheckFiles(t.Context(), path))
	}
}

func TestOnlyAbandonedDraftsAreRemoved(t *testing.T) {
	path := playtest.SQLite(t)
	s, folder := open(t, path), filepath.Dir(path)
	before := filesBeside(t, path)
	require.NoError(t, withDraft(folder, func(draft string) error {
		require.NoError(t, os.Mkdir(filepath.Join(folder, "parlor-1.partial"), 0o700))
		for _, left := range []string{"parlor-1.partial/draft.db", "parlor-2.partial", "parlor-2.partial-journal"} {
			require.NoError(t, os.WriteFile(filepath.Join(folder, left), nil, 0o600))
		}
		require.NoError(t, s.Scrub(t.Context(), noon))
		assert.FileExists(t, draft)
		return nil
	}))
	assert.Equal(t, before, filesBeside(t, path))
}
