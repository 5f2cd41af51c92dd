package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"
)

var (
	// ErrNotFound means that nothing is stored under that id or slot.
	ErrNotFound = errors.New("not found")
	// ErrExists means that a new game's id is taken.
	ErrExists = errors.New("the game exists already")
)

// A Game is one stored game.
type Game struct {
	ID, Kind string
	// Slot is where at most one game of a kind can be, such as a channel; "" is nowhere.
	Slot    string
	Server  string // where it began; "" in a DM
	Private bool
	State   string
	// Players holds a user id for each seat, or "" if they were forgotten. Seats are added, never removed.
	Players []string

	loaded loaded
}

// loaded is what the database held when a game was loaded.
type loaded struct {
	version int64 // 0 if the game is new
	seats   int
	slot    string
	touched int64
}

const (
	selectGame = `
		SELECT id, kind, COALESCE(slot, ''), server_id, private, version, state, touched_at,
			(SELECT string_agg(user_id, ',' ORDER BY seat) FROM players WHERE game_id = games.id)
		FROM games`
	selectByID   = selectGame + ` WHERE kind = $1 AND id = $2`
	selectBySlot = selectGame + ` WHERE kind = $1 AND slot = $2`
)

// Game returns the game with that id, or ErrNotFound.
func (s *Store) Game(ctx context.Context, kind, id string) (Game, error) {
	return scanGame(s.row(ctx, selectByID, kind, id))
}

// GameIn returns the game in that slot, or ErrNotFound.
func (s *Store) GameIn(ctx context.Context, kind, slot string) (Game, error) {
	return scanGame(s.row(ctx, selectBySlot, kind, slot))
}

// SlottedGamesOf returns the games of a kind in one server that a user has a seat in, if they still hold their slot.
func (s *Store) SlottedGamesOf(ctx context.Context, kind, server, user string) ([]Game, error) {
	// Without the concatenation, SQLite would search all games of the kind and not only the user's.
	return collect(ctx, s.db, scanGame, selectGame+` WHERE id IN (SELECT game_id FROM players WHERE user_id = $3)
		AND kind || '' = $1 AND server_id = $2 AND slot IS NOT NULL`, kind, server, user)
}

func scanGame(row scanner) (Game, error) {
	var g Game
	var players sql.NullString
	err := row.Scan(&g.ID, &g.Kind, &g.Slot, &g.Server, &g.Private, &g.loaded.version, &g.State, &g.loaded.touched, &players)
	if errors.Is(err, sql.ErrNoRows) {
		return Game{}, ErrNotFound
	} else if err != nil {
		return Game{}, fmt.Errorf("loading a game: %w", err)
	}
	g.Players = strings.Split(players.String, ",")
	g.loaded.seats, g.loaded.slot = len(g.Players), g.Slot
	return g, nil
}

// Touch keeps a game that is only looked at from being deleted as old. It writes once an hour at most.
func Touch(g Game) Write {
	return func(b *batch) {
		if b.now.Sub(time.UnixMilli(g.loaded.touched)) >= time.Hour {
			b.add(games, `UPDATE games SET touched_at = $2 WHERE id = $1`, g.ID, b.now.UnixMilli())
		}
	}
}

// SaveGame fails with ErrConflict if the game has changed since it was loaded, or
// if a new one's slot is taken. To hand a slot on, first save its game without it.
func SaveGame(g Game) Write {
	return func(b *batch) {
		const update = `UPDATE games SET version = version + 1, state = $3, touched_at = $4`
		const ifUnchanged = ` WHERE id = $1 AND version = $2`
		now := b.now.UnixMilli()
		switch {
		case g.loaded.version == 0:
			b.require(games, ErrExists, `
				INSERT INTO games (id, kind, slot, server_id, private, version, state, touched_at)
				VALUES ($1, $2, NULLIF($3, ''), $4, $5, 1, $6, $7) ON CONFLICT (id) DO NOTHING`,
				g.ID, g.Kind, g.Slot, g.Server, g.Private, g.State, now)
		case g.Slot == g.loaded.slot: // This spares nearly every press a write to the index of slots.
			b.require(games, ErrConflict, update+ifUnchanged, g.ID, g.loaded.version, g.State, now)
		default:
			b.require(games, ErrConflict, update+`, slot = NULLIF($5, '')`+ifUnchanged,
				g.ID, g.loaded.version, g.State, now, g.Slot)
		}
		for seat := g.loaded.seats; seat < len(g.Players); seat++ {
			b.add(players, `INSERT INTO players (game_id, seat, user_id) VALUES ($1, $2, $3)`,
				g.ID, seat, g.Players[seat])
		}
	}
}
