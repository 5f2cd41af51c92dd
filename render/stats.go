package render

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// Stats renders /stats: a card, and the same figures and more in text.
func Stats(language view.Language, s view.Stats) *discord.Message {
	w := wordsIn(language)
	message := StatsCard(language, s)
	const mostFields = 25
	var details []*discordgo.MessageEmbedField
	for _, category := range s.Categories {
		var text lines
		for _, line := range category.Lines {
			text.add(w.facts(line))
		}
		details = append(details, &discordgo.MessageEmbedField{Name: w.text(category.Title), Value: text.join()})
	}
	// The card comes last, where a phone shows it.
	for fields := range slices.Chunk(details, mostFields) {
		message.Embeds = slices.Insert(message.Embeds, len(message.Embeds)-1,
			&discordgo.MessageEmbed{Description: w.say("stats.details", "User", s.User), Fields: fields, Color: colourParlor})
	}
	message.Components, message.Private = w.buttonRows(s.Buttons), true
	return message
}

// StatsCard renders the part of /stats that is for showing around.
func StatsCard(language view.Language, s view.Stats) *discord.Message {
	w := wordsIn(language)
	text := lines{w.say("stats.server", "User", s.User)}
	if s.InDM {
		text = lines{w.say("stats.dm", "User", s.User)}
	}
	if s.Blocked {
		text.add("🚫 " + w.say("stats.blocked"))
	}
	if len(s.Trophies) > 0 {
		text.add("🏆 " + w.say("stats.trophies", "Seasons", s.Trophies))
	}
	if s.Season.Number > 0 {
		text.add("⭐ " + facts(w.say("stats.season", "Place", s.Season.Number), w.facts(s.Season.Score)))
	}
	for _, daily := range s.Dailies {
		solved := len(slices.DeleteFunc(slices.Collect(maps.Values(daily.Days)), func(solved bool) bool { return !solved }))
		if len(daily.Days) > 0 {
			text.add(small(facts(w.text(daily.Title), "🔥 "+strconv.Itoa(daily.Streak), w.say("stats.calendar", "Solved", solved, "Tried", len(daily.Days)))))
		}
	}
	for _, trend := range s.Trends {
		line := facts(w.text(trend.Title), w.text(trend.Best))
		if len(trend.Recent) > 1 {
			line = facts(line, w.say("stats.trend."+direction(trend.Recent)))
		}
		text.add(small(line))
	}
	message, embed := &discord.Message{}, &discordgo.MessageEmbed{Title: "📊 " + w.say("stats.title"), Color: colourGold}
	var card []byte
	if len(s.Categories) == 0 {
		text.add(w.say("stats.none"))
	} else {
		card = w.plain().drawCard(s)
	}
	embed.Description = text.join()
	addEmbed(message, embed, card, w.say("stats.alt"))
	return message
}

// direction compares the later half of some scores with the earlier. Lower is better.
func direction(scores []int64) string {
	var change int64
	for i := range len(scores) / 2 {
		change += scores[len(scores)-1-i] - scores[i]
	}
	return []string{"better", "level", "worse"}[1+cmp.Compare(change, 0)]
}
