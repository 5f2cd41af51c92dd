package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"time"

	"github.com/parlorbot/parlor/internal/score"
)

// Settings are one server's.
type Settings struct {
	Channel  string `json:"channel,omitempty"` // of the daily post
	Hour     *int   `json:"hour,omitempty"`
	TimeZone string `json:"time_zone,omitempty"`
	Role     string `json:"role,omitempty"`
	Language string `json:"language,omitempty"`
	// ChatChannels, unless empty, are the only ones in which a number is a guess.
	ChatChannels []string  `json:"chat_channels,omitempty"`
	Changed      time.Time `json:"changed,omitzero"`

	// Posted is the date of the last post, in the time zone, and Crowned the last season that one has closed.
	Posted  string       `json:"posted,omitempty"`
	Crowned score.Period `json:"crowned,omitempty"`
	// Sending is when a post went out whose fate is not known yet.
	Sending time.Time `json:"sending,omitzero"`
	// Extra is when Post now was last pressed.
	Extra time.Time `json:"extra,omitzero"`
	// Stopped says why Discord has refused the post for good.
	Stopped string `json:"stopped,omitempty"`

	version int
}

// Settings returns the zero Settings for a server that has none.
func (s *Store) Settings(ctx context.Context, server string) (stored Settings, err error) {
	var state string
	err = s.row(ctx, `SELECT version, state FROM settings WHERE server_id = $1`, server).
		Scan(&stored.version, &state)
	if errors.Is(err, sql.ErrNoRows) {
		return stored, nil
	} else if err == nil {
		err = json.Unmarshal([]byte(state), &stored)
	}
	return stored, err
}

// SaveSettings fails with ErrConflict if they have changed since they were read.
func SaveSettings(server string, changed Settings) Write {
	state, _ := json.Marshal(changed) // Only a time beyond the year 9999 would not encode.
	return func(b *batch) {
		b.require(settings, ErrConflict, `
			INSERT INTO settings (server_id, version, state) VALUES ($1, 1, $2) ON CONFLICT (server_id)
			DO UPDATE SET version = settings.version + 1, state = $2 WHERE settings.version = $3`,
			server, string(state), changed.version)
	}
}

// NoteActivity notes that somebody has played in a place on a day.
func NoteActivity(place string, day score.Day) Write {
	return func(b *batch) {
		b.add(activity, `
			INSERT INTO activity (place, last_day, streak) VALUES ($1, $2, 1) ON CONFLICT (place) DO UPDATE
			SET last_day = excluded.last_day,
				streak = CASE WHEN activity.last_day = excluded.last_day - 1 THEN activity.streak + 1 ELSE 1 END
			WHERE activity.last_day < excluded.last_day`, place, day)
	}
}

// Activity returns the last day with a result in a place, and the days in a row up to it.
func (s *Store) Activity(ctx context.Context, place string) (last score.Day, streak int, err error) {
	err = s.row(ctx, `SELECT last_day, streak FROM activity WHERE place = $1`, place).Scan(&last, &streak)
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return last, streak, err
}
