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

// Lease is how long a claimed job is left to its process. Each further attempt gets that much longer.
const Lease = 10 * time.Second

// A Job is something that a command must do at a time, without a press.
type Job struct {
	// Subject is what it is about, such as a game's id. A subject has one job of each name.
	Command, Subject, Name string
	// Server decides which shard runs it, and Channel among whose presses. Without one it is a chore.
	Server, Channel string
	Due             time.Time

	Attempts int // how often it has been claimed
	claim    int64
}

// A Shard is the part of the servers that one process serves.
type Shard struct{ ID, Count int }

// A Lane is those jobs of a shard that wait for each other. Chores have
// their own, so that thousands of them hold up nothing that a channel is watching.
type Lane struct {
	Shard
	Chores bool
}

const (
	thisJob       = ` WHERE command = $1 AND subject = $2 AND name = $3`
	selectNextDue = `SELECT due_at FROM jobs WHERE shard_key % $1 = $2 AND (channel_id = '') = $3 ORDER BY due_at LIMIT 1`
	insertJob     = `
		INSERT INTO jobs (command, subject, name, server_id, shard_key, channel_id, due_at, claim, attempts)
		VALUES ($1, $2, $3, $4, $5, $6, $7, 0, 0) ON CONFLICT (command, subject, name) DO UPDATE
		SET channel_id = excluded.channel_id, due_at = excluded.due_at, claim = 0, attempts = 0`
)

// Schedule stores a job, in place of any with its subject and name.
func Schedule(j Job) Write { return schedule(insertJob, j) }

// Request is Schedule, except that a job which still waits keeps its time. So many requests make one run.
func Request(j Job) Write { return schedule(insertJob+` WHERE jobs.claim <> 0`, j) }

func schedule(statement string, j Job) Write {
	return func(tx transaction) error {
		server, _ := strconv.ParseUint(j.Server, 10, 64) // DMs belong to shard 0.
		return tx.exec(statement, j.Command, j.Subject, j.Name, j.Server, int64(server>>22), j.Channel, j.Due.UnixMilli())
	}
}

// Cancel deletes the job with that subject and name, if there is one.
func Cancel(j Job) Write {
	return func(tx transaction) error { return tx.exec(`DELETE FROM jobs`+thisJob, j.Command, j.Subject, j.Name) }
}

// Hold fails its commit with ErrJobGone unless the claim on a job still stands.
// That is what makes a job's writes happen once.
func Hold(j Job) Write {
	return func(tx transaction) error {
		err := tx.execOne(`UPDATE jobs SET claim = claim`+thisJob+` AND claim = $4`, j.Command, j.Subject, j.Name, j.claim)
		if errors.Is(err, ErrConflict) {
			return ErrJobGone
		}
		return err
	}
}

// Finish deletes a claimed job, unless it has been scheduled anew.
func Finish(j Job) Write {
	return func(tx transaction) error {
		return tx.exec(`DELETE FROM jobs`+thisJob+` AND claim = $4`, j.Command, j.Subject, j.Name, j.claim)
	}
}

// NextDue returns when a lane's next job is due, or ErrNotFound.
func (s *Store) NextDue(ctx context.Context, lane Lane) (time.Time, error) {
	due, err := scanValue[int64](s.row(ctx, selectNextDue, lane.Count, lane.ID, lane.Chores))
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrNotFound
	}
	return time.UnixMilli(due), err
}

// Claim takes up to so many of a lane's due jobs. Each is due again after its lease,
// so that it outlives a process that dies before Finish.
func (s *Store) Claim(ctx context.Context, now time.Time, lane Lane, most int) ([]Job, error) {
	// The outer test of due_at is for PostgreSQL, which repeats it after waiting for another process's claim.
	return collect(ctx, s.db, scanJob, `
		UPDATE jobs SET claim = $1, attempts = attempts + 1, due_at = CAST($2 AS BIGINT) + $3 * (attempts + 1)
		WHERE due_at <= $2 AND (command, subject, name) IN (
			SELECT command, subject, name FROM jobs WHERE due_at <= $2 AND shard_key % $4 = $5 AND (channel_id = '') = $7
			ORDER BY due_at LIMIT $6)
		RETURNING command, subject, name, server_id, channel_id, attempts, claim`,
		rand.Int64()|1, now.UnixMilli(), Lease.Milliseconds(), lane.Count, lane.ID, most, lane.Chores)
}

func scanJob(row scanner) (j Job, err error) {
	err = row.Scan(&j.Command, &j.Subject, &j.Name, &j.Server, &j.Channel, &j.Attempts, &j.claim)
	return j, err
}

// OtherChoreDue reports whether a server has a chore of another command that is due or under way.
func (s *Store) OtherChoreDue(ctx context.Context, now time.Time, server, command string) (bool, error) {
	return scanValue[bool](s.row(ctx, `SELECT EXISTS (SELECT 1 FROM jobs WHERE subject = $1 AND command <> $2 AND (due_at <= $3 OR claim <> 0))`,
		server, command, now.UnixMilli()))
}
