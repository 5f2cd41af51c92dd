package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/view"
)

var medals = map[int]string{1: "🥇", 2: "🥈", 3: "🥉"}

// Leaderboard renders /leaderboard.
func Leaderboard(language view.Language, l view.Leaderboard) *discord.Message {
	w := wordsIn(language)
	text, own := w.ranking(l.Top), l.Caller
	switch {
	case len(text) == 0:
		text.add(w.say("leaderboard.empty"))
	case own.Number == 0:
		text.add(small(w.say("leaderboard.unranked", "User", shortName(own.User))))
	case !slices.ContainsFunc(l.Top, func(line view.RankLine) bool { return line.User == own.User }):
		text.add(facts(w.say("leaderboard.own", "User", shortName(own.User), "Place", own.Number), w.facts(own.Score)))
	}
	text.add(small(strings.TrimSpace(w.text(l.Rule) + " " + w.text(l.Ends))))
	title := facts(w.plain().text(l.Title), w.value(l.Period))
	return &discord.Message{
		Embeds:     []*discordgo.MessageEmbed{{Title: title, Description: text.join(), Color: colourGold}},
		Components: w.leaderboardControls(l),
	}
}

func (w words) leaderboardControls(l view.Leaderboard) []discord.Component {
	// The last argument only tells the two rows' ids apart.
	button := func(category, span, label, row string, shown bool) discord.Component {
		button := w.button(l.ID.To(view.ChooseSpan, category, span, row), label, view.Grey)
		button.Disabled = shown
		if shown {
			button.Style = int(view.Blue)
		}
		return button
	}
	today, season := l.Span == view.Today, l.Category == score.PointsCategory && l.Span != view.Today
	rows := []discord.Component{row(
		button(score.PointsCategory, view.Today, "period.today", "front", today),
		button(score.PointsCategory, view.Season, "leaderboard.season", "front", season),
		button(score.DuelsCategory, view.AllTime, "leaderboard.duels", "front", l.Category == score.DuelsCategory),
	)}
	var spans []discord.Component
	for _, span := range l.Spans {
		if span != l.Span {
			spans = append(spans, button(l.Category, span, "period."+span, "span", false))
		}
	}
	if len(spans) > 0 {
		rows = append(rows, row(spans...))
	}
	if len(l.Records) > 0 {
		id := l.ID.To(view.ChooseCategory, view.AllTime, l.Category, l.Span, string(w.language))
		rows = append(rows, row(discord.Component{
			Type: discord.Select, CustomID: id.String(), Placeholder: w.say("leaderboard.records"),
			Options: w.options(l.Records, l.Category),
		}))
	}
	if len(l.Top) == 0 {
		rows = append(rows, w.buttonRows(waysOnto(l))...)
	}
	return rows
}

// waysOnto is what an empty list offers. The menu of records has no empty ones.
func waysOnto(l view.Leaderboard) []view.Button {
	switch {
	case l.Category == score.DuelsCategory:
		return []view.Button{view.ChallengeButton()}
	case l.Category == score.PointsCategory && l.Span != view.LastSeason:
		return []view.Button{view.DailiesButton()}
	}
	return nil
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
	if h.Unranked != "" {
		text.add(small(w.say("unranked." + h.Unranked)))
	}
	if h.WinsNeeded > 0 {
		text.add(small(w.say("wins_needed", "Count", h.WinsNeeded)))
	}
	if attempt != nil {
		for _, note := range attempt.Notes {
			text.add(w.text(note))
		}
	}
	return text
}

func (w words) ranking(ranked []view.RankLine) (text lines) {
	for _, line := range ranked {
		text.add(rankSign(line) + " " + facts(w.value(shortName(line.User)), w.facts(line.Score)))
	}
	return text
}

func rankSign(line view.RankLine) string {
	medal, won := medals[line.Number]
	if !won || line.Unsolved {
		return fmt.Sprintf("`%2d`", line.Number)
	}
	return medal
}
