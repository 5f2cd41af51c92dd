package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"

	"github.com/parlorbot/parlor/internal/score"
)

// A Streak is a user's run of days with a solved daily, as it is stored.
type Streak struct {
	score.Streak
	user    string
	version int64 // 0 if it is new
}

// Streak returns a user's streak, which is empty if they have none.
func (s *Store) Streak(ctx context.Context, user string) (Streak, error) {
	streak, state := Streak{user: user}, "{}"
	err := s.row(ctx, `SELECT version, state FROM streaks WHERE user_id = $1`, user).Scan(&streak.version, &state)
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return streak, err
	}
	err = json.Unmarshal([]byte(state), &streak.Streak)
	return streak, err
}

// SaveStreak fails with ErrConflict if it has changed since it was read.
func SaveStreak(s Streak) Write {
	state, _ := json.Marshal(s.Streak) // Numbers always encode.
	return func(b *batch) {
		b.require(streaks, ErrConflict, `
			INSERT INTO streaks (user_id, version, state) VALUES ($1, 1, $2) ON CONFLICT (user_id)
			DO UPDATE SET version = streaks.version + 1, state = $2 WHERE streaks.version = $3`,
			s.user, string(state), s.version)
	}
}
