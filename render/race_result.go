package render

import (
	"fmt"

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
		text.add(w.say("race.duel.won", "Winner", r.Commanders[winner]))
	}
	if r.Result.Odds != nil {
		chance := view.Chance([2]float64{*r.Result.Odds, 1 - *r.Result.Odds}[winner])
		if chance <= upset {
			text.add("😲 " + w.say("race.upset", "Chance", chance))
		}
	}
	text.add(facts(
		w.say("race.lasted", "Count", len(battle.Rounds)),
		w.say("race.survivors", "Living", living(end[winner]), "All", len(end[winner]))))
	best := bestFighter(battle)
	fighter := sideEmoji[best.Side] + " " + w.roster(r.Pairing).of(best.Fighter)
	text.add("🎖️ " + w.say("race.best", "Fighter", fighter, "Damage", whole(best.damage), "Count", best.kills))
	text.add(w.backers(r)...)
	if r.Unranked != "" { // The challenge has said why.
		text.add(small(w.say("race.duel.unranked")))
	}
	embed := &discordgo.MessageEmbed{
		Title: w.say("race.won", "Squad", w.sideName(r.Pairing, winner)), Description: text.join(), Color: colourGold,
		Footer: &discordgo.MessageEmbedFooter{Text: w.say("race.chart")},
	}
	controls := w.pager(r)
	if r.Result.Odds != nil {
		controls = w.pager(r,
			w.button(r.ID.To(view.Rematch), "race.rematch", view.Green),
			w.button(r.ID.To(view.GetTranscript), "race.transcript", view.Grey),
			w.standButton())
	}
	altText := w.plain().say("race.alt.chart", "Winner", w.plain().squadName(r.Squads[winner]))
	return illustrated(embed, drawChart(battle), altText, controls...)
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
		text.add(small("🎯 " + w.say("race.backed_right", "Users", latestOf(right), "Count", len(right)) + points("+")))
	}
	if len(wrong) > 0 {
		text.add(small("🥀 " + w.say("race.backed_wrong", "Users", latestOf(wrong), "Count", len(wrong)) + points("−")))
	}
	if len(text) > 0 && !r.PicksRank && r.Commanders == nil {
		text.add(small(w.say("unranked.picks")))
	}
	return text
}

func (w words) outdatedPage(r view.Race) *discord.Message {
	embed := &discordgo.MessageEmbed{
		Title: "⚔️ " + w.say("race.title"), Description: w.say("race.outdated"), Color: colourGold,
	}
	if winner := r.Outdated.Winner; winner != nil {
		embed.Title = w.say("race.won", "Squad", w.sideName(r.Pairing, *winner))
	}
	rematch := w.button(r.ID.To(view.Rematch), "race.rematch", view.Green)
	return &discord.Message{Embeds: []*discordgo.MessageEmbed{embed}, Components: w.pager(r, rematch, w.standButton())}
}

type feats struct {
	racewars.Fighter
	damage racewars.HP
	kills  int
}

// bestFighter returns the creature that took the most hit points from its enemies. Overkill does not count.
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
			all[key] = f
			if f.damage > best.damage {
				best = f
			}
		}
	}
	return best
}
