package match

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/view"
)

var three = []string{"ada", "bob", "jo"}

func TestARoundWaitsForThoseWhoPlayedTheLastOrHaveJoinedSince(t *testing.T) {
	s := state{Left: []int{1}}
	assert.Equal(t, []int{0}, s.expectedSeats([]string{"ada", "bob", ""}))
	s.join(1)
	assert.Equal(t, []int{0, 1, 2}, s.expectedSeats(three))
	s.Results = []roundResult{resultOf(1, 2, 3), resultOf(1)}
	assert.Equal(t, []int{0}, s.expectedSeats(three))
	s.join(2)
	assert.Equal(t, []int{0, 2}, s.expectedSeats(three))
}

func TestALobbyIsHandedOnAndEndsWithItsLastPlayer(t *testing.T) {
	s := state{Host: 1}
	s.leave(2, three)
	assert.Equal(t, 1, s.Host)
	s.leave(1, three)
	assert.Equal(t, state{Host: 0, Left: []int{2, 1}}, s)
	s.leave(0, three)
	assert.Equal(t, calledOff, s.Ending)
}

func TestAChallengeKeepsItsChallenger(t *testing.T) {
	s := state{Challenge: true}
	s.eject(0, three[:2])
	assert.Zero(t, s.Host)
}

func TestAnEjectedPlayerLeavesNoTrace(t *testing.T) {
	s := state{Round: 1, Results: []roundResult{resultOf(1, 2)}}
	s.join(2)
	for range 2 {
		s.eject(0, three)
		s.eject(2, three)
	}
	assert.Equal(t, []int{0, 2}, s.Left)
	assert.Equal(t, 1, s.Host)
	assert.Empty(t, s.Results[0].Joined)
	assert.Equal(t, []total{{seat: 1, rank: 1, points: 1, solved: 1}}, totals(s.Results))
	s.eject(1, three)
	assert.False(t, s.Over(), "others can still join a match that has begun")
}

func TestThereIsRoomForTwoHundredAndInAChallengeForItsTwo(t *testing.T) {
	open, challenge, pair := state{}, state{Challenge: true}, []view.User{"ada", "bob"}
	require.NoError(t, open.checkRoom("jo", pair, 197))
	assert.Equal(t, view.Refuse("match.refuse.full", "Most", 200), open.checkRoom("jo", pair, 198))
	require.NoError(t, open.checkRoom("bob", pair, 198))
	assert.Equal(t, view.Refuse("match.refuse.not_in"), challenge.checkRoom("jo", pair, 0))
	assert.NoError(t, challenge.checkRoom("bob", pair, 0))
}
