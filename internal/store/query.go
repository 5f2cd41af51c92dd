package store

import (
	"context"
	"database/sql"
	"errors"
)

// SQLite would spend longer parsing these than running them, so it prepares them once.
var playQueries = []string{
	selectByID, selectBySlot, updateState, insertGame, updateGame, insertPlayer,
	selectBests, selectLastStreak, insertResult, selectNextDue, deleteFocus,
	selectScored, putStanding, deleteStanding, selectRound, selectAttempt, selectName, putName, noteActivity,
}

func (s *Store) prepare(ctx context.Context) (err error) {
	s.prepared = map[string]*sql.Stmt{}
	for _, query := range playQueries {
		if s.prepared[query], err = s.db.PrepareContext(ctx, query); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) row(ctx context.Context, query string, arguments ...any) *sql.Row {
	if statement := s.prepared[query]; statement != nil {
		return statement.QueryRowContext(ctx, arguments...)
	}
	return s.db.QueryRowContext(ctx, query, arguments...)
}

// A scanner is one row, of a query for one or for many.
type scanner interface{ Scan(into ...any) error }

func collect[T any](ctx context.Context, db *sql.DB, scan func(scanner) (T, error), query string, arguments ...any) ([]T, error) {
	rows, err := db.QueryContext(ctx, query, arguments...)
	if err != nil {
		return nil, err
	}
	return scanAll(rows, scan)
}

func collectIn[T any](t transaction, scan func(scanner) (T, error), query string, arguments ...any) (_ []T, err error) {
	var rows *sql.Rows
	if statement := t.store.prepared[query]; statement != nil {
		rows, err = t.tx.StmtContext(t.ctx, statement).QueryContext(t.ctx, arguments...)
	} else {
		rows, err = t.tx.QueryContext(t.ctx, query, arguments...)
	}
	if err != nil {
		return nil, err
	}
	return scanAll(rows, scan)
}

func scanAll[T any](rows *sql.Rows, scan func(scanner) (T, error)) (all []T, err error) {
	defer rows.Close()
	for rows.Next() {
		each, err := scan(rows)
		if err != nil {
			return nil, err
		}
		all = append(all, each)
	}
	return all, rows.Err()
}

func scanValue[T any](row scanner) (value T, err error) {
	err = row.Scan(&value)
	return value, err
}

func orNotFound(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	return err
}
