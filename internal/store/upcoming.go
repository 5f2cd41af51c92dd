package store

import (
	"context"
	"database/sql"
	"time"
)

// Upcoming returns when the next job of any lane is due, or the zero time, and whether
// one is on its first run. With that, the playground can move its clock from job to job.
func (s *Store) Upcoming(ctx context.Context) (next time.Time, running bool, err error) {
	var due sql.NullInt64
	err = s.db.QueryRowContext(ctx, `SELECT MIN(due_at), EXISTS (SELECT 1 FROM jobs WHERE attempts = 1) FROM jobs`).
		Scan(&due, &running)
	if due.Valid {
		next = time.UnixMilli(due.Int64)
	}
	return next, running, err
}
