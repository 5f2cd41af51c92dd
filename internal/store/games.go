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
	// Players holds a user id for each seat, or "" if they were forgotten. Seats are added, never removed.
	Players []string
	// Due, unless zero, is when the game must go on even if nobody touches it.
	Due time.Time

	// These are written with the game, and not loaded with it.
	Results []Result
	TryOf   Day // a new game uses up its first player's try of that day

	stored stored
}

// stored is what the database held when a game was loaded.
type stored struct {
	version int64 // 0 if the game is new
	seats   int
	slot    string
	due     int64
	touched int64
}

const (
	selectGame = `
		SELECT id, kind, COALESCE(slot, ''), server_id, private, version, state, touched_at, COALESCE(due_at, 0),
			(SELECT string_agg(user_id, ',' ORDER BY seat) FROM players WHERE game_id = games.id)
		FROM games`
	selectByID   = selectGame + ` WHERE kind = $1 AND id = $2`
	selectBySlot = selectGame + ` WHERE kind = $1 AND slot = $2`

	insertGame = `
		INSERT INTO games (id, kind, slot, server_id, private, version, state, touched_at, due_at)
		VALUES ($1, $2, NULLIF($3, ''), $4, $5, 1, $6, $7, $8) ON CONFLICT DO NOTHING`
	updateGame = `
		UPDATE games SET state = $3, touched_at = $4, slot = NULLIF($5, ''), due_at = $6, version = version + 1
		WHERE id = $1 AND version = $2`
	updateState  = `UPDATE games SET state = $3, touched_at = $4, version = version + 1 WHERE id = $1 AND version = $2`
	insertPlayer = `INSERT INTO players (game_id, seat, user_id) VALUES ($1, $2, $3)`
)

// Game returns the game with that id, or ErrNotFound.
func (s *Store) Game(ctx context.Context, kind, id string) (Game, error) {
	return scanGame(s.statement(selectByID).QueryRowContext(ctx, kind, id))
}

// GameIn returns the game in that slot, or ErrNotFound.
func (s *Store) GameIn(ctx context.Context, kind, slot string) (Game, error) {
	return scanGame(s.statement(selectBySlot).QueryRowContext(ctx, kind, slot))
}

// SlottedGamesOf returns the games of a kind in one server that a user has a seat in, if they still hold their slot.
func (s *Store) SlottedGamesOf(ctx context.Context, kind, server, user string) ([]Game, error) {
	// Without the concatenation, SQLite would search all games of the kind and not only the user's.
	return collect(ctx, s.db, selectGame+` WHERE id IN (SELECT game_id FROM players WHERE user_id = $3)
		AND kind || '' = $1 AND server_id = $2 AND slot IS NOT NULL`, []any{kind, server, user}, scanGames)
}

// DueGames returns games that are due by now, a bounded number at a time.
func (s *Store) DueGames(ctx context.Context, now time.Time) ([]Game, error) {
	return collect(ctx, s.db, selectGame+` WHERE due_at <= $1 LIMIT 500`, []any{now.UnixMilli()}, scanGames)
}

func scanGames(rows *sql.Rows) (Game, error) { return scanGame(rows) }

func scanGame(row interface{ Scan(...any) error }) (Game, error) {
	var g Game
	var players sql.NullString
	err := row.Scan(&g.ID, &g.Kind, &g.Slot, &g.Server, &g.Private, &g.stored.version, &g.State, &g.stored.touched, &g.stored.due, &players)
	if errors.Is(err, sql.ErrNoRows) {
		return Game{}, ErrNotFound
	} else if err != nil {
		return Game{}, fmt.Errorf("loading a game: %w", err)
	}
	g.Players = strings.Split(players.String, ",")
	if g.stored.seats, g.stored.slot = len(g.Players), g.Slot; g.stored.due != 0 {
		g.Due = time.UnixMilli(g.stored.due)
	}
	return g, nil
}

// Touch keeps a game that is only looked at from being deleted as old. It writes once an hour at most.
func (s *Store) Touch(ctx context.Context, now time.Time, g Game) error {
	if now.Sub(time.UnixMilli(g.stored.touched)) < time.Hour {
		return nil
	}
	_, err := s.db.ExecContext(ctx, `UPDATE games SET touched_at = $2 WHERE id = $1`, g.ID, now.UnixMilli())
	return err
}

// Save writes all the games, in order, or none. It returns ErrConflict if one has
// changed since it was loaded, or if a new one's id or slot is taken. To hand a slot
// on, save its game without it first.
func (s *Store) Save(ctx context.Context, now time.Time, games ...Game) (err error) {
	if g := games[0]; len(games) == 1 && g.onlyStateChanged() {
		// This is nearly every press, and one statement needs no transaction around it.
		err = wroteRow(s.statement(updateState).ExecContext(ctx, g.ID, g.stored.version, g.State, now.UnixMilli()))
	} else {
		err = s.inTransaction(ctx, func(tx transaction) error {
			for _, game := range games {
				if err := save(ctx, tx, now, game); err != nil {
					return err
				}
			}
			return nil
		})
	}
	if err != nil {
		return fmt.Errorf("saving a game: %w", err)
	}
	return nil
}

func (g Game) onlyStateChanged() bool {
	return g.stored.version > 0 && len(g.Players) == g.stored.seats && g.Slot == g.stored.slot && g.dueAt().Int64 == g.stored.due && len(g.Results) == 0
}

func (g Game) dueAt() sql.NullInt64 {
	if g.Due.IsZero() {
		return sql.NullInt64{}
	}
	return sql.NullInt64{Int64: g.Due.UnixMilli(), Valid: true}
}

func save(ctx context.Context, tx transaction, now time.Time, g Game) (err error) {
	if g.stored.version == 0 {
		err = wroteRow(tx.statement(insertGame).ExecContext(ctx, g.ID, g.Kind, g.Slot, g.Server, g.Private, g.State, now.UnixMilli(), g.dueAt()))
	} else {
		err = wroteRow(tx.statement(updateGame).ExecContext(ctx, g.ID, g.stored.version, g.State, now.UnixMilli(), g.Slot, g.dueAt()))
	}
	if err == nil && g.TryOf != 0 {
		err = useTry(ctx, tx, g)
	}
	for seat := g.stored.seats; err == nil && seat < len(g.Players); seat++ {
		_, err = tx.statement(insertPlayer).ExecContext(ctx, g.ID, seat, g.Players[seat])
	}
	for i := 0; err == nil && i < len(g.Results); i++ {
		err = record(ctx, tx, now, g, g.Results[i])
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
