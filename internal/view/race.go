package view

import "github.com/parlorbot/parlor/games/racewars"

// The verbs of /race. Page 0 is the line-up, page n is round n, and the result follows.
const (
	Fight        = "fight"
	FirstPage    = "first"
	PreviousPage = "previous" // <page to show>
	NextPage     = "next"     // <page to show>
	LastPage     = "last"     // has no number, which would give the battle's length away
)

// Race is one page of a battle.
type Race struct {
	ID ID
	racewars.Pairing
	Begun bool
	Page  int
	// On the page of a round only Round is set, and on the last page only Result.
	Round  *racewars.Round
	Result *RaceResult
}

// RaceResult is a battle's last page.
type RaceResult struct {
	racewars.Battle
	Seed uint64
}

// RaceName returns a race's name in the plural.
func RaceName(race racewars.Race) Text { return Say("race.people." + race.String()) }
