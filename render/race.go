package render

import (
	"math"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

var sides = [2]racewars.Side{racewars.First, racewars.Second}

// Race renders one page of a battle.
func Race(language view.Language, r view.Race) *discord.Message {
	w := wordsIn(language)
	switch {
	case r.Round != nil:
		return w.roundPage(r)
	case r.Result != nil:
		return w.resultPage(r)
	case r.Outdated != nil:
		return w.outdatedPage(r)
	}
	return w.lineUpPage(r)
}

// illustrated puts the picture last: a chat keeps a growing message's foot in view.
func illustrated(embed *discordgo.MessageEmbed, picture []byte, altText string, controls ...discord.Component) *discord.Message {
	file := discord.File{Name: "battle.png", ContentType: "image/png", Description: altText, Data: picture}
	embed.Image = &discordgo.MessageEmbedImage{URL: file.URL()}
	return &discord.Message{Embeds: []*discordgo.MessageEmbed{embed}, Files: []discord.File{file}, Components: controls}
}

func pager(r view.Race) discord.Component {
	atStart, atEnd := r.Page == 0, r.Result != nil || r.Outdated != nil
	return row(
		emojiButton(r.ID.To(view.FirstPage), "⏮️", view.Grey, atStart),
		emojiButton(r.ID.To(view.PreviousPage, strconv.Itoa(max(0, r.Page-1))), "◀️", view.Grey, atStart),
		emojiButton(r.ID.To(view.NextPage, strconv.Itoa(r.Page+1)), "▶️", view.Grey, atEnd),
		emojiButton(r.ID.To(view.LastPage), "⏭️", view.Grey, atEnd))
}

func (w words) lineUpPage(r view.Race) *discord.Message {
	l := r.LineUp
	text := lines{oddsBar(l.Odds), w.oddsLine(l.Odds)}
	if l.Warning.Key != "" {
		text.add("⚠️ " + w.text(l.Warning))
	}
	if r.Ghosts {
		text.add("👻 " + w.say("race.haunted"))
	}
	controls := pager(r)
	if !l.Begins.IsZero() {
		text.add("", w.say("race.begins", "Time", l.Begins, "Starter", l.Starter))
		if l.PicksRank {
			text.add(small(w.say("race.picks_rank")))
		}
		controls = row(
			w.button(r.ID.To(view.BackSide, "0"), "race.back.0", view.Blue), w.button(r.ID.To(view.BackSide, "1"), "race.back.1", view.Red),
			w.button(r.ID.To(view.Fight), "race.fight", view.Green))
	}
	embed := &discordgo.MessageEmbed{Title: "⚔️ " + w.say("race.title"), Description: text.join(), Color: colourParlor}
	for _, side := range sides {
		field := w.lineUpField(r.Pairing, side)
		if r.Commanders != nil {
			field.Value += "\n" + w.say("race.commander", "User", r.Commanders[side])
		}
		if len(r.Backers[side]) > 0 {
			field.Value += "\n" + w.say("race.backers", "Users", r.Backers[side])
		}
		embed.Fields = append(embed.Fields, field)
	}
	start := startOf(r.Pairing)
	return illustrated(embed, drawField(r.Pairing, start), w.plain().fieldAltText(r.Pairing, start), controls)
}

func startOf(pairing racewars.Pairing) racewars.Round {
	points := [2][]racewars.HP{fullStrength(pairing.Squads[racewars.First]), fullStrength(pairing.Squads[racewars.Second])}
	return racewars.Round{Before: points, After: points}
}

func oddsBar(odds float64) string {
	blue := int(math.Round(odds * 10))
	return strings.Repeat("🟦", blue) + strings.Repeat("🟥", 10-blue)
}

func (w words) oddsLine(odds float64) string {
	blue := percent(view.Chance(odds))
	return w.say("race.odds", "Blue", view.Say("percent", "Number", blue), "Red", view.Say("percent", "Number", 100-blue))
}

func (w words) lineUpField(pairing racewars.Pairing, side racewars.Side) *discordgo.MessageEmbedField {
	squad := pairing.Squads[side]
	text := lines{w.say("race.cost."+strconv.Itoa(int(side)), "Cost", squad.Cost())}
	for _, c := range companies(squad, fullStrength(squad)) {
		text.add("🌟 " + facts(w.text(leaderName(c.race)), elementEmoji[c.race.Element()]+" "+w.text(elementName(c.race))))
		if c.recruited > 0 {
			text.add(raceEmoji[c.race] + " " + w.say("race.count."+c.race.String(), "Count", c.recruited))
		}
	}
	return &discordgo.MessageEmbedField{Name: w.sideName(pairing, side), Value: text.join(), Inline: true}
}

func (w words) fieldAltText(pairing racewars.Pairing, round racewars.Round) string {
	return w.say("race.alt.field", "Blue", w.squadName(pairing.Squads[racewars.First]), "Red", w.squadName(pairing.Squads[racewars.Second]),
		"BlueLeft", living(round.After[racewars.First]), "RedLeft", living(round.After[racewars.Second]))
}

// Challenge renders a duel that waits for its opponent, and pings them.
func Challenge(language view.Language, c view.Challenge) *discord.Message {
	w := wordsIn(language)
	if c.Declined {
		return &discord.Message{Content: "🕊️ " + w.say("race.declined", "Opponent", c.Opponent, "Challenger", c.Challenger)}
	}
	embed := &discordgo.MessageEmbed{Title: "⚔️ " + w.say("race.duel"), Color: colourParlor}
	text := lines{w.say("race.challenge.own", "Challenger", c.Challenger, "Taken", view.RaceNames(c.Taken), "Free", view.RaceNames(c.Free), "Budget", racewars.Budget)}
	controls := []discord.Component{w.button(c.ID.To(view.Accept), "race.accept", view.Green)}
	if c.Both != nil {
		text = lines{w.say("race.challenge.choose", "Challenger", c.Challenger)}
		embed.Fields = []*discordgo.MessageEmbedField{w.lineUpField(*c.Both, racewars.First), w.lineUpField(*c.Both, racewars.Second)}
		controls = []discord.Component{w.button(c.ID.To(view.TakeSide, "0"), "race.take.0", view.Blue), w.button(c.ID.To(view.TakeSide, "1"), "race.take.1", view.Red)}
	}
	if c.Ghosts {
		text.add("👻 " + w.say("race.haunted"))
	}
	if c.Seeded {
		text.add("⚠️ " + w.say("race.challenge.seeded", "Challenger", c.Challenger))
	}
	text.add(small(w.say("race.challenge.lapses", "Time", c.Lapses)))
	embed.Description = text.join()
	return &discord.Message{
		Content: w.say("race.challenge", "Opponent", c.Opponent, "Challenger", c.Challenger), Ping: string(c.Opponent),
		Embeds:     []*discordgo.MessageEmbed{embed},
		Components: []discord.Component{row(append(controls, w.button(c.ID.To(view.Decline), "race.decline", view.Grey))...)},
	}
}
