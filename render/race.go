package render

import (
	"fmt"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// Race renders one page of a battle.
func Race(language view.Language, r view.Race) *discord.Message {
	w := wordsIn(language)
	embed := &discordgo.MessageEmbed{Color: colourParlor}
	switch {
	case r.Result != nil:
		embed.Title, embed.Color = w.say("race.won", "Squad", w.sideName(r.Pairing, r.Result.Winner)), colourGold
		embed.Fields = w.squadFields(r.Pairing, r.Result.Rounds[len(r.Result.Rounds)-1].After)
	case r.Round != nil:
		embed.Title, embed.Description = w.say("race.round", "Number", r.Page), w.attacks(r.Pairing, r.Round.Attacks)
		embed.Fields = w.squadFields(r.Pairing, r.Round.After)
	default:
		embed.Title = w.say("race.title")
		embed.Fields = w.squadFields(r.Pairing, [2][]racewars.HP{fullStrength(r.Squads[0]), fullStrength(r.Squads[1])})
	}
	controls := pager(r)
	if !r.Begun {
		controls = row(w.button(r.ID.To(view.Fight), "race.fight", view.Green))
	}
	return &discord.Message{Embeds: []*discordgo.MessageEmbed{embed}, Components: []discord.Component{controls}}
}

func pager(r view.Race) discord.Component {
	atStart, atEnd := r.Page == 0, r.Result != nil
	return row(
		emojiButton(r.ID.To(view.FirstPage), "⏮️", view.Grey, atStart),
		emojiButton(r.ID.To(view.PreviousPage, strconv.Itoa(max(0, r.Page-1))), "◀️", view.Grey, atStart),
		emojiButton(r.ID.To(view.NextPage, strconv.Itoa(r.Page+1)), "▶️", view.Grey, atEnd),
		emojiButton(r.ID.To(view.LastPage), "⏭️", view.Grey, atEnd))
}

// attacks gives each one short line: in the transcript's layout, a round's 47 would overflow an embed.
func (w words) attacks(pairing racewars.Pairing, attacks []racewars.Attack) string {
	var text lines
	names := w.roster(pairing)
	for i, a := range attacks {
		attacker := names.of(a.Attacker)
		newTurn := i == 0 || a.ByGhost != attacks[i-1].ByGhost || a.Attacker.Side != attacks[i-1].Attacker.Side
		if a.ByGhost {
			attacker = w.say("race.ghost")
		}
		if newTurn && a.ByGhost {
			text.add("", "**👻 "+w.say("race.turn.ghosts")+"**")
		} else if newTurn {
			text.add("", "**"+w.say("race.turn", "Squad", w.sideName(pairing, a.Attacker.Side))+"**")
		}
		if blow := fmt.Sprintf("%s → %s −%s", attacker, names.of(a.Target), a.Damage); a.Kills() {
			text.add("**" + blow + "** 💀")
		} else {
			text.add(fmt.Sprintf("%s (%s)", blow, a.Left()))
		}
	}
	return text.join()
}

func (w words) squadFields(pairing racewars.Pairing, points [2][]racewars.HP) (fields []*discordgo.MessageEmbedField) {
	for side, squad := range pairing.Squads {
		var text lines
		for _, c := range companies(squad, points[side]) {
			if c.leader > 0 {
				text.add("🌟 " + facts(w.text(leaderName(c.race)), w.say("race.hp", "HP", c.leader)))
			} else {
				text.add("💀 ~~" + w.text(leaderName(c.race)) + "~~")
			}
			if c.living > 0 {
				text.add(raceEmoji[c.race] + " " + facts(w.say("race.count."+c.race.String(), "Count", c.living), w.say("race.hp", "HP", c.strength)))
			} else if c.recruited > 0 {
				text.add("💀 ~~" + w.say("race.count."+c.race.String(), "Count", c.recruited) + "~~")
			}
		}
		fields = append(fields, &discordgo.MessageEmbedField{Name: w.sideName(pairing, racewars.Side(side)), Value: text.join(), Inline: true})
	}
	return fields
}
