package render

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

var sides = [2]racewars.Side{racewars.First, racewars.Second}

// Race renders one page of a battle.
func Race(language view.Language, r view.Race) *discord.Message {
	message := wordsIn(language).racePage(r)
	message.Private = r.Copy
	return message
}

func (w words) racePage(r view.Race) *discord.Message {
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

// illustrated returns a message of one embed, with a picture below its text.
func illustrated(
	embed *discordgo.MessageEmbed, picture []byte, altText string, controls ...discord.Component,
) *discord.Message {
	file := discord.File{Name: "battle.png", ContentType: "image/png", Description: altText, Data: picture}
	embed.Image = &discordgo.MessageEmbedImage{URL: file.URL()}
	return &discord.Message{Embeds: []*discordgo.MessageEmbed{embed}, Files: []discord.File{file}, Components: controls}
}

// pager returns the row that turns the pages, and one of the other controls, if there are any.
func (w words) pager(r view.Race, others ...discord.Component) []discord.Component {
	atStart, atEnd := r.Page == 0, r.Result != nil || r.Outdated != nil
	previous := r.To(view.PreviousPage, strconv.Itoa(max(0, r.Page-1)))
	rows := []discord.Component{row(
		emojiButton(r.To(view.FirstPage), "⏮️", view.Grey, atStart),
		feeling(discord.Repeats, emojiButton(previous, "◀️", view.Grey, atStart)),
		feeling(discord.Repeats, emojiButton(r.To(view.NextPage, strconv.Itoa(r.Page+1)), "▶️", view.Grey, atEnd)),
		emojiButton(r.To(view.LastPage), "⏭️", view.Grey, atEnd))}
	if r.Stopped {
		others = append(others, w.button(r.ID.To(view.PlayOn), "race.play_on", view.Green))
	}
	if len(others) > 0 {
		rows = append(rows, row(others...))
	}
	return rows
}

// waysOn are for an ending that has room for a row of them.
func (w words) waysOn() []discord.Component {
	return w.buttonRows([]view.Button{view.StandButton(), view.DailiesButton()})
}

func (w words) standButton() discord.Component {
	button := view.StandButton()
	return w.button(button.ID, button.Label, button.Style)
}

func (w words) lineUpPage(r view.Race) *discord.Message {
	l := r.LineUp
	var text lines
	if r.Try == 0 {
		text.add(w.oddsLine(l.Odds))
	}
	if l.Warning.Key != "" {
		text.add(small("⚠️ " + w.text(l.Warning)))
	}
	if r.Ghosts {
		text.add("👻 " + w.say("race.haunted"))
	}
	controls := w.pager(r)
	if !l.Begins.IsZero() && !r.Copy {
		text.add(w.say("race.begins", "Time", l.Begins))
		if r.PicksRank {
			points := view.Payouts(l.Odds)
			text.add(small(w.say("race.picks_pay", "Blue", points[racewars.First], "Red", points[racewars.Second])))
		}
		controls = []discord.Component{row(
			w.button(r.ID.To(view.BackSide, "0"), "race.back.0", view.Blue),
			w.button(r.ID.To(view.BackSide, "1"), "race.back.1", view.Red),
			w.button(r.ID.To(view.Fight), "race.fight", view.Green))}
	}
	embed := &discordgo.MessageEmbed{Description: text.join(), Color: colourParlor}
	if r.Commanders == nil && l.Warning.Key == "" { // Either of these needs the title's room on a phone.
		embed.Title = "⚔️ " + w.say("race.title")
	}
	for _, side := range sides {
		field := w.lineUpField(r.Pairing, side)
		if r.Commanders != nil {
			field.Value += "\n" + small(w.say("race.commander", "User", shortName(r.Commanders[side])))
		}
		if len(r.Backers[side]) > 0 {
			field.Value += "\n" + small(w.say("race.backers", "Users", latestOf(r.Backers[side])))
		}
		embed.Fields = append(embed.Fields, field)
	}
	start := startOf(r.Pairing)
	picture := drawField(r.Pairing, start, lineUpShape)
	return illustrated(embed, picture, w.plain().fieldAltText(r.Pairing, start), controls...)
}

// latestOf names the last of some backers and counts the others, so that a crowd takes no more room than one.
func latestOf(backers []view.User) view.Text {
	last := len(backers) - 1
	if last == 0 {
		return view.Say("race.crowd.one", "User", shortName(backers[last]))
	}
	return view.Say("race.crowd.more", "User", shortName(backers[last]), "Number", last)
}

func startOf(pairing racewars.Pairing) racewars.Round {
	points := [2][]racewars.HP{
		fullStrength(pairing.Squads[racewars.First]), fullStrength(pairing.Squads[racewars.Second]),
	}
	return racewars.Round{Before: points, After: points}
}

func (w words) oddsLine(odds float64) string {
	blue := view.Chance(odds).Percent()
	return w.say("race.odds",
		"Blue", view.Say("percent", "Number", blue), "Red", view.Say("percent", "Number", 100-blue))
}

func (w words) lineUpField(pairing racewars.Pairing, side racewars.Side) *discordgo.MessageEmbedField {
	squad := pairing.Squads[side]
	text := lines{w.say("race.cost."+strconv.Itoa(int(side)), "Cost", squad.Cost())}
	for _, c := range companies(squad, fullStrength(squad)) {
		element := elementEmoji[c.race.Element()] + " " + w.text(elementName(c.race))
		phrases := []string{w.text(leaderName(c.race)), element}
		if c.recruited > 0 {
			phrases = append(phrases, w.followers(c.race, c.recruited))
		}
		text.add(small(raceEmoji[c.race] + " " + facts(phrases...)))
	}
	return &discordgo.MessageEmbedField{Name: w.sideName(pairing, side), Value: text.join(), Inline: true}
}

func (w words) fieldAltText(pairing racewars.Pairing, round racewars.Round) string {
	return w.say("race.alt.field",
		"Blue", w.squadName(pairing.Squads[racewars.First]), "Red", w.squadName(pairing.Squads[racewars.Second]),
		"BlueLeft", living(round.After[racewars.First]), "RedLeft", living(round.After[racewars.Second]))
}
