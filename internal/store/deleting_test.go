package store

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/score"
)

func TestAnUntouchedGameStaysWhileItHasAJob(t *testing.T) {
	s, later := open(t, playtest.Database(t)), noon.Add(48*time.Hour)
	require.NoError(t, save(t, s, noon, chess("planned", "", "ada"), chess("left", "", "ada")))
	job := Job{Command: "chess", Subject: "planned", Name: "due", Due: later.Add(time.Hour)}
	ofAnotherCommand := Job{Command: "settings", Subject: "left", Name: "due", Due: job.Due}
	require.NoError(t, s.Commit(t.Context(), noon, Schedule(job), Schedule(ofAnotherCommand)))
	remaining := func() (ids []string) {
		require.NoError(t, s.DeleteUntouched(t.Context(), later))
		games, err := s.Games(t.Context(), []string{"planned", "left"})
		require.NoError(t, err)
		for _, game := range games {
			ids = append(ids, game.ID)
		}
		return ids
	}
	assert.Equal(t, []string{"planned"}, remaining())
	require.NoError(t, s.Commit(t.Context(), later, Cancel(job)))
	assert.Empty(t, remaining())
}

func TestAForgottenLeaderKeepsTheTrophyFromTheSecondOnlyWhereTheSeasonHasEnded(t *testing.T) {
	for name, each := range map[string]struct {
		settings Settings
		now      time.Time
		ended    bool
	}{
		"before midnight in UTC":            {Settings{}, lastNoon, false},
		"after midnight in UTC":             {Settings{}, lastNoon.Add(12 * time.Hour), true},
		"after an earlier midnight":         {Settings{TimeZone: east}, lastNoon, true},
		"before a later midnight":           {Settings{TimeZone: west}, lastNoon.Add(13 * time.Hour), false},
		"after the time zone has gone back": {Settings{TimeZone: west, Reached: lastDay + 1}, lastNoon, true},
	} {
		t.Run(name, func(t *testing.T) {
			s := open(t, playtest.Database(t))
			earn := func(user string, stars int) Write {
				return AddStars(Stars{Member: Member{"1", user}, Day: lastDay, Puzzle: "lock", Stars: stars})
			}
			require.NoError(t, s.Commit(t.Context(), lastNoon, earn("ada", 3), earn("bob", 2)))
			if each.settings.TimeZone != "" {
				require.NoError(t, s.Commit(t.Context(), lastNoon, SaveSettings("1", each.settings)))
			}

			forget, err := s.Forget(t.Context(), each.now, "ada")
			require.NoError(t, err)
			require.NoError(t, s.Commit(t.Context(), each.now, forget))

			nextSeason := score.List{Place: "1", Category: score.PointsCategory, Period: (lastDay + 1).Season()}
			won, err := s.SeasonsWon(t.Context(), nextSeason, "bob")
			require.NoError(t, err)
			assert.Equal(t, each.ended, len(won) == 0)
		})
	}
}
