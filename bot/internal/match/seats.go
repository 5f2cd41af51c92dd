package match

import (
	"slices"

	"github.com/parlorbot/parlor/internal/view"
)

// memberSeats returns the seats of those who have joined or played, and have neither left nor been forgotten.
func (s *state) memberSeats(players []string) (seats []int) {
	for seat, player := range players {
		if player != "" && !slices.Contains(s.Left, seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// expectedSeats returns whom a round waits for: nobody who skipped the one before, unless they have joined since.
func (s *state) expectedSeats(players []string) []int {
	seats := s.memberSeats(players)
	if len(s.Results) == 0 {
		return seats
	}
	last := s.Results[len(s.Results)-1]
	return slices.DeleteFunc(seats, func(seat int) bool {
		played := slices.ContainsFunc(last.Lines, func(l line) bool { return l.Seat == seat })
		return !played && !slices.Contains(last.Joined, seat)
	})
}

func members(g *game) []view.User { return usersIn(g, g.State.memberSeats(g.Players())) }

func expected(g *game) []view.User { return usersIn(g, g.State.expectedSeats(g.Players())) }

func usersIn(g *game, seats []int) (users []view.User) {
	for _, seat := range seats {
		users = append(users, g.User(seat))
	}
	return users
}

// readmit undoes a seat's leaving.
func (s *state) readmit(seat int) {
	s.Left = slices.DeleteFunc(s.Left, func(left int) bool { return left == seat })
}

// join has the next round wait for a seat.
func (s *state) join(seat int) {
	s.readmit(seat)
	if len(s.Results) > 0 {
		last := &s.Results[len(s.Results)-1]
		last.Joined = append(last.Joined, seat)
	}
}

// leave hands a match on if its host leaves, and calls a lobby off with its last player.
// A challenge keeps its host, since that is who is named as the challenger.
func (s *state) leave(seat int, players []string) {
	if !slices.Contains(s.Left, seat) {
		s.Left = append(s.Left, seat)
	}
	rest := s.memberSeats(players)
	switch {
	case len(rest) == 0 && s.Round == 0:
		s.Ending = calledOff
	case len(rest) > 0 && s.Host == seat && !s.Challenge:
		s.Host = rest[0]
	}
}

// eject takes a blocked player out of the match, with their points.
func (s *state) eject(seat int, players []string) {
	s.leave(seat, players)
	for i, result := range s.Results {
		s.Results[i].Lines = slices.DeleteFunc(result.Lines, func(l line) bool { return l.Seat == seat })
		s.Results[i].Joined = slices.DeleteFunc(result.Joined, func(joined int) bool { return joined == seat })
	}
}

// seatsForLatecomers stays the same while a round is open, so a press that has read an older state agrees on it.
func (s *state) seatsForLatecomers(members []view.User) int {
	return mostPlayers - len(members) + s.Admitted
}

// checkRoom refuses a user for whom the match has no seat.
func (s *state) checkRoom(user view.User, members []view.User, latecomers int) error {
	switch {
	case slices.Contains(members, user):
		return nil
	case s.Challenge:
		return view.Refuse("match.refuse.not_in")
	case latecomers >= s.seatsForLatecomers(members):
		return view.Refuse("match.refuse.full", "Most", mostPlayers)
	}
	return nil
}
