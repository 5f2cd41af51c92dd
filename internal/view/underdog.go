package view

import (
	"errors"
	"strconv"
	"strings"

	"github.com/parlorbot/parlor/games/racewars"
)

// The verbs of the underdog. The controls that page through a try's battle are a battle's, with TryArg last.
const (
	UnderdogOption = "underdog" // also a verb, which needs no game; [<SquadArgs>]
	SetCount       = "count"    // <race>, for its select; <race>:<count>:<more|fewer>
	SendIn         = "send"     // <SquadArgs>
	AskSquad       = "type"     // opens the form
	SendTyped      = "typed"    // the form itself
	Stop           = "stop"
	WatchTry       = "try" // <TryArg>
)

// TryArg names a try, from 1.
func TryArg(number int) string { return WatchTry + strconv.Itoa(number) }

// TryOf returns the try that an id names, or 0.
func TryOf(id ID) int {
	for _, arg := range id.Args {
		if digits, named := strings.CutPrefix(arg, WatchTry); named {
			number, _ := strconv.Atoi(digits)
			return number
		}
	}
	return 0
}

// SquadArgs names a squad in an id, with an argument such as "orc=5" for each of its races.
func SquadArgs(squad racewars.Squad) (args []string) {
	for _, each := range squad.Investments() {
		args = append(args, each.Race.String()+"="+strconv.Itoa(squad.Count(each.Race)))
	}
	return args
}

// SquadOf undoes SquadArgs.
func SquadOf(id ID) (racewars.Squad, error) {
	var investments []racewars.Investment
	for _, arg := range id.Args {
		var race racewars.Race
		name, digits, _ := strings.Cut(arg, "=")
		count, err := strconv.Atoi(digits)
		if err := errors.Join(err, race.UnmarshalText([]byte(name))); err != nil {
			return racewars.Squad{}, err
		}
		investments = append(investments, racewars.Investment{Race: race, Amount: race.PriceOf(count)})
	}
	return racewars.NewSquad("", investments...)
}

// UnderdogButton leads to the user's own game.
func UnderdogButton() Button {
	return Button{ID: ID{"race", NoGame, UnderdogOption, nil}, Label: "underdog.title", Style: Grey}
}

// Underdog is a game of beating a squad cheaply.
type Underdog struct {
	ID           ID
	Enemy, Squad racewars.Squad // Squad is the one being built, and may be empty
	Allowed      []racewars.Race
	Tries        []racewars.Try
	Cheapest     int // the cost of the best win, or 0
	Over         bool
	Par          *racewars.Squad // nil while it may not show
	Honours      Honours
	Attempt      *Attempt
}

// Form asks for a squad to send in.
func (u Underdog) Form() Form {
	return Form{ID: u.ID.To(SendTyped), Title: Say("race.form.title"), Fields: []Field{{
		Name: SquadField, Label: Say("race.form.squad", "Budget", racewars.Budget),
		Help: Say("race.form.squad.help", "Races", RaceNames(u.Allowed), "Race", RaceName(u.Allowed[0])),
	}}}
}
