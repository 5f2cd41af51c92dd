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

// A querier is a database, or a transaction in one.
type querier interface {
	QueryContext(ctx context.Context, query string, arguments ...any) (*sql.Rows, error)
}

// eachRow visits rows of any shape, one at a time. A value has the same Go type from either database.
func eachRow(ctx context.Context, db querier, query string, arguments []any, visit func(columns []string, values []any) error) error {
	rows, err := db.QueryContext(ctx, query, arguments...)
	if err != nil {
		return err
	}
	defer rows.Close()
	columns, _ := rows.Columns() // These fail only on rows that are closed.
	types, _ := rows.ColumnTypes()
	values, into := make([]any, len(columns)), make([]any, len(columns))
	for i := range into {
		into[i] = &values[i]
	}
	for rows.Next() {
		if err := rows.Scan(into...); err != nil {
			return err
		}
		for i, value := range values {
			if number, ok := value.(int64); ok && types[i].DatabaseTypeName() == "BOOLEAN" { // SQLite stores 0 and 1.
				values[i] = number != 0
			}
		}
		if err := visit(columns, values); err != nil {
			return err
		}
	}
	return rows.Err()
}
