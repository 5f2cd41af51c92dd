package host

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/parlorbot/parlor/internal/store"
)

// Restore puts a backup in the place of an SQLite database, and keeps what it replaces. The bot must be stopped.
func Restore(ctx context.Context, location, backup string, out io.Writer) error {
	if !store.IsSQLite(location) {
		return errors.New("restore is for SQLite: stop every Parlor, create a new PostgreSQL database, fill it with " +
			"pg_restore --no-owner -d URL FILE, and set PARLOR_DATABASE, or database in config.toml, to it")
	}
	if _, err := checkName(location); err != nil {
		return err
	}
	if err := checkBackupPath(backup, location); err != nil {
		return err
	}
	lock, err := reserve(location)
	if err != nil {
		return err
	}
	defer lock.Close()
	replaced, err := store.Restore(ctx, backup, location)
	if replaced != "" {
		fmt.Fprintf(out, "What was there is now the %s. Parlor deletes it in %d days, unless you rename it.\n",
			store.Describe(replaced), store.KeepCopiesDays)
	}
	if err != nil {
		return explainRestore(ctx, err)
	}
	fmt.Fprintf(out, "Restored the %s from %s. Start Parlor.\n", store.Describe(location), backup)
	if err := store.MakePrivate(location); err != nil {
		fmt.Fprintln(out, explainNotPrivate(err))
	}
	return nil
}

func checkBackupPath(backup, location string) error {
	if !store.Exists(backup) {
		if mistake := store.CheckName(backup); mistake != nil {
			return fmt.Errorf("restore needs a file's path: %w", mistake)
		}
		return fmt.Errorf("there is no %s: name a file that parlor backup wrote", store.Describe(backup))
	}
	from, _ := os.Stat(backup)
	to, _ := os.Stat(location) // It may be lost.
	if os.SameFile(from, to) {
		return errors.New("that is the database itself: name a backup, or move that file to another name first")
	}
	return nil
}

func explainRestore(ctx context.Context, err error) error {
	advice := "this user must be able to read it, and to write the database's folder, with room for a copy"
	switch {
	case ctx.Err() != nil:
		return errors.New("the restore was interrupted, and changed nothing")
	case errors.Is(err, store.ErrNewer):
		advice = "restore it with that version, or choose an older one"
	case errors.Is(err, store.ErrForeignLog):
		advice = "move that -wal file away"
	case errors.Is(err, store.ErrEmptied), errors.Is(err, store.ErrUnused), store.IsDamaged(err):
		advice = "nothing was changed; choose another backup"
	}
	return fmt.Errorf("cannot restore that backup (%w): %s", err, advice)
}
