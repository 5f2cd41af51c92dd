package store

import (
	"context"
	"database/sql"
)

// SQLite would spend longer parsing these than running them, so they are prepared once.
var playQueries = []string{
	selectByID, selectBySlot, updateState, insertGame, updateGame, insertPlayer,
	selectBests, selectNextOrdinal, selectStreak, insertResult,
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

func (s *Store) statement(query string) *sql.Stmt { return s.prepared[query] }

// A transaction can run the store's prepared statements too.
type transaction struct {
	*sql.Tx
	store *Store
	ctx   context.Context // a statement may first have to be prepared on its connection, which can wait for a lock
}

func (tx transaction) statement(query string) *sql.Stmt {
	return tx.StmtContext(tx.ctx, tx.store.statement(query))
}

func (s *Store) inTransaction(ctx context.Context, work func(transaction) error) error {
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // After a commit it has nothing to do.
	if err := work(transaction{tx, s, ctx}); err != nil {
		return err
	}
	return tx.Commit()
}
