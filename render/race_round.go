package render

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

func (w words) roundPage(r view.Race) *discord.Message {
	names, title := w.roster(r.Pairing), w.say("race.round", "Number", r.Page)
	text := append(w.story(r.Pairing, *r.Round, names), w.attacks(r.Pairing, r.Round.Attacks, names)...)
	footer := title
	if r.Playing {
		footer = facts(title, w.say("race.live"))
	}
	embed := &discordgo.MessageEmbed{Title: title, Description: text.join(), Color: colourParlor, Footer: &discordgo.MessageEmbedFooter{Text: footer}}
	for _, side := range sides {
		embed.Fields = append(embed.Fields, w.standingField(r.Pairing, side, r.Round.After[side]))
	}
	return illustrated(embed, drawField(r.Pairing, *r.Round), w.plain().fieldAltText(r.Pairing, *r.Round), pager(r))
}

// story tells what the leaders did and suffered, and who lost how many.
func (w words) story(pairing racewars.Pairing, round racewars.Round, names roster) (text lines) {
	ghosts := 0
	for _, a := range round.Attacks {
		args := view.Args{"Attacker": w.attacker(a, names), "Target": names.of(a.Target), "Damage": a.Damage}
		tell := func(emoji, key string) { text.add(emoji + " " + w.text(view.Text{Key: key, Args: args})) }
		switch {
		case a.ByGhost:
			ghosts++
		case a.Attacker.Beats(a.Target.Creature):
			args["Element"], args["Beaten"] = elementName(a.Attacker.Race()), elementName(a.Target.Race())
			tell(elementEmoji[a.Attacker.Race().Element()], "race.story.double")
		case a.Attacker.IsLeader() && a.Kills() && !a.Target.IsLeader():
			tell("🌟", "race.story.slays")
		case a.Attacker.IsLeader():
			tell("🌟", "race.story.hits")
		}
		if a.Kills() && a.Target.IsLeader() {
			tell("💀", "race.story.leader_falls")
		}
	}
	if ghosts > 0 {
		text.add("👻 " + w.say("race.story.ghosts", "Count", ghosts))
	}
	deaths := 0
	for _, side := range sides {
		fallen := living(round.Before[side]) - living(round.After[side])
		if deaths += fallen; fallen > 0 {
			text.add(sideEmoji[side] + " " + w.say("race.story.losses", "Squad", w.squadName(pairing.Squads[side]), "Number", fallen))
		}
	}
	if deaths == 0 {
		text.add("🛡️ " + w.say("race.story.no_deaths"))
	}
	return text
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
		if blow := fmt.Sprintf("%s → %s −%s", w.attacker(a, names), names.of(a.Target), a.Damage); a.Kills() {
			text.add("**" + blow + "** 💀")
		} else {
			text.add(fmt.Sprintf("%s (%s)", blow, a.Left()))
		}
	}
	return text
}

func (w words) standingField(pairing racewars.Pairing, side racewars.Side, points []racewars.HP) *discordgo.MessageEmbedField {
	var text lines
	for _, c := range companies(pairing.Squads[side], points) {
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
	return &discordgo.MessageEmbedField{Name: w.sideName(pairing, side), Value: text.join(), Inline: true}
}
