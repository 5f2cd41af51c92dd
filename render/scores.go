package render

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

var medals = map[int]string{1: "🥇", 2: "🥈", 3: "🥉"}

// Leaderboard renders /leaderboard.
func Leaderboard(language view.Language, list view.Leaderboard) *discord.Message {
	w := wordsIn(language)
	text := w.places(list.Top)
	if len(text) == 0 {
		text.add(w.say("leaderboard.empty"))
	} else if own := list.Caller; own.Number == 0 {
		text.add("", w.say("leaderboard.unranked", "User", own.User))
	} else {
		text.add("", facts(w.say("leaderboard.own", "User", own.User, "Place", own.Number), w.facts(own.Score)))
	}
	var spans []discord.Component
	for _, span := range list.Spans {
		button := w.button(list.ID.To(view.ChooseSpan, list.Category.Value, span), "period."+span, view.Grey)
		button.Disabled = span == list.Span
		spans = append(spans, button)
	}
	categories := discord.Component{Type: discord.Select, CustomID: list.ID.To(view.ChooseCategory, list.Span).String(), Options: w.options(list.Categories, list.Category.Value)}
	return &discord.Message{
		Embeds: []*discordgo.MessageEmbed{{
			Author: &discordgo.MessageEmbedAuthor{Name: w.value(list.Period)}, Title: w.text(list.Category.Label),
			Description: text.join(), Color: colourGold, Footer: &discordgo.MessageEmbedFooter{Text: w.text(list.Rule)},
		}},
		Components: []discord.Component{row(categories), row(spans...)},
	}
}

func (w words) facts(texts []view.Text) string {
	phrases := make([]string, len(texts))
	for i, text := range texts {
		phrases[i] = w.text(text)
	}
	return facts(phrases...)
}

func (w words) honours(h view.Honours, attempt *view.Attempt) (text lines) {
	streakKey := "streak.wins"
	if attempt != nil {
		streakKey = "streak.days"
	}
	if h.ServerRecord {
		text.add("🏆 " + w.say("record.server"))
	} else if h.PersonalRecord {
		text.add("🏅 " + w.say("record.personal"))
	}
	if h.Streak > 1 {
		text.add("🔥 " + w.say(streakKey, "Count", h.Streak))
	}
	if h.EndedStreak > 0 {
		text.add("🧯 " + w.say("streak.ended", "Count", h.EndedStreak))
	}
	if h.Unranked != "" {
		text.add(small(w.say("unranked." + h.Unranked)))
	}
	if h.WinsNeeded > 0 {
		text.add(small(w.say("wins_needed", "Count", h.WinsNeeded)))
	}
	return append(text, w.afterAttempt(attempt)...)
}

func (w words) places(places []view.RankLine) (text lines) {
	for _, place := range places {
		rank, won := medals[place.Number]
		if !won || place.Unsolved {
			rank = fmt.Sprintf("`%2d`", place.Number)
		}
		text.add(rank + " " + facts(w.value(place.User), w.facts(place.Score)))
	}
	return text
}
