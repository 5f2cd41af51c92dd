package store

import (
	"cmp"
	"errors"
	"io"
	"path/filepath"

	"github.com/gofrs/flock"
)

// ErrInUse refuses an SQLite file on which another bot is running.
var ErrInUse = errors.New("another Parlor is running on this SQLite file")

// Reserve keeps other bots off an SQLite file until it is closed, or the process dies.
// The lock is on a file beside the database, so tools can still open that.
func Reserve(path string) (io.Closer, error) {
	target, _ := filepath.EvalSymlinks(path)                                     // A file that is still to be made is no link.
	lock := flock.New(cmp.Or(target, path)+"-lock", flock.SetPermissions(0o644)) // One that root's tool made must not keep the bot out.
	locked, err := lock.TryLock()
	if err == nil && !locked {
		err = ErrInUse
	}
	return lock, err
}
