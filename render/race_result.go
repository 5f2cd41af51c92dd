package render

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// A win at these odds or longer is an upset.
const upset = 0.4

func (w words) resultPage(r view.Race) *discord.Message {
	battle := r.Result.Battle
	winner, end := battle.Winner, battle.Rounds[len(battle.Rounds)-1].After
	var text lines
	if r.Commanders != nil {
		text.add(w.say("race.duel.won", "Winner", r.Commanders[winner], "Loser", r.Commanders[winner.Other()]))
	}
	if odds := r.Result.Odds; odds != nil {
		if chance := view.Chance([2]float64{*odds, 1 - *odds}[winner]); chance <= upset {
			text.add("😲 " + w.say("race.upset", "Chance", chance))
		}
	}
	best := bestFighter(battle)
	text.add(w.say("race.lasted", "Count", len(battle.Rounds)),
		"🎖️ "+w.say("race.best", "Fighter", sideEmoji[best.Side]+" "+w.roster(r.Pairing).of(best.Fighter), "Damage", whole(best.damage), "Count", best.kills))
	text.add(w.backers(r)...)
	if r.Unranked != "" {
		text.add(small(w.say("unranked." + r.Unranked)))
	}
	survivors := w.standingField(r.Pairing, winner, end[winner])
	survivors.Name, survivors.Inline = w.say("race.survivors", "Living", living(end[winner]), "All", len(end[winner])), false
	embed := &discordgo.MessageEmbed{
		Title: w.say("race.won", "Squad", w.sideName(r.Pairing, winner)), Description: text.join(), Color: colourGold,
		Fields: []*discordgo.MessageEmbedField{survivors}, Footer: &discordgo.MessageEmbedFooter{Text: w.say("race.chart")},
	}
	controls := w.pager(r)
	if r.Result.Odds != nil {
		embed.Fields = append(embed.Fields, &discordgo.MessageEmbedField{Name: w.say("race.replay"), Value: w.replayCommand(r.Pairing, r.Result.Seed)})
		controls = w.pager(r, w.button(r.ID.To(view.Rematch), "race.rematch", view.Green), w.button(r.ID.To(view.GetTranscript), "race.transcript", view.Grey))
	}
	return illustrated(embed, drawChart(battle), w.plain().say("race.alt.chart", "Winner", w.plain().squadName(r.Squads[winner])), controls...)
}

func (w words) backers(r view.Race) (text lines) {
	right, wrong := r.Backers[r.Result.Winner], r.Backers[r.Result.Winner.Other()]
	points := func(sign string) string {
		if !r.PicksRank {
			return ""
		}
		return fmt.Sprintf(" **%s%d**", sign, view.Payouts(*r.Result.Odds)[r.Result.Winner])
	}
	if len(right) > 0 {
		text.add("🎯 " + w.say("race.backed_right", "Users", right, "Count", len(right)) + points("+"))
	}
	if len(wrong) > 0 {
		text.add("🥀 " + w.say("race.backed_wrong", "Users", wrong, "Count", len(wrong)) + points("−"))
	}
	if len(text) > 0 && !r.PicksRank {
		text.add(small(w.say("unranked.picks")))
	}
	return text
}

func (w words) replayCommand(pairing racewars.Pairing, seed uint64) string {
	parts := []string{"/race"}
	for side, options := range [2][2]string{{"squad", "name"}, {"enemy", "enemy_name"}} {
		squad := pairing.Squads[side]
		parts = append(parts, options[0]+":"+w.plain().investments(squad.Investments()))
		if squad.Name() != "" {
			parts = append(parts, options[1]+":"+isolated(squad.Name())) // Reading a name drops the isolates.
		}
	}
	parts = append(parts, fmt.Sprint("seed:", seed))
	if pairing.Ghosts {
		parts = append(parts, "ghosts:true")
	}
	line := strings.Join(parts, " ")
	if strings.Contains(line, "`") { // A name would end the code span.
		return markup.ReplaceAllString(line, `\$0`)
	}
	return "`" + line + "`"
}

func (w words) outdatedPage(r view.Race) *discord.Message {
	embed := &discordgo.MessageEmbed{Title: "⚔️ " + w.say("race.title"), Description: w.say("race.outdated"), Color: colourGold}
	if winner := r.Outdated.Winner; winner != nil {
		embed.Title = w.say("race.won", "Squad", w.sideName(r.Pairing, *winner))
	}
	rematch := w.button(r.ID.To(view.Rematch), "race.rematch", view.Green)
	return &discord.Message{Embeds: []*discordgo.MessageEmbed{embed}, Components: w.pager(r, rematch)}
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
