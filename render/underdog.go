package render

import (
	"slices"
	"strconv"
	"strings"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// Underdog renders a game of beating a squad cheaply: the line-up, what is known, and the controls that build a squad.
func Underdog(language view.Language, u view.Underdog) *discord.Message {
	w := wordsIn(language)
	message := &discord.Message{V2: true, Private: true}
	if len(u.Tries) == 0 || u.Over { // In between, the tries need the picture's room on a phone.
		picture := w.underdogPicture(u)
		message.Files, message.Components = []discord.File{picture}, []discord.Component{discord.GalleryOf(picture)}
	}
	message.Components = append(message.Components, discord.Component{Type: discord.Text, Content: w.underdogText(u)})
	message.Components = append(message.Components, w.underdogControls(u)...)
	return message
}

func (w words) underdogPicture(u view.Underdog) discord.File {
	squad := u.Squad
	if u.Par != nil {
		squad = *u.Par
	}
	pairing := racewars.Pairing{Squads: [2]racewars.Squad{squad, u.Enemy}}
	return discord.File{
		Name: "battle.png", ContentType: "image/png", Data: drawField(pairing, startOf(pairing), lineUpShape),
		Description: w.plain().say("underdog.alt", "Blue", len(squad.Creatures()), "Red", len(u.Enemy.Creatures())),
	}
}

// raceFigures gives each race of one side a line: a follower's hit points, what its blow
// takes from each race of the other side, and the factor by which its leader is stronger.
func (w words) raceFigures(races, against []racewars.Race) (text lines) {
	for _, race := range races {
		leader, follower := leaderAndFollower(race)
		blows := []string{"⚔"}
		for _, other := range against {
			_, target := leaderAndFollower(other)
			blows = append(blows, strconv.Itoa(whole(follower.Damage(target)))+"→"+raceEmoji[other])
		}
		bonus := strconv.FormatFloat(float64(leader.HitPoints())/float64(follower.HitPoints()), 'f', -1, 64)
		life := raceEmoji[race] + " ❤ " + strconv.Itoa(whole(follower.HitPoints()))
		text.add(small(facts(life, strings.Join(blows, " "), w.text(leaderName(race))+" ×"+w.decimal(bonus))))
	}
	return text
}

func leaderAndFollower(race racewars.Race) (leader, follower racewars.Creature) {
	// The budget pays for two of any race.
	pair, _ := racewars.Muster([]racewars.Race{race}, func(racewars.Race) int { return 2 })
	return pair.Creatures()[0], pair.Creatures()[1]
}

func (w words) underdogText(u view.Underdog) string {
	text := lines{
		small(facts(w.say("underdog.title"), w.attemptTitle(u.Attempt))),
		"🔴 " + w.say("underdog.enemy", "Squad", w.recruits(u.Enemy), "Cost", u.Enemy.Cost()),
	}
	if !u.Over {
		enemies := slices.DeleteFunc(racewars.Races(), func(race racewars.Race) bool { return !u.Enemy.Has(race) })
		text.add(w.raceFigures(enemies, u.Allowed)...)
		text.add(w.raceFigures(u.Allowed, enemies)...)
	}
	if len(u.Tries) == 0 && !u.Over {
		text.add(small(w.say("underdog.rules")))
	}
	if u.Attempt != nil && u.Cheapest > 0 && !u.Over {
		text.add(small(w.say("underdog.rules.tie")))
	}
	for _, try := range u.Tries {
		emoji, key := "❌", "underdog.try.lost"
		if try.Won {
			emoji, key = "✅", "underdog.try.won"
		}
		var counts []string
		for _, each := range try.Squad.Investments() {
			counts = append(counts, raceEmoji[each.Race]+strconv.Itoa(try.Squad.Count(each.Race)))
		}
		outcome := w.say(key, "Cost", try.Squad.Cost(), "Standing", try.Standing, "HP", whole(try.Left))
		text.add(small(emoji + " " + facts(strings.Join(counts, " "), outcome)))
	}
	switch {
	case !u.Over:
		text.add("🔵 " + w.say("underdog.building",
			"Cost", u.Squad.Cost(), "Number", len(u.Tries)+1, "Tries", racewars.UnderdogTries))
	case u.Cheapest > 0:
		text.add("🎉 " + w.say("underdog.won", "Cost", u.Cheapest))
	default:
		text.add("🏳️ " + w.say("underdog.lost"))
	}
	if u.Par != nil {
		text.add("⛳ " + w.say("underdog.par", "Cost", u.Par.Cost(), "Squad", w.recruits(*u.Par)))
		text.add(small(w.say("underdog.par.meaning")))
	}
	if u.Over {
		text.add(w.honours(u.Honours, u.Attempt)...)
	}
	return text.join()
}

func (w words) underdogControls(u view.Underdog) (rows []discord.Component) {
	var last []discord.Component
	for i := range u.Tries {
		watch := emojiButton(u.ID.To(view.WatchTry, view.TryArg(i+1)), "▶️", view.Grey, false)
		watch.Label = strconv.Itoa(i + 1)
		last = append(last, watch)
	}
	if u.Over {
		again := view.Button{ID: u.ID.To(view.PlayAgain), Label: "play_again", Style: view.Green}
		rows = append(w.buttonRows([]view.Button{again}), w.waysOn()...)
		if u.Attempt != nil {
			rows = w.buttonRows(u.Attempt.Buttons)
		}
		if len(last) > 0 {
			rows = append(rows, row(last...))
		}
		return rows
	}
	var steps []discord.Component
	for _, race := range u.Allowed {
		rows = append(rows, row(w.countSelect(u, race)))
		steps = append(steps, countButton(u, race, -1, "fewer", "−"), countButton(u, race, 1, "more", "+"))
	}
	send := w.button(u.ID.To(view.SendIn, view.SquadArgs(u.Squad)...), "underdog.send", view.Green)
	send.Disabled = u.Squad.Cost() == 0
	end := w.button(u.ID.To(view.GiveUp), "give_up", view.Grey)
	if u.Cheapest > 0 {
		end = w.button(u.ID.To(view.Stop), "underdog.stop", view.Grey)
	}
	rows = append(rows, row(steps...), row(send, w.button(u.ID.To(view.AskSquad), "underdog.type", view.Grey), end))
	if len(last) > 0 {
		rows = append(rows, row(last...))
	}
	return rows
}

func affords(squad racewars.Squad, race racewars.Race, count int) bool {
	return count >= 0 && squad.Cost()-race.PriceOf(squad.Count(race))+race.PriceOf(count) <= racewars.Budget
}

// countSelect sets a race's count in one go.
func (w words) countSelect(u view.Underdog, race racewars.Race) discord.Component {
	const mostOptions = 25
	have := u.Squad.Count(race)
	counts := discord.Component{
		Type: discord.Select, CustomID: u.ID.To(view.SetCount, race.String()).String(), Feel: discord.Steers,
	}
	first := max(0, have+1-mostOptions)
	for count := first; count < first+mostOptions && affords(u.Squad, race, count); count++ {
		label, price := w.say("race.none."+race.String()), ""
		if count > 0 {
			label, price = w.company(race, count), w.say("race.cost.0", "Cost", race.PriceOf(count))
		}
		counts.Options = append(counts.Options, discord.Option{
			Value: strconv.Itoa(count), Label: label, Description: price, Default: count == have,
			Emoji: discord.Emoji{Name: raceEmoji[race]},
		})
	}
	return counts
}

func countButton(u view.Underdog, race racewars.Race, change int, name, sign string) discord.Component {
	count := u.Squad.Count(race) + change
	id := u.ID.To(view.SetCount, race.String(), strconv.Itoa(max(0, count)), name)
	button := emojiButton(id, raceEmoji[race], view.Grey, !affords(u.Squad, race, count))
	button.Label, button.Feel = sign, discord.Repeats
	return button
}
