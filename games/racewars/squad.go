package racewars

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// Budget is the most that a squad may invest, in dollars.
const Budget = 2000

// Reasons to refuse a squad.
var (
	ErrEmptySquad  = errors.New("racewars: a squad needs an investment")
	ErrOverBudget  = errors.New("racewars: a squad may invest 2000 $ at most")
	ErrUnknownRace = errors.New("racewars: there is no such race")
)

// A TooLittleError refuses an investment that does not pay for its race's leader.
type TooLittleError struct{ Investment }

func (e TooLittleError) Error() string {
	return fmt.Sprintf("racewars: %d $ recruits no %s; the leader costs %d $", e.Amount, e.Race, e.Race.LeaderPrice())
}

// A SharedRaceError refuses two squads that both have a race.
type SharedRaceError struct{ Race Race }

func (e SharedRaceError) Error() string {
	return fmt.Sprintf("racewars: both squads have the race %s", e.Race)
}

// An Investment is dollars spent on one race.
type Investment struct {
	Race   Race `json:"race"`
	Amount int  `json:"amount"`
}

// A Squad is a name and the creatures that its investments recruited.
type Squad struct {
	name        string
	investments []Investment
	creatures   []Creature
}

// NewSquad recruits a squad. Investments in one race add up, and the line-up
// follows the order in which the races are first named.
func NewSquad(name string, investments ...Investment) (Squad, error) {
	if len(investments) == 0 {
		return Squad{}, ErrEmptySquad
	}
	squad := Squad{name: name}
	for _, investment := range investments {
		if !investment.Race.known() {
			return Squad{}, ErrUnknownRace
		}
		if investment.Amount < 0 {
			return Squad{}, TooLittleError{investment}
		}
		if investment.Amount > Budget-squad.Cost() {
			return Squad{}, ErrOverBudget
		}
		if earlier := squad.indexOf(investment.Race); earlier >= 0 {
			squad.investments[earlier].Amount += investment.Amount
		} else {
			squad.investments = append(squad.investments, investment)
		}
	}
	for _, investment := range squad.investments {
		recruits := recruit(investment.Race, investment.Amount)
		if len(recruits) == 0 {
			return Squad{}, TooLittleError{investment}
		}
		squad.creatures = append(squad.creatures, recruits...)
	}
	return squad, nil
}

// Name returns the name that the squad was given.
func (s Squad) Name() string { return s.name }

// Investments returns one investment for each race, in line-up order.
func (s Squad) Investments() []Investment { return slices.Clone(s.investments) }

// Creatures returns the line-up. An index into it is a creature's place.
func (s Squad) Creatures() []Creature { return slices.Clone(s.creatures) }

// Has reports whether the squad invested in a race.
func (s Squad) Has(race Race) bool { return s.indexOf(race) >= 0 }

// Cost returns the dollars invested.
func (s Squad) Cost() int {
	cost := 0
	for _, investment := range s.investments {
		cost += investment.Amount
	}
	return cost
}

func (s Squad) indexOf(race Race) int {
	return slices.IndexFunc(s.investments, func(i Investment) bool { return i.Race == race })
}

type savedSquad struct {
	Name        string       `json:"name,omitempty"`
	Investments []Investment `json:"investments"`
}

// MarshalJSON saves the name and the investments.
func (s Squad) MarshalJSON() ([]byte, error) { return json.Marshal(savedSquad{s.name, s.investments}) }

// UnmarshalJSON recruits the squad again, and refuses what NewSquad refuses.
func (s *Squad) UnmarshalJSON(data []byte) (err error) {
	var saved savedSquad
	if err = json.Unmarshal(data, &saved); err != nil {
		return err
	}
	*s, err = NewSquad(saved.Name, saved.Investments...)
	return err
}

// Count returns the squad's creatures of a race, with their leader.
func (s Squad) Count(race Race) int {
	return len(slices.DeleteFunc(s.Creatures(), func(c Creature) bool { return c.race != race }))
}

// PriceOf returns what so many creatures of the race cost, the first of them being its leader.
func (r Race) PriceOf(count int) int {
	if count <= 0 {
		return 0
	}
	return r.LeaderPrice() + (min(count, Budget)-1)*r.Price()
}

// Muster recruits a squad without a name by the count of each race, and invests no more than that takes.
func Muster(races []Race, count func(Race) int) (Squad, error) {
	var investments []Investment
	for _, race := range races {
		if count(race) > 0 {
			investments = append(investments, Investment{race, race.PriceOf(count(race))})
		}
	}
	return NewSquad("", investments...)
}
