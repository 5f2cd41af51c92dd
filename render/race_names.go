package render

import (
	"slices"
	"strconv"
	"strings"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

var (
	sideEmoji    = [2]string{"🔵", "🔴"}
	raceEmoji    = view.RaceEmoji
	elementEmoji = map[racewars.Element]string{
		racewars.Earth: "⛰️", racewars.Water: "💧", racewars.Fire: "🔥", racewars.Air: "💨",
	}
)

// squadName gives a squad without a name one that fits its races.
func (w words) squadName(squad racewars.Squad) string {
	if squad.Name() != "" {
		return w.typed(squad.Name())
	}
	var races []string
	for _, race := range racewars.Races() {
		if squad.Has(race) {
			races = append(races, race.String())
		}
	}
	return w.say("race.name." + strings.Join(races, "_"))
}

func (w words) sideName(pairing racewars.Pairing, side racewars.Side) string {
	return sideEmoji[side] + " " + w.squadName(pairing.Squads[side])
}

func leaderName(race racewars.Race) view.Text { return view.Say("race.leader." + race.String()) }

func elementName(race racewars.Race) view.Text {
	return view.Say("race.element." + string(race.Element()))
}

func followerName(race racewars.Race) view.Text { return view.Say("race.follower." + race.String()) }

// A roster names each creature of a pairing, by side and place. Followers are numbered within their race.
type roster [2][]string

func (w words) roster(pairing racewars.Pairing) (names roster) {
	for side, squad := range pairing.Squads {
		var follower string
		var leaderPlace int
		for place, creature := range squad.Creatures() {
			if creature.IsLeader() {
				follower, leaderPlace = w.text(followerName(creature.Race())), place
				names[side] = append(names[side], w.text(leaderName(creature.Race())))
			} else {
				names[side] = append(names[side], follower+"\u00a0"+strconv.Itoa(place-leaderPlace))
			}
		}
	}
	return names
}

func (r roster) of(f racewars.Fighter) string { return r[f.Side][f.Place] }

// A company is one race of a squad at one moment.
type company struct {
	race              racewars.Race
	leader            racewars.HP
	recruited, living int         // followers
	strength          racewars.HP // theirs, together
}

func companies(squad racewars.Squad, points []racewars.HP) (all []company) {
	for place, creature := range squad.Creatures() {
		if creature.IsLeader() {
			all = append(all, company{race: creature.Race(), leader: points[place]})
			continue
		}
		c := &all[len(all)-1]
		c.recruited, c.strength = c.recruited+1, c.strength+points[place]
		if points[place] > 0 {
			c.living++
		}
	}
	return all
}

func fullStrength(squad racewars.Squad) (points []racewars.HP) {
	for _, creature := range squad.Creatures() {
		points = append(points, creature.HitPoints())
	}
	return points
}

// whole rounds hit points for a page. It never shows the living at 0.
func whole(hp racewars.HP) int {
	const thousandths = 1000
	if hp == 0 {
		return 0
	}
	return max(1, int(hp+thousandths/2)/thousandths)
}

func living(points []racewars.HP) int {
	return len(slices.DeleteFunc(slices.Clone(points), func(hp racewars.HP) bool { return hp == 0 }))
}

// investments writes a squad as it can be typed.
func (w words) investments(investments []racewars.Investment) string {
	var parts []string
	for _, each := range investments {
		parts = append(parts, w.text(view.RaceName(each.Race))+" "+strconv.Itoa(each.Amount))
	}
	return strings.Join(parts, ", ")
}

// recruits words who a squad is, such as "Lich + 12 undead, Farseer".
func (w words) recruits(squad racewars.Squad) string {
	var parts []string
	for _, each := range squad.Investments() {
		parts = append(parts, w.company(each.Race, squad.Count(each.Race)))
	}
	return strings.Join(parts, ", ")
}

func (w words) company(race racewars.Race, count int) string {
	if count == 1 {
		return w.text(leaderName(race))
	}
	return w.text(leaderName(race)) + " + " + w.followers(race, count-1)
}

func (w words) followers(race racewars.Race, count int) string {
	return w.say("race.count."+race.String(), "Count", count)
}

// SquadSuggestions renders what each squad's money buys, and what is left of the budget.
func SquadSuggestions(language view.Language, squads []racewars.Squad) (choices []discord.OptionChoice) {
	w := wordsIn(language).plain()
	for _, squad := range squads {
		typed := w.investments(squad.Investments())
		name := typed + " → " + facts(w.say("race.left", "Amount", racewars.Budget-squad.Cost()), w.recruits(squad))
		choices = append(choices, discord.OptionChoice{Name: name, Value: typed})
	}
	return choices
}
