//go:build unix

package store

import (
	"os"
	"path/filepath"
	"syscall"
)

// handOver gives a file to the owner of a database or, while there is none, of its folder.
// Otherwise what root's tool has made would keep the bot out.
func handOver(path, database string) {
	model, err := os.Stat(database)
	if err != nil {
		model, err = os.Stat(filepath.Dir(database))
	}
	if err == nil {
		owner := model.Sys().(*syscall.Stat_t)
		_ = os.Lchown(path, int(owner.Uid), int(owner.Gid)) // Only root may, and anybody else's file is right as it is.
	}
}
