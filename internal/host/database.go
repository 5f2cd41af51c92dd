// Package host holds what a host does around the bot: it opens the database, checks the set-up,
// and backs up, restores, copies, exports and deletes data. Its errors are one line that says what to change.
package host

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"

	"github.com/parlorbot/parlor/internal/store"
)

// A Database is one that a bot plays on. No other bot opens its SQLite file until it is closed.
type Database struct {
	*store.Store
	lock io.Closer
}

// Open creates or migrates the database as need be, and logs which one it is.
func Open(ctx context.Context, location string, log *slog.Logger) (*Database, error) {
	if oddity, err := checkName(location); err != nil {
		return nil, err
	} else if oddity != "" {
		log.Warn(oddity)
	}
	lock, err := reserve(location)
	if err != nil {
		return nil, err
	}
	opened, err := openOrCreate(ctx, location)
	if err != nil {
		return nil, errors.Join(Explain(err), lock.Close())
	}
	db := &Database{opened, lock}
	// Any other failure, such as a full disk, may pass. /healthz shows it meanwhile.
	if err := db.Check(ctx); store.IsReadOnly(err) || store.IsDamaged(err) {
		return nil, errors.Join(Explain(err), db.Close())
	}
	if err := store.MakePrivate(location); err != nil {
		log.Warn(explainNotPrivate(err))
	}
	log.Info("using the database", "database", store.Describe(location))
	if db.BackedUp != "" {
		log.Info("backed the database up before upgrading it",
			"backup", store.Describe(db.BackedUp), "kept_days", store.KeepCopiesDays)
	}
	return db, nil
}

func openOrCreate(ctx context.Context, location string) (*store.Store, error) {
	if err := store.CheckFiles(ctx, location); err != nil {
		return nil, err
	}
	if err := store.Create(ctx, location); err != nil {
		return nil, err
	}
	db, err := store.Open(ctx, location)
	if err == nil {
		// With the first Scrub, this sets the file apart from a copy made before the start. Scrub reports a failure.
		_ = db.RenewLog(ctx)
	}
	return db, err
}

func explainNotPrivate(err error) string {
	return fmt.Sprintf("other users of this machine may be able to read the database (%v): "+
		"give its files to the bot's user, with mode 600", err)
}

// Close closes the database.
func (db *Database) Close() error { return errors.Join(db.Store.Close(), db.lock.Close()) }

// checkName refuses to create a file whose name was plainly meant as something else. Of one that exists, it warns.
func checkName(location string) (oddity string, err error) {
	mistake := store.CheckName(location)
	switch {
	case mistake == nil || !store.IsSQLite(location):
		return "", nil
	case store.Exists(location):
		return fmt.Sprintf("the database setting seems no file name (%v), "+
			"but a file of that name exists, so its games go on: "+
			"move them with parlor copy", mistake), nil
	}
	return "", fmt.Errorf("the database is neither a file's path nor a PostgreSQL address: %w", mistake)
}

func reserve(location string) (io.Closer, error) {
	if !store.IsSQLite(location) {
		return io.NopCloser(nil), nil
	}
	lock, err := store.Reserve(location)
	return lock, Explain(err)
}

// connect opens a database for a tool. It neither creates nor migrates it.
func connect(ctx context.Context, location string) (*store.Store, error) {
	if _, err := checkName(location); err != nil {
		return nil, err
	}
	if err := store.CheckFiles(ctx, location); err != nil {
		return nil, Explain(err)
	}
	if store.IsSQLite(location) && !store.Exists(location) {
		return nil, fmt.Errorf("there is no %s: %s", store.Describe(location), useSameSettings)
	}
	db, err := store.Connect(location)
	return db, Explain(err)
}

// withCurrent runs a tool that needs this release's schema.
func withCurrent(ctx context.Context, location string, tool func(*store.Store) error) (err error) {
	db, err := connect(ctx, location)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	if err := db.CheckVersion(ctx); err != nil {
		return Explain(err)
	}
	return tool(db)
}

const (
	useSameSettings = "run this in the bot's folder, with its settings"
	restoreNewest   = "put your newest backup in its place with parlor restore FILE"
)

// Explain adds what to change to an error of the database's, and passes nil through.
func Explain(err error) error {
	advice := "set PARLOR_DATABASE, or database in config.toml, " +
		"to a file and a folder that this user can write, or to a running PostgreSQL"
	switch {
	case err == nil:
		return nil
	case errors.Is(err, store.ErrNewer):
		advice = "run that version, or restore a backup from before it"
	case errors.Is(err, store.ErrOlder):
		advice = "stop that one and start this one once, which upgrades it"
	case errors.Is(err, store.ErrUnused):
		advice = useSameSettings
	case errors.Is(err, store.ErrEmptied), errors.Is(err, store.ErrMissing):
		advice = restoreNewest + "; or, to begin anew, leave neither the file nor its -wal and -shm files there"
	case errors.Is(err, store.ErrForeignLog):
		advice = "if you copied a backup in, move the -wal and -shm files away, since they would undo or damage it; " +
			"parlor restore FILE sees to that for you"
	case errors.Is(err, store.ErrInUse):
		advice = "stop it first; only on PostgreSQL can several run together"
	case store.IsReadOnly(err):
		advice = "it is read-only; let this user write the file, " +
			"its -wal and -shm files and its folder or, in PostgreSQL, the tables"
	case store.IsUnreachable(err):
		advice = "check that the address names a running PostgreSQL, and its user, password and database"
	case store.IsDamaged(err):
		advice = "if that is the right file, it is damaged; " + restoreNewest
	}
	return fmt.Errorf("cannot use the database (%w): %s", err, advice)
}
