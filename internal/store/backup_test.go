package store

import (
	"context"
	"io/fs"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/playtest"
)

func TestABackupIsConsistentWhileOthersWrite(t *testing.T) {
	path, backup := playtest.SQLite(t), playtest.SQLite(t)
	running := filled(t, path)
	ctx, stop := context.WithCancel(t.Context())
	var playing sync.WaitGroup
	playing.Go(func() {
		for ctx.Err() == nil {
			assert.NoError(t, save(t, running, noon, get(t, running, "0"), get(t, running, "200")))
		}
	})
	require.NoError(t, connect(t, path).Backup(t.Context(), backup))
	stop()
	playing.Wait()
	restored := open(t, backup)
	assert.Equal(t, get(t, restored, "0").loaded.version, get(t, restored, "200").loaded.version)
	require.ErrorIs(t, running.Backup(t.Context(), backup), fs.ErrExist)
}

func oldDatabase(t *testing.T) (path string, backups func() []string) {
	path = playtest.SQLite(t)
	files, err := fs.Sub(migrations, "migrations")
	require.NoError(t, err)
	playtest.Migrate(t, path, files, 2)
	return path, func() []string {
		found, err := filepath.Glob(filepath.Join(filepath.Dir(path), "parlor-schema*.db"))
		require.NoError(t, err)
		return found
	}
}

func TestAnUpgradeBacksUpFirst(t *testing.T) {
	path, backups := oldDatabase(t)
	require.ErrorIs(t, connect(t, path).CheckVersion(t.Context()), ErrOlder)
	upgraded := open(t, path)
	assert.Empty(t, open(t, path).BackedUp)
	require.Equal(t, []string{upgraded.BackedUp}, backups())
	assert.ErrorIs(t, connect(t, upgraded.BackedUp).CheckVersion(t.Context()), ErrOlder)
}

func TestAnUpgradeThatKeepsFailingPilesUpNoBackups(t *testing.T) {
	path, backups := oldDatabase(t)
	_, err := playtest.SQL(t, path).Exec(`CREATE TABLE focus (id TEXT)`) // in the way of the second step
	require.NoError(t, err)
	for range 2 {
		_, err = Open(t.Context(), path)
		require.ErrorContains(t, err, "migrating")
	}
	require.Len(t, backups(), 1)
	assert.Contains(t, backups()[0], "schema2")
}

func TestKilledUpgradesLeaveOneCopyOfTheVersionBefore(t *testing.T) {
	path, backups := oldDatabase(t)
	s := connect(t, path)
	migrator, err := s.migrator()
	require.NoError(t, err)
	for _, killedAt := range []int64{2, 2, 3, 3, 5} {
		current, err := migrator.GetDBVersion(t.Context())
		require.NoError(t, err)
		_, err = s.copyBeforeUpgrade(t.Context(), current)
		require.NoError(t, err)
		_, err = migrator.UpTo(t.Context(), killedAt)
		require.NoError(t, err)
	}
	upgraded := open(t, path)
	require.Equal(t, []string{upgraded.BackedUp}, backups())
	assert.Contains(t, upgraded.BackedUp, "schema2")
	assert.NoFileExists(t, path+upgradeNote)
}
