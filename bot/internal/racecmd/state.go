package racecmd

import (
	"maps"
	"slices"
	"time"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/matchup"
)

// state is what is stored of a battle. It is fought again for each page.
type state struct {
	// Pending says that nobody can have seen the result yet.
	Pending bool    `json:"pending,omitempty"`
	Battle  *battle `json:"match,omitempty"` // nil until a challenge is accepted
	// Begins is when the picks close.
	Begins    time.Time             `json:"begins,omitzero"`
	Picks     map[int]racewars.Side `json:"picks,omitempty"` // by seat
	Challenge *challenge            `json:"challenge,omitempty"`
	// Page is the one that the public message shows, and Playing says that the next comes by itself.
	Page    int  `json:"page,omitempty"`
	Playing bool `json:"playing,omitempty"`
}

// A battle is a stored matchup.Matchup.
type battle struct {
	Squads  [2]racewars.Squad `json:"squads"`
	Ghosts  bool              `json:"ghosts,omitempty"`
	Seed    uint64            `json:"seed"`
	Rules   int               `json:"rules"`
	Filled  []racewars.Side   `json:"filled,omitempty"`
	Secret  bool              `json:"secret,omitempty"`
	Smaller string            `json:"smaller,omitempty"`
	Odds    *float64          `json:"odds,omitempty"`
	// Ending is stored so that the winner is still known after a change of the rules, which would alter the battle.
	Ending *ending `json:"outcome,omitempty"`
}

type ending struct {
	Winner racewars.Side `json:"winner"`
	Rounds int           `json:"rounds"`
}

func battleOf(m matchup.Matchup) *battle {
	b := &battle{m.Squads, m.Ghosts, m.Seed, m.Rules, m.Filled, m.Secret, m.Smaller, m.KnownOdds, nil}
	b.Ending = new(b.ending())
	return b
}

func (b *battle) matchup() matchup.Matchup {
	return matchup.Matchup{
		Pairing: racewars.Pairing{Squads: b.Squads, Ghosts: b.Ghosts}, Seed: b.Seed, Rules: b.Rules,
		Filled: b.Filled, Secret: b.Secret, Smaller: b.Smaller, KnownOdds: b.Odds,
	}
}

// fight plays the battle by today's rules.
func (b *battle) fight() racewars.Battle {
	fought, _ := b.matchup().Battle() // Its pairing was checked when it was dealt or loaded.
	return fought
}

func (b *battle) ending() ending {
	if b.Ending != nil {
		return *b.Ending
	}
	fought := b.fight()
	return ending{fought.Winner, len(fought.Rounds)}
}

// resultPage follows the line-up, which is page 0, and the rounds.
func (b *battle) resultPage() int { return b.ending().Rounds + 1 }

// A challenge is a duel's terms. The challenger's squad is set first, and the opponent's when they answer.
type challenge struct {
	Terms     terms     `json:"plan"`
	Lapses    time.Time `json:"lapses"`
	Declined  bool      `json:"declined,omitempty"`
	Withdrawn bool      `json:"withdrawn,omitempty"`
	// InPlace says that the challenge's own message became the battle's.
	InPlace bool `json:"in_place,omitempty"`
	// Link is the address of that message, once somebody has pressed it.
	Link string `json:"link,omitempty"`
	// Rematch is the id of the challenge that was last made from this duel's result.
	Rematch string `json:"rematch,omitempty"`
	// Lopsided says that one of its two squads is the clear favourite.
	Lopsided bool          `json:"lopsided,omitempty"`
	Taken    racewars.Side `json:"taken"`           // by the opponent
	Chose    bool          `json:"chose,omitempty"` // they chose it from two
	// TypedName and TypedSquad are what a refused form held. Try again needs them, and they would not fit its id.
	TypedName  string `json:"typed_name,omitempty"`
	TypedSquad string `json:"typed_squad,omitempty"`
}

// terms are a stored matchup.Plan.
type terms struct {
	Squads [2]*racewars.Squad `json:"squads"`
	Names  [2]string          `json:"names"`
	Ghosts bool               `json:"ghosts,omitempty"`
	Seed   *int64             `json:"seed,omitempty"`
}

func (s *state) Valid() bool {
	if s == nil || s.Challenge != nil && !s.Challenge.valid() {
		return false
	}
	if s.Battle == nil {
		return s.Challenge != nil
	}
	sides := slices.Concat(slices.Collect(maps.Values(s.Picks)), s.Battle.Filled)
	if s.Battle.Ending != nil {
		sides = append(sides, s.Battle.Ending.Winner)
	}
	return s.Battle.matchup().Check() == nil && !slices.ContainsFunc(sides, noSide)
}

func (c *challenge) valid() bool {
	first, second := c.Terms.Squads[racewars.First], c.Terms.Squads[racewars.Second]
	if first == nil || second == nil {
		return !noSide(c.Taken)
	}
	return !noSide(c.Taken) && racewars.Pairing{Squads: [2]racewars.Squad{*first, *second}}.Check() == nil
}

func noSide(side racewars.Side) bool { return side != racewars.First && side != racewars.Second }

func (s *state) begun(now time.Time) bool { return !now.Before(s.Begins) }

// ends returns when the result shows, if nobody turns a page.
func (s *state) ends() time.Time {
	return s.Begins.Add(time.Duration(s.Battle.ending().Rounds) * roundTime)
}

// finished reports whether the public message has reached the result, where it stays.
func (s *state) finished() bool { return s.Page == s.Battle.resultPage() }

// unranked returns why an accepted duel does not rank, as the end of the key unranked.<reason>, or "".
func (c *challenge) unranked() string { return c.unrankedIf(c.Chose) }

func (c *challenge) unrankedIf(opponentChooses bool) string {
	switch {
	case c.Terms.Seed != nil: // The challenger could offer two squads whose weaker one wins.
		return "seeded"
	case !opponentChooses:
		return "own_squads"
	case c.Lopsided:
		return "lopsided"
	}
	return ""
}
