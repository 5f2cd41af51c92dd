package host

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/parlorbot/parlor/internal/store"
)

// Backup copies an SQLite database of any version to a new file, while the bot runs.
func Backup(ctx context.Context, location, path string, out io.Writer) (err error) {
	if !store.IsSQLite(location) {
		return errors.New("backup is for SQLite: back PostgreSQL up with pg_dump, " +
			"or stop the bot and use parlor copy --to FILE")
	} else if mistake := store.CheckName(path); mistake != nil {
		return fmt.Errorf("the backup needs a file's path: %w", mistake)
	}
	db, err := connect(ctx, location)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	// A file that has been emptied must not pass for a good backup.
	if err := db.CheckVersion(ctx); err != nil && !errors.Is(err, store.ErrOlder) && !errors.Is(err, store.ErrNewer) {
		return Explain(err)
	}
	switch err := db.Backup(ctx, path); {
	case err != nil && ctx.Err() != nil:
		return errors.New("the backup was interrupted, and left no file")
	case errors.Is(err, fs.ErrExist):
		return fmt.Errorf("%s exists already, and a backup overwrites nothing: choose a new name", path)
	case store.IsDamaged(err):
		return Explain(err)
	case err != nil:
		return fmt.Errorf("cannot write the backup (%w): choose a folder that this user can write, with room for it",
			err)
	}
	fmt.Fprintf(out, "Backed up the %s to %s.\n", store.Describe(location), path)
	return nil
}
