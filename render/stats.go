package render

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// categoriesAPage keeps a page of /stats within a phone's screen.
const categoriesAPage = 4

// Stats renders /stats: the card, or one of the pages after it.
func Stats(language view.Language, s view.Stats) *discord.Message {
	w := wordsIn(language)
	pages := slices.Collect(slices.Chunk(s.Categories, categoriesAPage))
	if s.Page < 1 || s.Page > len(pages) {
		message := StatsCard(language, s)
		message.Components, message.Private = w.buttonRows(s.Buttons), true
		return message
	}
	heading := w.say("stats.details", "User", s.User, "Number", s.Page, "Pages", len(pages))
	embed := &discordgo.MessageEmbed{Description: heading, Color: colourParlor}
	for _, category := range pages[s.Page-1] {
		var text lines
		for _, line := range category.Lines {
			text.add(w.facts(line))
		}
		field := &discordgo.MessageEmbedField{Name: w.text(category.Title), Value: strings.TrimSpace(text.join())}
		embed.Fields = append(embed.Fields, field)
	}
	turn := func(emoji string, page int) discord.Component {
		id := s.ID.To(view.ShowStats, strconv.Itoa(page))
		return emojiButton(id, emoji, view.Grey, page < 1 || page > len(pages))
	}
	back := w.button(s.ID.To(view.ShowStats), "stats.back", view.Grey)
	controls := row(back)
	if len(pages) > 1 {
		controls = row(turn("◀️", s.Page-1), turn("▶️", s.Page+1), back)
	}
	return &discord.Message{
		Embeds: []*discordgo.MessageEmbed{embed}, Components: []discord.Component{controls}, Private: true,
	}
}

// StatsCard renders the part of /stats that is for showing around: a picture, and its figures in text.
func StatsCard(language view.Language, s view.Stats) *discord.Message {
	w := wordsIn(language)
	text := lines{"📊 **" + w.value(shortName(s.User)) + "**"}
	if s.Blocked {
		text.add("🚫 " + w.say("stats.blocked"))
	}
	text.add(w.statsEverywhere(s)...)
	text.add(w.statsHere(s)...)
	if !s.HasFigures() {
		text.add(w.say("stats.none"))
	}
	message, card := &discord.Message{}, w.plain().drawCard(s)
	addEmbed(message, &discordgo.MessageEmbed{Description: text.join(), Color: colourGold}, card, w.plain().cardAlt(s))
	return message
}

// cardAlt has the trends in words, for which the text has no room on a phone.
func (w words) cardAlt(s view.Stats) string {
	text := lines{w.say("stats.alt")}
	for _, trend := range s.Trends {
		line := facts(w.text(trend.Title), w.text(trend.Best))
		if len(trend.Recent) > 1 {
			line = facts(line, w.say("stats.trend."+direction(trend.Recent)))
		}
		text.add(strings.ReplaceAll(line, "**", ""))
	}
	return text.join()
}

func (w words) statsEverywhere(s view.Stats) (text lines) {
	if s.BestStreak > 0 {
		text.add(facts(w.streak(s.Streak), w.say("stats.longest", "Count", s.BestStreak)))
	}
	var solved, tried int
	for _, daily := range s.Dailies {
		tried += len(daily.Stars)
		for _, stars := range daily.Stars {
			solved += min(stars, 1)
		}
	}
	if tried > 0 {
		text.add(w.say("stats.calendar", "Solved", solved, "Tried", tried))
	}
	return headed(w.say("stats.everywhere"), text)
}

func (w words) statsHere(s view.Stats) (text lines) {
	if len(s.Trophies) > 0 {
		latest := s.Trophies[len(s.Trophies)-1]
		text.add("🏆 " + w.say("stats.trophies", "Count", len(s.Trophies), "Season", latest))
	}
	if s.Season.Number > 0 {
		text.add(facts(w.say("stats.season", "Place", s.Season.Number), w.text(s.Season.Score[0])))
	}
	var games int
	for _, category := range s.Categories {
		games += category.Games
	}
	if games > 0 && len(text) == 0 {
		text.add(w.say("stats.games", "Count", games))
	}
	if s.InDM {
		return headed(w.say("stats.dm"), text)
	}
	return headed(w.say("stats.here"), text)
}

// headed leaves out the heading of nothing.
func headed(heading string, text lines) lines {
	if len(text) == 0 {
		return nil
	}
	return append(lines{small(heading)}, text...)
}

// direction compares the later half of some scores with the earlier. Lower is better.
func direction(scores []int64) string {
	var change int64
	for i := range len(scores) / 2 {
		change += scores[len(scores)-1-i] - scores[i]
	}
	return []string{"better", "level", "worse"}[1+cmp.Compare(change, 0)]
}
