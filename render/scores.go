package render

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

var medals = map[int]string{1: "🥇", 2: "🥈", 3: "🥉"}

// Leaderboard renders /leaderboard.
func Leaderboard(language view.Language, board view.Leaderboard) *discord.Message {
	w := wordsIn(language)
	text := w.places(board.Top)
	if len(text) == 0 {
		text.add(w.say("leaderboard.empty"))
	} else if own := board.Caller; own.Number == 0 {
		text.add("", w.say("leaderboard.unranked", "User", own.User))
	} else {
		text.add("", facts(w.say("leaderboard.own", "User", own.User, "Place", own.Number), w.facts(own.Score)))
	}
	var spans []discord.Component
	for _, span := range board.Spans {
		button := w.button(board.ID.To(view.ChooseSpan, board.Board.Value, span), "period."+span, view.Grey)
		button.Disabled = span == board.Span
		spans = append(spans, button)
	}
	boards := discord.Component{Type: discord.Select, CustomID: board.ID.To(view.ChooseBoard, board.Span).String(), Options: w.options(board.Boards, board.Board.Value)}
	return &discord.Message{
		Embeds: []*discordgo.MessageEmbed{{
			Author: &discordgo.MessageEmbedAuthor{Name: w.value(board.Period)}, Title: w.text(board.Board.Label),
			Description: text.join(), Color: colourGold, Footer: &discordgo.MessageEmbedFooter{Text: w.text(board.Rule)},
		}},
		Components: []discord.Component{row(boards), row(spans...)},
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
