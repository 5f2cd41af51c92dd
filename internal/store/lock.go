package store

import (
	"errors"
	"io"

	"github.com/gofrs/flock"
)

// ErrInUse refuses an SQLite file on which another bot is running.
var ErrInUse = errors.New("another Parlor is running on this SQLite file")

const lockFile = "-lock"

// Reserve keeps other bots off an SQLite file until it is closed, or the process dies.
// The lock is on a file beside the database, so tools can still open that.
func Reserve(path string) (io.Closer, error) {
	lock := flock.New(resolve(path)+lockFile, flock.SetPermissions(ownerOnly))
	locked, err := lock.TryLock()
	if locked {
		handOver(lock.Path(), path)
	} else if err == nil {
		err = ErrInUse
	}
	return lock, err
}
