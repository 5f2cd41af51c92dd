package link_test

import (
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/playtest/link"
)

func TestALinkCountsAPipelineAsOneRoundTrip(t *testing.T) {
	far, err := link.New(playtest.Postgres(t))
	require.NoError(t, err)
	defer far.Close()
	conn, err := pgx.Connect(t.Context(), far.URL)
	require.NoError(t, err)
	defer conn.Close(t.Context()) //nolint:errcheck // The database is dropped.
	pipeline := func() {
		var batch pgx.Batch
		for range 500 {
			batch.Queue(`SELECT CAST($1 AS TEXT)`, strings.Repeat("long ", 200))
		}
		require.NoError(t, conn.SendBatch(t.Context(), &batch).Close())
	}
	assert.Equal(t, link.RoundTrips{Work: 1, Upkeep: 1}, far.Count(pipeline))
	assert.Equal(t, link.RoundTrips{Work: 1}, far.Count(pipeline), "its statement is prepared by now")
	assert.Equal(t, link.RoundTrips{Work: 3, Upkeep: 1}, far.Count(func() {
		require.NoError(t, conn.Ping(t.Context()))
		for range 3 {
			_, err := conn.Exec(t.Context(), `SELECT 1`)
			require.NoError(t, err)
		}
	}))
}
