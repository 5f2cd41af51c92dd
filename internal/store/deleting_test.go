package store

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/playtest"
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
