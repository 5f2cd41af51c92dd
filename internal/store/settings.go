package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"strings"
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
	// CutShort are the last few dates that a change of the time zone has ended early, or skipped.
	CutShort []score.Day `json:"cut_short,omitempty"`
	// Reached is the latest date that the server had before any change of the time zone.
	Reached score.Day `json:"reached,omitempty"`

	PostLog

	version int
}

// A PostLog is what has become of a server's daily posts.
type PostLog struct {
	// PostedDays are the last few dates that have had their post. So has every date up to PostedUpTo,
	// which is all that earlier releases stored.
	PostedDays []score.Day `json:"posted_days,omitempty"`
	PostedUpTo string      `json:"posted,omitempty"`
	// Crowned is the last season whose champion a post has named.
	Crowned score.Period `json:"crowned,omitempty"`
	// Sending is when a post went out whose fate is not known yet.
	Sending time.Time `json:"sending,omitzero"`
	// Extra is when Post now was last pressed.
	Extra time.Time `json:"extra,omitzero"`
	// Stopped says why Discord has refused the post for good.
	Stopped string `json:"stopped,omitempty"`
	// Refusal is Discord's code for refusing the last post, if it did so for another reason.
	Refusal *int `json:"refusal,omitempty"`
	// Live is the post that fills as people play.
	Live *LivePost `json:"live,omitempty"`
	// Replaced is the day before's, if Live came so soon after midnight that it still gets a last edit.
	Replaced *LivePost `json:"replaced,omitempty"`
}

// A LivePost is a message that is still edited.
type LivePost struct {
	Channel string    `json:"channel"`
	Message string    `json:"message"`
	Day     score.Day `json:"day"`
	// Crowns says that it names last season's champion.
	Crowns bool `json:"crowns,omitempty"`
}

// Server returns a server's settings, which are zero if it has none, and its blocked users.
func (s *Store) Server(ctx context.Context, server string) (stored Settings, blocked []string, err error) {
	var state, users string
	err = s.row(ctx, `SELECT
		COALESCE((SELECT version FROM settings WHERE server_id = $1), 0),
		COALESCE((SELECT state FROM settings WHERE server_id = $1), '{}'),
		COALESCE((SELECT string_agg(user_id, ' ') FROM blocks WHERE server_id = $1), '')`, server).
		Scan(&stored.version, &state, &users)
	if err == nil {
		err = json.Unmarshal([]byte(state), &stored)
	}
	return stored, strings.Fields(users), err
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

// SetBlock takes a member off the server's lists, or puts them back. Their results stay.
func SetBlock(m Member, blocked bool) Write {
	text := `DELETE FROM blocks WHERE server_id = $1 AND user_id = $2`
	if blocked {
		text = `INSERT INTO blocks (server_id, user_id) VALUES ($1, $2) ON CONFLICT DO NOTHING`
	}
	return func(b *batch) { b.add(blocks, text, m.Place, m.User) }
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
