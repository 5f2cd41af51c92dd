package store

import (
	"context"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/playtest"
)

func filled(t *testing.T, location string) *Store {
	s := open(t, location)
	var games []Game
	for i := range 2*copyBatch + 1 {
		games = append(games, chess(strconv.Itoa(i), "", "ada", "bob"))
		games[i].Private = i%2 == 0
	}
	require.NoError(t, save(t, s, noon, games...))
	return s
}

func connect(t *testing.T, location string) *Store {
	s, err := Connect(location)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, s.Close()) })
	return s
}

func TestACopyKnowsEveryTable(t *testing.T) {
	tables, err := open(t, playtest.Database(t)).tables(t.Context())
	require.NoError(t, err)
	assert.ElementsMatch(t, append([]string{"goose_db_version"}, copiedTables...), tables)
}

func TestAnInterruptedCopyRunsAgainAndAWholeOneDoesNot(t *testing.T) {
	source, target := filled(t, playtest.SQLite(t)), connect(t, playtest.Database(t))
	ctx, interrupt := context.WithCancel(t.Context())
	require.Error(t, source.CopyTo(ctx, target, func(int) { interrupt() }))

	var copied int
	require.NoError(t, source.CopyTo(t.Context(), target, func(rows int) { copied += rows }))
	assert.Equal(t, 3*(2*copyBatch+1), copied)
	assert.Equal(t, get(t, source, "200"), get(t, target, "200"))
	require.ErrorIs(t, source.CopyTo(t.Context(), target, nil), ErrNotEmpty)
}

func TestACopyNoticesMovesThatArePlayedMeanwhile(t *testing.T) {
	source, target := filled(t, playtest.Database(t)), connect(t, playtest.SQLite(t))
	err := source.CopyTo(t.Context(), target, func(int) {
		require.NoError(t, save(t, source, noon, get(t, source, "0")))
	})
	require.ErrorIs(t, err, ErrDiffers)
	assert.NoError(t, target.checkEmpty(t.Context()))
}

func TestAnotherProgramsDatabaseIsNoTarget(t *testing.T) {
	target := connect(t, playtest.Database(t))
	_, err := target.db.Exec(`CREATE TABLE "odd name" AS SELECT 1 AS id`)
	require.NoError(t, err)
	require.ErrorIs(t, filled(t, playtest.SQLite(t)).CopyTo(t.Context(), target, nil), ErrNotEmpty)
	assert.ErrorIs(t, target.CheckVersion(t.Context()), ErrUnused)
}
