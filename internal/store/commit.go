package store

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"
)

var (
	// ErrConflict means that somebody else wrote first: load again.
	ErrConflict = errors.New("it has changed meanwhile")
	// ErrUnconfirmed means that the database did not say how a commit went. It may have taken effect.
	ErrUnconfirmed = errors.New("the commit was not confirmed")
)

// A Write is one part of a commit. It cannot read, so that a whole commit can be sent in one round trip.
type Write func(*batch)

// Commit makes all the writes or none. ctx bounds the wait for the database and for its locks.
// It does not cut short a commit that has been sent, since that would leave unknown how it went.
func (s *Store) Commit(ctx context.Context, now time.Time, writes ...Write) error {
	b := &batch{now: now}
	for _, write := range writes {
		write(b)
	}
	if len(b.statements) == 0 {
		return nil
	}
	slices.SortStableFunc(b.statements, func(a, b statement) int { return cmp.Compare(a.table, b.table) })
	return s.driver.commit(ctx, s, b.statements)
}

// A table's number is its position in the order in which every commit takes its locks.
// With one order, two commits cannot each hold a table's row that the other waits for.
type table int

const (
	rounds table = iota
	games
	players
	attempts
	focus
	tokens
	names
	settings
	blocks
	results
	ratings
	pairs
	streaks
	stars
	standings
	rankings
	activity
	absences
	jobs
)

// A batch collects the statements of a commit. Those of one table keep their order.
type batch struct {
	now        time.Time
	statements []statement
}

type statement struct {
	table     table
	text      string
	arguments []any
	// ifNoRow, unless nil, fails the commit when the statement changes no row.
	ifNoRow error
}

func (b *batch) add(table table, text string, arguments ...any) {
	b.statements = append(b.statements, statement{table, text, arguments, nil})
}

// require adds a statement that must change a row, and otherwise fails the commit with that error.
func (b *batch) require(table table, ifNoRow error, text string, arguments ...any) {
	b.statements = append(b.statements, statement{table, text, arguments, ifNoRow})
}
