package render

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// roundPage fits a phone. It takes two embeds, because an embed's picture stands below its text.
func (w words) roundPage(r view.Race) *discord.Message {
	title := w.say("race.round", "Number", r.Page)
	if r.Playing {
		title = facts(title, w.say("race.live"))
	}
	text := w.story(r.Pairing, *r.Round)
	for _, side := range sides {
		text.add(w.strength(r.Pairing, side, r.Round.After[side]))
	}
	details := w.button(r.To(view.GetDetails, strconv.Itoa(r.Page)), "race.details", view.Grey)
	details.Feel = discord.Repeats
	message := illustrated(&discordgo.MessageEmbed{Title: title, Color: colourParlor},
		drawField(r.Pairing, *r.Round, roundShape), w.plain().fieldAltText(r.Pairing, *r.Round), w.pager(r, details)...)
	message.Embeds = append(message.Embeds, &discordgo.MessageEmbed{Description: text.join(), Color: colourParlor})
	return message
}

// Attacks renders all of a round, in private.
func Attacks(language view.Language, r view.Race) *discord.Message {
	w := wordsIn(language)
	text := w.attacks(r.Pairing, r.Round.Attacks, w.roster(r.Pairing))
	embed := &discordgo.MessageEmbed{
		Title: w.say("race.round", "Number", r.Page), Description: strings.TrimSpace(text.join()), Color: colourParlor,
	}
	for _, side := range sides {
		embed.Fields = append(embed.Fields, w.standingField(r.Pairing, side, r.Round.After[side]))
	}
	return &discord.Message{Embeds: []*discordgo.MessageEmbed{embed}, Private: true}
}

// hardestBlow returns the first of the round's strongest attacks. It reports false for a line-up.
func hardestBlow(round racewars.Round) (racewars.Attack, bool) {
	if len(round.Attacks) == 0 {
		return racewars.Attack{}, false
	}
	byDamage := func(a, b racewars.Attack) int { return cmp.Compare(a.Damage, b.Damage) }
	return slices.MaxFunc(round.Attacks, byDamage), true
}

// story has a line each for the hardest blow, the leaders who fell, the ghosts and the losses.
func (w words) story(pairing racewars.Pairing, round racewars.Round) (text lines) {
	names := w.roster(pairing)
	blow, _ := hardestBlow(round)
	emoji, key := "💥", "race.story.hits"
	if blow.Attacker.Beats(blow.Target.Creature) {
		emoji, key = elementEmoji[blow.Attacker.Race().Element()], "race.story.double"
	}
	text.add(emoji + " " + w.say(key,
		"Attacker", names.of(blow.Attacker), "Target", names.of(blow.Target), "Damage", whole(blow.Damage)))
	var leaders []view.Text
	var ghosts int
	var fallen [2]int
	for _, a := range round.Attacks {
		if a.ByGhost {
			ghosts++
		}
		if a.Kills() {
			fallen[a.Target.Side]++
		}
		if a.Kills() && a.Target.IsLeader() {
			leaders = append(leaders, leaderName(a.Target.Race()))
		}
	}
	if len(leaders) > 0 {
		text.add("💀 " + w.say("race.story.leaders_fall", "Leaders", leaders, "Count", len(leaders)))
	}
	if ghosts > 0 {
		text.add("👻 " + w.say("race.story.ghosts", "Count", ghosts))
	}
	if fallen == [2]int{} {
		return append(text, "🛡️ "+w.say("race.story.no_deaths"))
	}
	losses := w.say("race.story.losses", "Blue", fallen[racewars.First], "Red", fallen[racewars.Second])
	return append(text, "⚰️ "+losses)
}

func (w words) strength(pairing racewars.Pairing, side racewars.Side, points []racewars.HP) string {
	var total racewars.HP
	for _, hp := range points {
		total += hp
	}
	count := fmt.Sprintf("**%d**/%d", living(points), len(points))
	return facts(w.sideName(pairing, side), count, w.say("race.hp", "HP", whole(total)))
}

func (w words) attacker(a racewars.Attack, names roster) string {
	if a.ByGhost {
		return w.say("race.ghost")
	}
	return names.of(a.Attacker)
}

// attacks gives each one short line: in the transcript's layout, a round's 47 would overflow an embed.
func (w words) attacks(pairing racewars.Pairing, attacks []racewars.Attack, names roster) (text lines) {
	for i, a := range attacks {
		newTurn := i == 0 || a.ByGhost != attacks[i-1].ByGhost || a.Attacker.Side != attacks[i-1].Attacker.Side
		if newTurn && a.ByGhost {
			text.add("", "**👻 "+w.say("race.turn.ghosts")+"**")
		} else if newTurn {
			text.add("", "**"+w.say("race.turn", "Squad", w.sideName(pairing, a.Attacker.Side))+"**")
		}
		blow := fmt.Sprintf("%s → %s −%s", w.attacker(a, names), names.of(a.Target), w.value(a.Damage))
		if a.Kills() {
			text.add("**" + blow + "** 💀")
		} else {
			text.add(fmt.Sprintf("%s (%s)", blow, w.value(a.Left())))
		}
	}
	return text
}

func (w words) standingField(
	pairing racewars.Pairing, side racewars.Side, points []racewars.HP,
) *discordgo.MessageEmbedField {
	var text lines
	for _, c := range companies(pairing.Squads[side], points) {
		if c.leader > 0 {
			text.add("🌟 " + facts(w.text(leaderName(c.race)), w.say("race.hp", "HP", c.leader)))
		} else {
			text.add("💀 ~~" + w.text(leaderName(c.race)) + "~~")
		}
		if c.living > 0 {
			text.add(raceEmoji[c.race] + " " + facts(w.followers(c.race, c.living), w.say("race.hp", "HP", c.strength)))
		} else if c.recruited > 0 {
			text.add("💀 ~~" + w.followers(c.race, c.recruited) + "~~")
		}
	}
	return &discordgo.MessageEmbedField{Name: w.sideName(pairing, side), Value: text.join(), Inline: true}
}
