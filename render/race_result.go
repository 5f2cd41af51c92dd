package render

import (
	"github.com/bwmarrin/discordgo"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

func (w words) resultPage(r view.Race) *discord.Message {
	battle := r.Result.Battle
	winner, end := battle.Winner, battle.Rounds[len(battle.Rounds)-1].After
	var text lines
	if r.Commanders != nil {
		text.add(w.say("race.duel.won", "Winner", r.Commanders[winner], "Loser", r.Commanders[winner.Other()]))
	}
	best := bestFighter(battle)
	text.add(w.say("race.lasted", "Count", len(battle.Rounds)),
		"🎖️ "+w.say("race.best", "Fighter", sideEmoji[best.Side]+" "+w.roster(r.Pairing).of(best.Fighter), "Damage", best.damage, "Count", best.kills))
	if right := r.Backers[winner]; len(right) > 0 {
		text.add("🎯 " + w.say("race.backed_right", "Users", right, "Count", len(right)))
	} else if len(r.Backers[winner.Other()]) > 0 {
		text.add("🎯 " + w.say("race.backed_wrong"))
	}
	survivors := w.standingField(r.Pairing, winner, end[winner])
	survivors.Name, survivors.Inline = w.say("race.survivors", "Living", living(end[winner]), "All", len(end[winner])), false
	embed := &discordgo.MessageEmbed{
		Title: w.say("race.won", "Squad", w.sideName(r.Pairing, winner)), Description: text.join(), Color: colourGold,
		Fields: []*discordgo.MessageEmbedField{survivors, {Name: w.say("race.replay"), Value: "`" + r.Result.Replay + "`"}},
		Footer: &discordgo.MessageEmbedFooter{Text: w.say("race.chart")},
	}
	return illustrated(embed, drawChart(battle), w.plain().say("race.alt.chart", "Winner", w.plain().squadName(r.Squads[winner])), pager(r),
		row(w.button(r.ID.To(view.Rematch), "race.rematch", view.Green), w.button(r.ID.To(view.GetTranscript), "race.transcript", view.Grey)))
}

func (w words) outdatedPage(r view.Race) *discord.Message {
	embed := &discordgo.MessageEmbed{Title: "⚔️ " + w.say("race.title"), Description: w.say("race.outdated"), Color: colourGold}
	if winner := r.Outdated.Winner; winner != nil {
		embed.Title = w.say("race.won", "Squad", w.sideName(r.Pairing, *winner))
	}
	rematch := row(w.button(r.ID.To(view.Rematch), "race.rematch", view.Green))
	return &discord.Message{Embeds: []*discordgo.MessageEmbed{embed}, Components: []discord.Component{pager(r), rematch}}
}

type feats struct {
	racewars.Fighter
	damage racewars.HP
	kills  int
}

// bestFighter took the most hit points; what a blow has beyond its target's does not count.
func bestFighter(battle racewars.Battle) (best feats) {
	all := map[[2]int]feats{}
	for _, round := range battle.Rounds {
		for _, a := range round.Attacks {
			if a.ByGhost {
				continue
			}
			key := [2]int{int(a.Attacker.Side), a.Attacker.Place}
			f := feats{a.Attacker, all[key].damage + a.Target.HP - a.Left(), all[key].kills}
			if a.Kills() {
				f.kills++
			}
			if all[key] = f; f.damage > best.damage {
				best = f
			}
		}
	}
	return best
}
