package store

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/playtest"
)

var noon = time.Date(2026, 5, 1, 12, 0, 0, 0, time.UTC)

func open(t testing.TB, location string) *Store {
	s, err := Open(t.Context(), location)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, s.Close()) })
	return s
}

func get(t testing.TB, s *Store, id string) Game {
	game, err := s.Game(t.Context(), id)
	require.NoError(t, err)
	return game
}

func save(t testing.TB, s *Store, now time.Time, games ...Game) error {
	var writes []Write
	for _, game := range games {
		writes = append(writes, SaveGame(game))
	}
	return s.Commit(t.Context(), now, writes...)
}

func chess(id, slot string, players ...string) Game {
	return Game{ID: id, Kind: "chess", Slot: slot, Place: "s", State: "'; --", Players: players}
}

func TestAWriteChecksTheVersion(t *testing.T) {
	s := open(t, playtest.Database(t))
	require.NoError(t, save(t, s, noon, chess("a", "here", "ada")))
	first, second := get(t, s, "a"), get(t, s, "a")
	first.State, first.Players = "e4", append(first.Players, "bob")
	require.NoError(t, save(t, s, noon, first))
	require.ErrorIs(t, save(t, s, noon, second), ErrConflict)

	stored, err := s.GameIn(t.Context(), "chess", "here")
	require.NoError(t, err)
	assert.Equal(t, "e4", stored.State)
	assert.Equal(t, []string{"ada", "bob"}, stored.Players)
	_, err = s.GameIn(t.Context(), "go", "here")
	require.ErrorIs(t, err, ErrNotFound)
}

func TestASlotHoldsOneGameAndWritesAreWhole(t *testing.T) {
	s := open(t, playtest.Database(t))
	require.NoError(t, save(t, s, noon, chess("a", "here", "ada"), chess("x", "", "ada"), chess("y", "", "ada")))
	require.ErrorIs(t, save(t, s, noon, chess("c", "", "bob"), chess("b", "here", "bob")), ErrConflict)
	_, err := s.Game(t.Context(), "c")
	require.ErrorIs(t, err, ErrNotFound)

	old := get(t, s, "a")
	old.Slot = ""
	require.NoError(t, save(t, s, noon, old, chess("b", "here", "bob")))
}

func TestANewerDatabaseIsRefusedUntouched(t *testing.T) {
	path := filepath.Join(t.TempDir(), "odd name?#%.db")
	require.NoError(t, open(t, path).Close())
	s := open(t, path)
	_, err := s.db.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, true)`)
	require.NoError(t, err)
	require.NoError(t, s.Close())
	before, err := os.ReadFile(path)
	require.NoError(t, err)

	_, err = Open(t.Context(), path)
	require.ErrorIs(t, err, ErrNewer)
	after, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, before, after)
}

func TestANewerPostgresIsRefused(t *testing.T) {
	location := playtest.Postgres(t)
	_, err := open(t, location).db.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, true)`)
	require.NoError(t, err)
	_, err = Open(t.Context(), location)
	require.ErrorIs(t, err, ErrNewer)
}

func TestStoresThatOpenTogetherMigrateOnce(t *testing.T) {
	location := playtest.Database(t)
	var opening sync.WaitGroup
	for range 3 {
		opening.Go(func() {
			if s, err := Open(t.Context(), location); assert.NoError(t, err) {
				assert.NoError(t, s.Close())
			}
		})
	}
	opening.Wait()
	var rows, versions int
	require.NoError(t, playtest.SQL(t,
		location).QueryRow(`SELECT COUNT(*), COUNT(DISTINCT version_id) FROM goose_db_version`).Scan(&rows, &versions))
	assert.Equal(t, versions, rows)
}

func TestAFullDatabaseTakesNoPartOfAWrite(t *testing.T) {
	s := open(t, playtest.SQLite(t))
	require.NoError(t, save(t, s, noon, chess("a", "here", "ada")))
	old, large := get(t, s, "a"), chess("b", "here", "bob")
	old.Slot, large.State = "", strings.Repeat("e4 ", 9999)
	_, err := s.db.Exec(`PRAGMA max_page_count = 1`) // SQLite takes that as the size that it has.
	require.NoError(t, err)
	require.ErrorContains(t, save(t, s, noon, old, large), "full")
	assert.Equal(t, "here", get(t, s, "a").Slot)

	_, err = s.db.Exec(`PRAGMA max_page_count = 9999`)
	require.NoError(t, err)
	require.NoError(t, save(t, s, noon, old, large))
}

func TestOldGamesGoInBatchesAndOthersStay(t *testing.T) {
	s := open(t, playtest.Database(t))
	var old []Game
	for i := range 2*deleteBatch + 1 {
		old = append(old, chess(strconv.Itoa(i), "", "ada"))
	}
	require.NoError(t, save(t, s, noon.Add(-time.Millisecond), old...))
	require.NoError(t, save(t, s, noon, chess("kept", "", "bob")))
	require.NoError(t, s.DeleteUntouched(t.Context(), noon))
	var games, players string
	require.NoError(t, s.db.QueryRow(`SELECT (SELECT string_agg(id, ',') FROM games), (SELECT string_agg(user_id, ',') FROM players)`).Scan(&games, &players))
	assert.Equal(t, []string{"kept", "bob"}, []string{games, players})
}

func TestTheWriteAheadLogShrinksAgain(t *testing.T) {
	path := playtest.SQLite(t)
	s := open(t, path)
	size := func() int64 {
		log, err := os.Stat(path + "-wal")
		require.NoError(t, err)
		return log.Size()
	}
	require.NoError(t, save(t, s, noon, Game{ID: "large", State: strings.Repeat("x", 20<<20)}))
	assert.Greater(t, size(), int64(20<<20))
	require.NoError(t, save(t, s, noon, chess("a", "", "ada")))
	assert.LessOrEqual(t, size(), int64(4<<20))
}
