package view

import (
	"time"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/games/stars"
)

// Strike is the verb of a last stand's blow. Its arguments are <blow>:<enemy>, both from 1.
// There, GiveHint has the argument [<blow>], and Review has [<round>].
const Strike = "strike"

// StandButton leads to a last stand for practice.
func StandButton() Button {
	return Button{ID: ID{"race", NoGame, Practise, nil}, Label: "stand.button", Style: Grey}
}

// StandLineUps are both sides of a last stand at one moment, the dead included.
type StandLineUps struct{ Yours, Enemies []racewars.Unit }

// Stand is a last stand.
type Stand struct {
	ID    ID
	Level string
	Tally stars.Tally
	StandLineUps
	// Striker deals the blow with that Number next.
	Striker racewars.Unit
	Number  int
	Doubled []racewars.Blow
	// Losing holds the places of the enemies at which this blow has turned out to be a mistake.
	Losing []int

	// The screen tells the first of these that is set.
	Notice    Text // why a press did nothing
	Mistake   *racewars.Mistake
	Hint      *racewars.Hint
	LastBlows []racewars.Blow

	End     *StandEnd // nil while it runs
	Attempt *Attempt
}

// A StandEnd is how a last stand has ended.
type StandEnd struct {
	Won bool
	// Took is without the penalties.
	Took time.Duration
	// Rounds are a way to win, which begins with the blows that were played.
	Rounds  []StandRound
	Honours Honours
}

// A StandRound is one turn of each side. Its line-ups are those from before its first blow.
type StandRound struct {
	StandLineUps
	Blows []StandBlow
}

// A StandBlow is a blow on the way to win.
type StandBlow struct {
	racewars.Blow
	// Mistakes are those that the player made in its place.
	Mistakes []racewars.Mistake
	// Unplayed says that the game ended before it.
	Unplayed bool
}
