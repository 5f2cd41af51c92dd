package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// KeepCopiesDays is how long the copy from before an upgrade or a restore is kept.
const KeepCopiesDays = 7

const copyTime = "20060102-150405.000"

// A safetyCopy is a database as it was before an upgrade or a restore. It lies beside the database.
type safetyCopy struct {
	path string
	made time.Time
	// schema is the version before the upgrade, or 0 for a restore.
	schema int64
}

func newCopyPath(database, occasion string) string {
	stem := strings.TrimSuffix(resolve(database), ".db")
	return fmt.Sprintf("%s-%s-%s.db", stem, occasion, time.Now().UTC().Format(copyTime))
}

// copiesOf knows copies by their names, so one that the host has renamed is the host's.
// It also finds one of which only the log is left.
func copiesOf(database string) []safetyCopy {
	// Earlier versions put copies beside a link, and not beside its target.
	if target := resolve(database); target != filepath.Clean(database) {
		return append(copiesBeside(target), copiesBeside(database)...)
	}
	return copiesBeside(database)
}

func copiesBeside(database string) (copies []safetyCopy) {
	folder, stem := filepath.Split(strings.TrimSuffix(database, ".db"))
	entries, _ := os.ReadDir(filepath.Dir(database)) // A folder that cannot be listed shows no copies.
	for _, entry := range entries {
		rest, ours := strings.CutPrefix(entry.Name(), stem)
		parts := copySuffix.FindStringSubmatch(rest)
		if !ours || parts == nil {
			continue
		}
		made, err := time.Parse(copyTime, parts[3])
		schema, _ := strconv.ParseInt(parts[2], 10, 64)
		if err == nil {
			copies = append(copies, safetyCopy{folder + stem + parts[1], made, schema})
		}
	}
	return slices.Compact(copies)
}

var copySuffix = regexp.MustCompile(`^(-(?:schema(\d+)|replaced)-([\d.-]+)\.db)(?:-wal)?$`)

// upgradeNote ends the name of a file that exists during an upgrade, and names the copy made for it.
const upgradeNote = "-upgrade"

// copyBeforeUpgrade leaves one copy, however often the upgrade fails or is killed.
func (s *Store) copyBeforeUpgrade(ctx context.Context, schema int64) (path string, err error) {
	noted, _ := os.ReadFile(s.location + upgradeNote) // There is none at the first try.
	for _, earlier := range copiesOf(s.location) {
		if filepath.Base(earlier.path) != string(noted) {
			continue
		}
		if earlier.schema < schema {
			return earlier.path, nil // The upgrade is half done, so only this copy leads back.
		}
		// No step was taken, so the older Parlor may have played on since.
		if err := removeDatabase(earlier.path); err != nil {
			return "", err
		}
	}
	path = newCopyPath(s.location, fmt.Sprint("schema", schema))
	if err := os.WriteFile(s.location+upgradeNote, []byte(filepath.Base(path)), ownerOnly); err != nil {
		return "", err
	}
	return path, s.Backup(ctx, path)
}

func endUpgrade(database string) error { return unlessMissing(os.Remove(database + upgradeNote)) }

func removeDatabase(path string) error {
	err := unlessMissing(os.Remove(path))
	for _, suffix := range sideFiles {
		err = errors.Join(err, unlessMissing(os.Remove(path+suffix)))
	}
	return err
}

func unlessMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
