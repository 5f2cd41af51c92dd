package view

import (
	"time"

	"github.com/parlorbot/parlor/games/racewars"
)

// The verbs of /race. Page 0 is the line-up, page n is round n, and the result follows.
const (
	BackSide      = "back" // <0|1>
	Fight         = "fight"
	FirstPage     = "first"
	PreviousPage  = "previous" // <page to show>
	NextPage      = "next"     // <page to show>
	LastPage      = "last"     // has no number, which would give the battle's length away
	PlayOn        = "resume"
	Watch         = "watch"   // a private copy
	GetDetails    = "details" // <page>
	GetTranscript = "transcript"
	Rematch       = "rematch"

	Accept      = "accept" // opens the opponent's form
	Muster      = "muster" // opens the challenger's form
	SubmitSquad = "squad"  // <0|1>; either form itself
	TakeSide    = "take"   // <0|1>
	Decline     = "decline"
	Withdraw    = "withdraw"
)

// The names of the options that are also a form's fields.
const (
	SquadField = "squad"
	NameField  = "name"
)

// Race is one page of a battle. It has exactly one of LineUp, Round, Result and Outdated.
type Race struct {
	ID ID
	racewars.Pairing
	Page int
	Try  int // of the underdog, if that is what it is
	// Commanders is set in a duel.
	Commanders *[2]User
	Unranked   string // why a duel is, as the end of the key unranked.<reason>
	Backers    [2][]User
	PicksRank  bool
	Playing    bool // the next page comes by itself
	Stopped    bool // it can be set playing again
	Copy       bool // only one person sees it

	LineUp   *LineUp
	Round    *racewars.Round
	Result   *RaceResult
	Outdated *OutdatedBattle
}

// An OutdatedBattle was fought by other rules than today's, so its rounds cannot be shown.
type OutdatedBattle struct {
	Winner *racewars.Side // nil if that was not stored
}

// A LineUp is a battle's first page.
type LineUp struct {
	Odds    float64 // of the first squad; those of a try do not show
	Warning Text
	Begins  time.Time // zero once it has
}

// A RaceResult is a battle's last page.
type RaceResult struct {
	racewars.Battle
	Odds *float64 // of the first squad; nil for an underdog's try, which keeps them and its seed secret
}

// A Challenge is a duel that waits for its opponent.
type Challenge struct {
	ID                   ID
	Challenger, Opponent User
	// Both is set if the opponent chooses between two squads. Otherwise they see
	// only the races of the challenger's, and bring their own.
	Both        *racewars.Pairing
	Taken, Free []racewars.Race
	Ghosts      bool
	Unranked    string // the end of the key unranked.<reason>
	Lapses      time.Time
	Closed      Closing // "" while it is open
	Link        string  // the address of its message, or "" if that is not known
}

// A Closing is how a challenge ended.
type Closing string

// The closings.
const (
	Accepted  Closing = "accepted"
	Declined  Closing = "declined"
	Withdrawn Closing = "withdrawn"
	Lapsed    Closing = "lapsed"
)

// Payouts returns the points that backing each side wins, which are those that backing the other loses.
func Payouts(odds float64) [2]int {
	first := Chance(odds).Percent()
	return [2]int{100 - first, first}
}

// RaceEmoji stand for the races on screens, and so in what is typed back.
var RaceEmoji = map[racewars.Race]string{
	racewars.Orc: "👹", racewars.Undead: "🧟", racewars.Human: "💂", racewars.NightElf: "🧝",
}

// RaceName returns a race's name in the plural.
func RaceName(race racewars.Race) Text { return Say("race.people." + race.String()) }

// RaceNames returns RaceName of each.
func RaceNames(races []racewars.Race) (names []Text) {
	for _, race := range races {
		names = append(names, RaceName(race))
	}
	return names
}

// To returns the id of a control that pages through this battle.
func (r Race) To(verb string, args ...string) ID {
	if r.Try > 0 {
		args = append(args, TryArg(r.Try))
	}
	return r.ID.To(verb, args...)
}
