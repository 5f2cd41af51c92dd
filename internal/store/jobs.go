package store

import (
	"context"
	"database/sql"
	"errors"
	"math/rand/v2"
	"strconv"
	"time"
)

// ErrJobGone means that a claimed job has been cancelled, scheduled anew or claimed by another process.
var ErrJobGone = errors.New("the job is no longer ours")

const (
	// Lease is how long a claimed job is left to its process. Each further try gets that much longer,
	// up to mostLeases. No job is dropped for failing.
	Lease      = 10 * time.Second
	mostLeases = 30
)

// A Job is something that a command must do at a time, without a press.
type Job struct {
	// Subject is what it is about, such as a game's id. A subject has one job of each name.
	Command, Subject, Name string
	// Server is the job's place, which decides the shard that runs it. The job queues with the presses
	// of its Channel. A job without a channel is a chore.
	Server, Channel string
	Due             time.Time

	Attempts int // how often it has been claimed
	claim    int64
}

// A Shard is the part of the servers that one process serves.
type Shard struct{ ID, Count int }

// A Lane is the jobs of a shard that share one limit on how many run at once. Chores have
// their own, so that thousands of them hold up nothing that a channel is watching.
type Lane struct {
	Shard
	Chores bool
}

const (
	thisJob   = ` WHERE command = $1 AND subject = $2 AND name = $3`
	insertJob = `
		INSERT INTO jobs (command, subject, name, server_id, shard_key, channel_id, due_at, claim, attempts)
		VALUES ($1, $2, $3, $4, $5, $6, $7, 0, 0) ON CONFLICT (command, subject, name) DO UPDATE`
)

// Schedule stores a job, in place of any with its subject and name.
func Schedule(j Job) Write {
	return schedule(j, ` SET channel_id = excluded.channel_id, due_at = excluded.due_at,
		claim = 0, attempts = 0, again_at = NULL`)
}

// Request stores a job, or brings a waiting one forward, so that many requests make one run.
// A job that is running is not disturbed, and runs once more afterwards. One that has failed waits out its lease.
func Request(j Job) Write {
	return schedule(j, ` SET
		due_at = CASE WHEN jobs.claim = 0 AND excluded.due_at < jobs.due_at THEN excluded.due_at ELSE jobs.due_at END,
		again_at = CASE WHEN jobs.claim <> 0 THEN COALESCE(jobs.again_at, excluded.due_at) END`)
}

func schedule(j Job, ifStored string) Write {
	server, _ := strconv.ParseUint(j.Server, 10, 64) // DMs belong to shard 0.
	return func(b *batch) {
		b.add(jobs, insertJob+ifStored,
			j.Command, j.Subject, j.Name, j.Server, int64(server>>22), j.Channel, j.Due.UnixMilli())
	}
}

// RequestForEachServer stores a chore for each server that has settings and lacks it. The server is its subject.
func RequestForEachServer(command, name string) Write {
	return func(b *batch) {
		b.add(jobs, `
			INSERT INTO jobs (command, subject, name, server_id, shard_key, channel_id, due_at, claim, attempts)
			SELECT $1, server_id, $2, server_id, CAST(server_id AS BIGINT) >> 22, '', $3, 0, 0 FROM settings
			WHERE TRUE ON CONFLICT DO NOTHING`, command, name, b.now.UnixMilli())
	}
}

// Cancel deletes the job with that subject and name, if there is one.
func Cancel(j Job) Write {
	return func(b *batch) { b.add(jobs, `DELETE FROM jobs`+thisJob, j.Command, j.Subject, j.Name) }
}

const thisClaim = thisJob + ` AND claim = $4`

// Hold fails its commit with ErrJobGone unless the claim on a job still stands.
// It comes before the commit's other writes to jobs.
func Hold(j Job) Write {
	return func(b *batch) {
		b.require(jobs, ErrJobGone, `UPDATE jobs SET claim = claim`+thisClaim, j.Command, j.Subject, j.Name, j.claim)
	}
}

// Finish ends a claimed job, unless it has been scheduled anew. One that was requested meanwhile waits again.
func Finish(j Job) Write {
	return func(b *batch) {
		// This locks the row in any case, so no request can come between the two statements.
		b.add(jobs, `UPDATE jobs SET due_at = COALESCE(again_at, due_at), attempts = 0, again_at = NULL,
			claim = CASE WHEN again_at IS NULL THEN claim ELSE 0 END`+thisClaim, j.Command, j.Subject, j.Name, j.claim)
		b.add(jobs, `DELETE FROM jobs`+thisClaim, j.Command, j.Subject, j.Name, j.claim)
	}
}

// NextDue returns when a lane's next job is due, or ErrNotFound.
func (s *Store) NextDue(ctx context.Context, lane Lane) (time.Time, error) {
	due, err := scanValue[int64](s.row(ctx,
		`SELECT due_at FROM jobs WHERE shard_key % $1 = $2 AND (channel_id = '') = $3 ORDER BY due_at LIMIT 1`,
		lane.Count, lane.ID, lane.Chores))
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrNotFound
	}
	return time.UnixMilli(due), err
}

// Claim takes up to most of a lane's due jobs. Each is due again after its lease,
// so that it outlives a process that dies before Finish.
func (s *Store) Claim(ctx context.Context, now time.Time, lane Lane, most int) ([]Job, error) {
	// The outer test of due_at is for PostgreSQL, which repeats it after waiting for another process's claim.
	return collect(ctx, s.db, scanJob, `
		UPDATE jobs SET claim = $1, attempts = attempts + 1, again_at = NULL,
			due_at = CAST($2 AS BIGINT) + $3 * CASE WHEN attempts < $8 THEN attempts + 1 ELSE $8 END
		WHERE due_at <= $2 AND (command, subject, name) IN (
			SELECT command, subject, name FROM jobs
			WHERE due_at <= $2 AND shard_key % $4 = $5 AND (channel_id = '') = $7
			ORDER BY due_at LIMIT $6)
		RETURNING command, subject, name, server_id, channel_id, attempts, claim`,
		rand.Int64()|1, now.UnixMilli(), Lease.Milliseconds(), lane.Count, lane.ID, most, lane.Chores, mostLeases)
}

func scanJob(row scanner) (j Job, err error) {
	err = row.Scan(&j.Command, &j.Subject, &j.Name, &j.Server, &j.Channel, &j.Attempts, &j.claim)
	return j, err
}
