package render

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// Stats renders /stats.
func Stats(language view.Language, stats view.Stats) *discord.Message {
	w := wordsIn(language)
	intro := "stats.server"
	if stats.InDM {
		intro = "stats.dm"
	}
	embed := &discordgo.MessageEmbed{Title: "📊 " + w.say("stats.title"), Description: w.say(intro, "User", stats.User), Color: colourParlor}
	if len(stats.Boards) == 0 {
		embed.Description += "\n" + w.say("stats.none")
	}
	for _, board := range stats.Boards {
		var text lines
		for _, line := range board.Lines {
			text.add(w.facts(line))
		}
		embed.Fields = append(embed.Fields, &discordgo.MessageEmbedField{Name: w.say("board." + board.Board), Value: text.join()})
	}
	return &discord.Message{Embeds: []*discordgo.MessageEmbed{embed}, Components: w.buttonRows(stats.Buttons), Private: true}
}

var medals = map[int]string{1: "🥇", 2: "🥈", 3: "🥉"}

// Leaderboard renders /leaderboard.
func Leaderboard(language view.Language, board view.Leaderboard) *discord.Message {
	w := wordsIn(language)
	var text lines
	for _, place := range board.Top {
		rank, won := medals[place.Number]
		if !won {
			rank = fmt.Sprintf("`%2d`", place.Number)
		}
		text.add(rank + " " + facts(w.value(place.User), w.facts(place.Score)))
	}
	if len(text) == 0 {
		text.add(w.say("leaderboard.empty"))
	} else if own := board.Caller; own.Number == 0 {
		text.add("", w.say("leaderboard.unranked", "User", own.User))
	} else {
		text.add("", facts(w.say("leaderboard.own", "User", own.User, "Place", own.Number), w.facts(own.Score)))
	}
	var choices []view.Choice
	for _, name := range board.Boards {
		choices = append(choices, view.Choice{Value: name, Label: view.Say("board." + name)})
	}
	return &discord.Message{
		Embeds: []*discordgo.MessageEmbed{{
			Title: w.say("board." + board.Board), Description: text.join(), Color: colourGold,
			Footer: &discordgo.MessageEmbedFooter{Text: w.say("board." + board.Board + ".rule")},
		}},
		Components: []discord.Component{row(discord.Component{Type: discord.Select, CustomID: board.ID.String(), Options: w.options(choices, board.Board)})},
	}
}

func (w words) facts(texts []view.Text) string {
	phrases := make([]string, len(texts))
	for i, text := range texts {
		phrases[i] = w.text(text)
	}
	return facts(phrases...)
}

func (w words) honours(h view.Honours, streakKey string) (text lines) {
	if h.ServerRecord {
		text.add("🏆 " + w.say("record.server"))
	} else if h.PersonalRecord {
		text.add("🏅 " + w.say("record.personal"))
	}
	if h.Streak > 1 {
		text.add("🔥 " + w.say(streakKey, "Count", h.Streak))
	}
	if h.Unranked != "" {
		text.add(small(w.say("unranked." + h.Unranked)))
	}
	if h.WinsNeeded > 0 {
		text.add(small(w.say("wins_needed", "Count", h.WinsNeeded)))
	}
	return text
}
