package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"slices"
	"strconv"
	"strings"
)

// mostPreparedArguments leaves out the queries whose text varies with the length of a list.
const mostPreparedArguments = 16

// prepare returns nil where the query is to be sent as text.
// SQLite would spend longer parsing a press's queries than running them.
func (s *Store) prepare(ctx context.Context, query string, arguments []any) *sql.Stmt {
	if !s.driver.prepares || len(arguments) == 0 || len(arguments) > mostPreparedArguments {
		return nil
	}
	if known, found := s.prepared.Load(query); found {
		return known.(*sql.Stmt)
	}
	prepared, err := s.db.PrepareContext(ctx, query)
	if err != nil {
		return nil // The query itself will fail with the same error.
	}
	s.prepared.Store(query, prepared)
	return prepared
}

// row runs a query that a press waits for.
func (s *Store) row(ctx context.Context, query string, arguments ...any) *sql.Row {
	if prepared := s.prepare(ctx, query, arguments); prepared != nil {
		return prepared.QueryRowContext(ctx, arguments...)
	}
	return s.db.QueryRowContext(ctx, query, arguments...)
}

// anyOf adds the distinct values to a query's arguments, and returns their placeholders for IN.
func anyOf(values []string, arguments *[]any) string {
	var placeholders []string
	for _, value := range slices.Compact(slices.Sorted(slices.Values(values))) {
		*arguments = append(*arguments, value)
		placeholders = append(placeholders, "$"+strconv.Itoa(len(*arguments)))
	}
	return "(" + cmp.Or(strings.Join(placeholders, ", "), "NULL") + ")"
}

// A scanner is one row, of a query for one or for many.
type scanner interface{ Scan(into ...any) error }

func collect[T any](
	ctx context.Context, db *sql.DB, scan func(scanner) (T, error), query string, arguments ...any,
) ([]T, error) {
	rows, err := db.QueryContext(ctx, query, arguments...)
	if err != nil {
		return nil, err
	}
	return scanAll(rows, scan)
}

// collectPlay is collect for a query that a press waits for. It runs on the pool that long reads stay off.
func collectPlay[T any](
	ctx context.Context, s *Store, scan func(scanner) (T, error), query string, arguments ...any,
) ([]T, error) {
	prepared := s.prepare(ctx, query, arguments)
	if prepared == nil {
		return collect(ctx, s.db, scan, query, arguments...)
	}
	rows, err := prepared.QueryContext(ctx, arguments...)
	if err != nil {
		return nil, err
	}
	return scanAll(rows, scan)
}

// collectMap is collectPlay for a query whose rows are a key and a value.
func collectMap[V any](ctx context.Context, s *Store, query string, arguments ...any) (map[string]V, error) {
	all := map[string]V{}
	_, err := collectPlay(ctx, s, func(row scanner) (key string, err error) {
		var value V
		err = row.Scan(&key, &value)
		all[key] = value
		return key, err
	}, query, arguments...)
	return all, err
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
func eachRow(
	ctx context.Context, db querier, query string, arguments []any, visit func(columns []string, values []any) error,
) error {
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
			number, isNumber := value.(int64)
			if isNumber && types[i].DatabaseTypeName() == "BOOLEAN" { // SQLite stores 0 and 1.
				values[i] = number != 0
			}
		}
		if err := visit(columns, values); err != nil {
			return err
		}
	}
	return rows.Err()
}
