package score

import "slices"

const (
	// A single missed day after so many played ones does not break a streak.
	daysForARest = 6
	// A date can still be solved until it is this far behind a player's newest, what with time zones
	// and yesterday's attempts.
	daysUnsettled = 3
)

// A Streak counts the dates in a row on which a player has solved a daily. The dates may come in any order.
type Streak struct {
	// run is the streak up to the dates that can no longer change, and Recent has the solved dates after that.
	run
	Recent []Day `json:"recent,omitempty"`
	// Excused dates do not count as missed.
	Excused []Day `json:"excused,omitempty"`
	Best    int   `json:"best"`
}

type run struct {
	Days int `json:"days"`
	// Unbroken counts the days since the last one that was missed.
	Unbroken int `json:"unbroken"`
	Last     Day `json:"last"`
}

// then returns the run once a later date is solved too.
func (r run) then(day Day, excused []Day) run {
	missed := int(day - r.Last - 1)
	for _, each := range excused {
		if r.Last < each && each < day {
			missed--
		}
	}
	switch {
	case missed == 0:
		return run{r.Days + 1, r.Unbroken + 1, day}
	case missed == 1 && r.Unbroken >= daysForARest:
		return run{r.Days + 1, 1, day}
	}
	return run{1, 1, day}
}

func (s Streak) latest() run {
	r := s.run
	for _, day := range s.Recent {
		r = r.then(day, s.Excused)
	}
	return r
}

// Excuse keeps some dates from counting as missed.
func (s *Streak) Excuse(days ...Day) {
	s.Excused = slices.Compact(slices.Sorted(slices.Values(slices.Concat(s.Excused, days))))
	s.Excused = slices.DeleteFunc(s.Excused, func(day Day) bool { return day <= s.Last })
}

// Solve counts a date, once however many of its puzzles are solved.
func (s *Streak) Solve(day Day) {
	if day <= s.Last && s.Days > 0 || slices.Contains(s.Recent, day) {
		return
	}
	s.Recent = slices.Sorted(slices.Values(append(slices.Clone(s.Recent), day)))
	s.Best = max(s.Best, s.latest().Days)
	for s.Recent[0] < day-daysUnsettled {
		s.run, s.Recent = s.then(s.Recent[0], s.Excused), s.Recent[1:]
	}
}

// On returns how long the streak is on a date. It is 0 if solving that date would begin a new one.
func (s Streak) On(today Day) int {
	r := s.latest()
	if r.Last >= today {
		return r.Days
	}
	return r.then(today, s.Excused).Days - 1
}
