package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/pressly/goose/v3"
)

// Errors of CopyTo.
var (
	ErrNotEmpty = errors.New("it is not empty")
	ErrDiffers  = errors.New("the copy differs from its source")
)

// copiedTables are all of ours, each after those that it refers to.
var copiedTables = []string{
	"games", "players", "tokens", "focus", "jobs", "results", "standings", "rankings",
	"rounds", "attempts", "names", "settings", "blocks", "activity", "absences", "ratings", "pairs",
	"stars", "streaks",
}

// copyBatch is how many rows are in memory at once.
const copyBatch = 100

// Rows counts what CopyTo would copy.
func (s *Store) Rows(ctx context.Context) (rows int64, err error) {
	for _, table := range copiedTables {
		count, err := scanValue[int64](s.reports.QueryRowContext(ctx, `SELECT COUNT(*) FROM `+table))
		if err != nil {
			return 0, err
		}
		rows += count
	}
	return rows, nil
}

// CopyTo copies everything into an empty database, and verifies it. It is one
// transaction there, so a copy that is cut short leaves the target empty.
// progress is called with the rows of each batch.
func (s *Store) CopyTo(ctx context.Context, target *Store, progress func(rows int)) error {
	if err := target.checkEmpty(ctx); err != nil {
		return err
	}
	if err := target.migrate(ctx); err != nil {
		return err
	}
	snapshot, err := s.reports.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
	if err != nil {
		return err
	}
	defer snapshot.Rollback() //nolint:errcheck // It wrote nothing.
	tx, err := target.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // After a commit it has nothing to do.
	if _, err := tx.ExecContext(ctx, `DELETE FROM rankings`); err != nil {
		return err
	}
	for _, table := range copiedTables {
		if err := copyTable(ctx, snapshot, tx, table, progress); err != nil {
			return fmt.Errorf("copying %s: %w", table, err)
		}
	}
	// The source is read afresh, which also finds moves that were played during the copy.
	for _, table := range copiedTables {
		want, sourceErr := checksum(ctx, s.db, table)
		got, err := checksum(ctx, tx, table)
		if err = errors.Join(sourceErr, err); err != nil {
			return fmt.Errorf("verifying %s: %w", table, err)
		} else if got != want {
			return fmt.Errorf("%w in %s", ErrDiffers, table)
		}
	}
	return tx.Commit()
}

// checkEmpty allows what a first start leaves behind.
func (s *Store) checkEmpty(ctx context.Context) error {
	tables, err := s.tables(ctx)
	for _, table := range tables {
		if table == goose.DefaultTablename || table == "rankings" {
			continue
		}
		used, err := scanValue[bool](s.row(ctx, `SELECT EXISTS (SELECT 1 FROM `+pgx.Identifier{table}.Sanitize()+`)`))
		if err != nil {
			return err
		} else if used {
			return fmt.Errorf("%w: it has rows in %s", ErrNotEmpty, table)
		}
	}
	return err
}

func copyTable(ctx context.Context, from, to *sql.Tx, table string, progress func(rows int)) error {
	var batch []any
	var columns []string
	flush := func() error {
		if len(batch) == 0 {
			return nil
		}
		_, err := to.ExecContext(ctx, insertRows(table, columns, len(batch)), batch...)
		progress(len(batch) / len(columns))
		batch = batch[:0]
		return err
	}
	err := eachRow(ctx, from, `SELECT * FROM `+table, nil, func(names []string, values []any) error {
		if columns, batch = names, append(batch, values...); len(batch) < copyBatch*len(columns) {
			return nil
		}
		return flush()
	})
	if err != nil {
		return err
	}
	return flush()
}

func insertRows(table string, columns []string, values int) string {
	placeholders := make([]string, values)
	for i := range placeholders {
		placeholders[i] = "$" + strconv.Itoa(i+1)
	}
	var rows []string
	for row := range slices.Chunk(placeholders, len(columns)) {
		rows = append(rows, strings.Join(row, ","))
	}
	return fmt.Sprintf(`INSERT INTO %s (%s) VALUES (%s)`, table, strings.Join(columns, ","), strings.Join(rows, "),("))
}

// checksum does not depend on the order of the rows, since the two databases sort text differently.
func checksum(ctx context.Context, db querier, table string) (sum uint64, err error) {
	err = eachRow(ctx, db, `SELECT * FROM `+table, nil, func(_ []string, values []any) error {
		hash := fnv.New64a()
		for _, value := range values {
			fmt.Fprintf(hash, "%#v,", value)
		}
		sum += hash.Sum64()
		return nil
	})
	return sum, err
}
