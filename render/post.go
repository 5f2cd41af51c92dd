package render

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// unplayed takes the place of three stars. A long dash is about as wide as a star, so the columns stay straight.
const unplayed = "———"

// DailyPost renders a server's. It pings its role, and nobody else.
func DailyPost(language view.Language, p view.DailyPost) *discord.Message {
	w := wordsIn(language)
	var buttons []view.Button
	for _, puzzle := range p.Puzzles {
		buttons = append(buttons, view.DailyButton(puzzle.Command, puzzle.Title))
	}
	// On the day of a champion, the news leaves a phone less room for the list.
	const listedBelowChampion = 16
	if len(p.Champions) > 0 && len(p.Players) > listedBelowChampion {
		p.Players, p.Others = p.Players[:listedBelowChampion], p.Others+len(p.Players)-listedBelowChampion
	}
	text := append(w.postNews(p), w.postPlayers(p)...)
	title := "📅 " + facts(w.say("post.title"), w.value(p.Day))
	message := &discord.Message{
		Embeds:     []*discordgo.MessageEmbed{{Title: title, Description: text.join(), Color: colourParlor}},
		Components: w.buttonRows(buttons), PingRole: string(p.Role),
	}
	if p.Role != "" {
		message.Content = w.value(p.Role)
	}
	return message
}

// firstOf names one or two who share first place, and counts more.
func (w words) firstOf(ranking []view.RankLine) string {
	names := []any{shortName(ranking[0].User)}
	if len(ranking) == 2 {
		names = append(names, shortName(ranking[1].User))
	} else if len(ranking) > 2 {
		names = append(names, view.Say("others", "Count", len(ranking)-1))
	}
	return list(w, names)
}

func (w words) postNews(p view.DailyPost) (text lines) {
	if len(p.Champions) > 0 {
		text.add("👑 " + w.say("post.champion", "Users", w.firstOf(p.Champions),
			"Season", p.Day.Season().Before(), "Stars", p.Champions[0].Score[0]))
	}
	if len(p.Winners) > 0 {
		text.add("🏆 " + w.say("post.winner", "Users", w.firstOf(p.Winners), "Stars", p.Winners[0].Score[0]))
	}
	var leaders []string
	for _, leader := range p.Leaders {
		parts := []string{rankSign(leader), w.value(shortName(leader.User)), w.text(leader.Score[0])}
		leaders = append(leaders, strings.Join(parts, "\u00a0")) // A line may break only between two leaders.
	}
	if len(leaders) > 0 {
		text.add(small(w.say("post.season", "Leaders", strings.Join(leaders, " "))))
	}
	return text
}

// postPlayers puts the stars before each name, so that they stand in columns in the order of the buttons below.
func (w words) postPlayers(p view.DailyPost) (text lines) {
	if len(p.Players) == 0 {
		text.add(w.say("post.empty"), small(w.say("daily.rules", "Time", p.Next)))
	}
	for _, player := range p.Players {
		var columns []string
		for _, stars := range player.Stars {
			if stars == nil {
				columns = append(columns, unplayed)
			} else {
				columns = append(columns, view.Stars(*stars))
			}
		}
		text.add(small(strings.Join(columns, " ") + " " + w.value(shortName(player.User))))
	}
	var footer []string
	if p.Others > 0 {
		footer = append(footer, w.say("post.others", "Count", p.Others))
	}
	if p.Streak > 1 {
		footer = append(footer, "🔥 "+w.say("streak.days", "Count", p.Streak))
	}
	if len(footer) > 0 {
		text.add(small(facts(footer...)))
	}
	return text
}
