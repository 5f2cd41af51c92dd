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
	// ErrNotFound means that no game has that id or slot.
	ErrNotFound = errors.New("no such game")
	// ErrConflict means that somebody else wrote first: load the game again.
	ErrConflict = errors.New("the game has changed")
)

// A Game is one stored game.
type Game struct {
	ID, Kind string
	// Slot is where at most one game of a kind can be, such as a channel; "" is nowhere.
	Slot    string
	Server  string // where it began; "" in a DM
	Private bool
	State   string
	// Players holds a user id for each seat. Seats are added, never removed.
	Players []string

	version int64 // 0 until it is stored
	seated  int
}

const selectGame = `
	SELECT id, kind, COALESCE(slot, ''), server_id, private, version, state,
		(SELECT string_agg(user_id, ',' ORDER BY seat) FROM players WHERE game_id = games.id)
	FROM games`

const updateGame = `
	UPDATE games SET slot = NULLIF($3, ''), state = $4, touched_at = $5, version = version + 1
	WHERE id = $1 AND version = $2`

// Game returns the game with that id, or ErrNotFound.
func (s *Store) Game(ctx context.Context, kind, id string) (Game, error) {
	return scanGame(s.byID.QueryRowContext(ctx, kind, id))
}

// GameIn returns the game in that slot, or ErrNotFound.
func (s *Store) GameIn(ctx context.Context, kind, slot string) (Game, error) {
	return scanGame(s.bySlot.QueryRowContext(ctx, kind, slot))
}

func scanGame(row *sql.Row) (Game, error) {
	var g Game
	var players sql.NullString
	err := row.Scan(&g.ID, &g.Kind, &g.Slot, &g.Server, &g.Private, &g.version, &g.State, &players)
	if errors.Is(err, sql.ErrNoRows) {
		return Game{}, ErrNotFound
	} else if err != nil {
		return Game{}, fmt.Errorf("loading a game: %w", err)
	}
	g.Players = strings.Split(players.String, ",")
	g.seated = len(g.Players)
	return g, nil
}

// Save writes all the games, in order, or none. It returns ErrConflict if one has
// changed since it was loaded, or if a new one's id or slot is taken. To hand a slot
// on, save its game without it first.
func (s *Store) Save(ctx context.Context, now time.Time, games ...Game) error {
	err := s.inTransaction(ctx, func(tx *sql.Tx) error {
		for _, game := range games {
			if err := s.save(ctx, tx, now, game); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return fmt.Errorf("saving a game: %w", err)
	}
	return nil
}

func (s *Store) save(ctx context.Context, tx *sql.Tx, now time.Time, g Game) error {
	var err error
	if g.version == 0 {
		err = wroteRow(tx.ExecContext(ctx, `
			INSERT INTO games (id, kind, slot, server_id, private, version, state, touched_at)
			VALUES ($1, $2, NULLIF($3, ''), $4, $5, 1, $6, $7) ON CONFLICT DO NOTHING`,
			g.ID, g.Kind, g.Slot, g.Server, g.Private, g.State, now.UnixMilli()))
	} else {
		err = wroteRow(tx.StmtContext(ctx, s.update).ExecContext(ctx, g.ID, g.version, g.Slot, g.State, now.UnixMilli()))
	}
	for seat := g.seated; err == nil && seat < len(g.Players); seat++ {
		_, err = tx.ExecContext(ctx, `INSERT INTO players (game_id, seat, user_id) VALUES ($1, $2, $3)`, g.ID, seat, g.Players[seat])
	}
	return err
}

func wroteRow(result sql.Result, err error) error {
	if err != nil {
		return err
	}
	rows, err := result.RowsAffected()
	if err == nil && rows == 0 {
		return ErrConflict
	}
	return err
}
