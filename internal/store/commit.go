package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"
)

var (
	// ErrConflict means that somebody else wrote first: load again.
	ErrConflict = errors.New("it has changed meanwhile")
	// ErrUnconfirmed means that the database did not say how a commit went. It may have taken effect.
	ErrUnconfirmed = errors.New("the commit was not confirmed")
)

// commitPatience is how long a commit that has been sent may take, whatever its caller's deadline.
const commitPatience = 10 * time.Second

// A Write is one part of a commit.
type Write func(transaction) error

// Commit makes all the writes, in order, or none. ctx bounds the writes but not
// the commit itself: cutting that short would leave its outcome unknown.
func (s *Store) Commit(ctx context.Context, now time.Time, writes ...Write) error {
	lasting, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()
	detach := context.AfterFunc(ctx, cancel)
	defer detach()
	tx, err := s.db.BeginTx(lasting, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // After a commit it has nothing to do.
	for _, write := range writes {
		if err := write(transaction{tx, s, ctx, now}); err != nil {
			return err
		}
	}
	if !detach() {
		return ctx.Err()
	}
	defer time.AfterFunc(commitPatience, cancel).Stop()
	if err = tx.Commit(); err != nil && s.driver.mayHaveCommitted(err) {
		return fmt.Errorf("%w: %w", ErrUnconfirmed, err)
	}
	return err
}

type transaction struct {
	tx    *sql.Tx
	store *Store
	ctx   context.Context
	now   time.Time
}

func (t transaction) exec(query string, arguments ...any) error {
	_, err := t.affect(query, arguments...)
	return err
}

// execOne returns ErrConflict if the statement finds no row to write.
func (t transaction) execOne(query string, arguments ...any) error {
	rows, err := t.affect(query, arguments...)
	if err == nil && rows == 0 {
		return ErrConflict
	}
	return err
}

func (t transaction) affect(query string, arguments ...any) (rows int64, err error) {
	var result sql.Result
	if statement := t.store.prepared[query]; statement != nil {
		result, err = t.tx.StmtContext(t.ctx, statement).ExecContext(t.ctx, arguments...)
	} else {
		result, err = t.tx.ExecContext(t.ctx, query, arguments...)
	}
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

func (t transaction) row(query string, arguments ...any) *sql.Row {
	if statement := t.store.prepared[query]; statement != nil {
		return t.tx.StmtContext(t.ctx, statement).QueryRowContext(t.ctx, arguments...)
	}
	return t.tx.QueryRowContext(t.ctx, query, arguments...)
}
