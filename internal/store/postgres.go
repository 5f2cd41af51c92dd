package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

const (
	// postgresConnections is the most that each of a store's two pools opens.
	postgresConnections = 10
	// commitPatience is how long the answer to a commit is waited for, whatever its caller's deadline.
	commitPatience = 10 * time.Second
)

// PostgreSQL's error codes that change what happens next.
const (
	divisionByZero        = "22012"
	foreignKeyViolation   = "23503"
	uniqueViolation       = "23505"
	readOnlyTransaction   = "25006"
	deadlockDetected      = "40P01"
	insufficientPrivilege = "42501"
)

func postgresDriver() driver {
	// It tries each second for ten minutes. Only other numbers could be refused.
	locker, _ := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 600))
	return driver{
		open: openPostgres, commit: commitToPostgres, dialect: goose.DialectPostgres,
		migrating:  []goose.ProviderOption{goose.WithSessionLocker(locker)},
		listTables: `SELECT tablename FROM pg_tables WHERE schemaname = current_schema()`,
	}
}

func openPostgres(address string) (*sql.DB, error) {
	config, err := parsePostgres(address)
	if err != nil {
		return nil, err
	}
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, 5*time.Second)
	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(postgresConnections)
	db.SetMaxIdleConns(postgresConnections)
	return db, nil
}

// commitToPostgres sends the statements as one pipeline, which PostgreSQL runs as one transaction.
// So a commit takes one round trip however much it writes, and holds no lock while the network is crossed.
func commitToPostgres(ctx context.Context, s *Store, statements []statement) error {
	conn, err := s.db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close() //nolint:errcheck // It only goes back to the pool.
	statements = append([]statement{timeLimit(ctx)}, statements...)
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), commitPatience)
	defer cancel()
	return conn.Raw(func(driverConn any) error {
		answers := driverConn.(*stdlib.Conn).Conn().SendBatch(ctx, pipeline(statements))
		for _, each := range statements {
			if _, err := answers.Exec(); err != nil {
				_ = answers.Close() // It repeats the same error.
				return commitError(err, each)
			}
		}
		return commitError(answers.Close(), statement{})
	})
}

// timeLimit has the server give up at the caller's deadline, since the caller must not hang up on a commit.
func timeLimit(ctx context.Context) statement {
	limit := commitPatience / 2
	if deadline, set := ctx.Deadline(); set {
		limit = min(limit, max(time.Until(deadline), time.Millisecond))
	}
	milliseconds := strconv.FormatInt(limit.Milliseconds(), 10)
	return statement{text: `SELECT set_config($1, $2, TRUE)`, arguments: []any{"statement_timeout", milliseconds}}
}

func pipeline(statements []statement) *pgx.Batch {
	var queued pgx.Batch
	for _, each := range statements {
		text := each.text
		if each.ifNoRow != nil {
			// Only an error can stop a pipeline, so a statement that changes no row divides by zero.
			text = `WITH changed AS (` + text + ` RETURNING 1) SELECT 1 / COUNT(*) FROM changed`
		}
		queued.Queue(text, each.arguments...)
	}
	return &queued
}

func commitError(err error, failed statement) error {
	failure, fromServer := errors.AsType[*pgconn.PgError](err)
	switch code := postgresCode(err); {
	case err == nil:
		return nil
	case code == divisionByZero && failed.ifNoRow != nil:
		return failed.ifNoRow
	case code == uniqueViolation, code == foreignKeyViolation, code == deadlockDetected:
		return fmt.Errorf("%w: %w", ErrConflict, err)
	case fromServer && failure.SeverityUnlocalized == "ERROR", pgconn.SafeToRetry(err):
		return err
	}
	return fmt.Errorf("%w: %w", ErrUnconfirmed, err)
}

func postgresCode(err error) string {
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok {
		return failure.Code
	}
	return ""
}
