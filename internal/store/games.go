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
	Slot string
	// Place and Channel are where it began.
	Place, Channel string
	// Only its starter sees a Private game, and only its starter plays a Solo one.
	Private, Solo bool
	Owner         Owner
	Ended         bool
	State         string
	// Players holds a user id for each seat, or "" if they were forgotten. Seats are added, never removed.
	Players []string

	loaded loaded
}

// An Owner is what a game belongs to, such as a daily or a match's round.
type Owner struct{ Kind, ID string }

// loaded is what the database held when a game was loaded.
type loaded struct {
	version int64 // 0 if the game is new
	seats   int
	slot    string
	touched int64
}

const selectGame = `
	SELECT id, kind, COALESCE(slot, ''), server_id, channel_id, private, solo, owner_kind, owner_id, ended,
		version, state, touched_at,
		(SELECT string_agg(user_id, ',' ORDER BY seat) FROM players WHERE game_id = games.id)
	FROM games`

// Game returns the game with that id, or ErrNotFound.
func (s *Store) Game(ctx context.Context, id string) (Game, error) {
	return scanGame(s.row(ctx, selectGame+` WHERE id = $1`, id))
}

// Games returns the games with the given ids that exist, in one query.
func (s *Store) Games(ctx context.Context, ids []string) ([]Game, error) {
	var arguments []any
	query := selectGame + ` WHERE id IN ` + anyOf(ids, &arguments)
	return collectPlay(ctx, s, scanGame, query, arguments...)
}

// GameIn returns the game in that slot, or ErrNotFound.
func (s *Store) GameIn(ctx context.Context, kind, slot string) (Game, error) {
	return scanGame(s.row(ctx, selectGame+` WHERE kind = $1 AND slot = $2`, kind, slot))
}

// UnendedGames returns the games of a kind that a member has a seat in, and that are not known to have ended.
func (s *Store) UnendedGames(ctx context.Context, kind string, m Member) ([]Game, error) {
	// Without the concatenation, SQLite would search all games of the kind and not only the user's.
	return collectPlay(ctx, s, scanGame, selectGame+` WHERE id IN (SELECT game_id FROM players WHERE user_id = $3)
		AND kind || '' = $1 AND server_id = $2 AND NOT ended ORDER BY id`, kind, m.Place, m.User)
}

func scanGame(row scanner) (Game, error) {
	var g Game
	var players sql.NullString
	err := row.Scan(&g.ID, &g.Kind, &g.Slot, &g.Place, &g.Channel, &g.Private, &g.Solo, &g.Owner.Kind, &g.Owner.ID,
		&g.Ended, &g.loaded.version, &g.State, &g.loaded.touched, &players)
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
		const update = `UPDATE games SET version = version + 1, state = $3, touched_at = $4, ended = $5`
		const ifSameVersion = ` WHERE id = $1 AND version = $2`
		now := b.now.UnixMilli()
		switch {
		case g.loaded.version == 0:
			b.require(games, ErrExists, `
				INSERT INTO games (id, kind, slot, server_id, channel_id, private, solo, owner_kind, owner_id, ended,
					version, state, touched_at)
				VALUES ($1, $2, NULLIF($3, ''), $4, $5, $6, $7, $8, $9, $10, 1, $11, $12) ON CONFLICT (id) DO NOTHING`,
				g.ID, g.Kind, g.Slot, g.Place, g.Channel, g.Private, g.Solo, g.Owner.Kind, g.Owner.ID, g.Ended,
				g.State, now)
		case g.Slot == g.loaded.slot: // This spares nearly every press a write to the index of slots.
			b.require(games, ErrConflict, update+ifSameVersion, g.ID, g.loaded.version, g.State, now, g.Ended)
		default:
			b.require(games, ErrConflict, update+`, slot = NULLIF($6, '')`+ifSameVersion,
				g.ID, g.loaded.version, g.State, now, g.Ended, g.Slot)
		}
		for seat := g.loaded.seats; seat < len(g.Players); seat++ {
			b.add(players, `INSERT INTO players (game_id, seat, user_id) VALUES ($1, $2, $3)`,
				g.ID, seat, g.Players[seat])
		}
	}
}
