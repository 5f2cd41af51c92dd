package render

import (
	"fmt"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/view"
)

// attemptTitle returns "" for a game that is no attempt.
func (w words) attemptTitle(a *view.Attempt) string {
	switch {
	case a == nil:
		return ""
	case a.Day != 0:
		return w.value(a.Day)
	}
	return w.say("race.round", "Number", a.Number)
}

// afterAttempt says what comes next, once an attempt is over.
func (w words) afterAttempt(a *view.Attempt) lines {
	switch {
	case !a.IsSealed():
		return nil
	case a.Day == 0:
		return lines{small(w.say("match.sealed"))}
	case a.Repeated:
		return lines{"⏳ " + w.say("daily.refuse.used", "Time", a.Closes)}
	}
	return lines{small(w.say("daily.sealed", "Time", a.Closes))}
}

func attemptButtons(game view.ID, a *view.Attempt) []view.Button {
	if a.Day == 0 {
		return nil
	}
	return []view.Button{{ID: game.To(view.Share), Label: "share", Style: view.Green}, view.DailiesButton()}
}

// Dailies renders /daily.
func Dailies(language view.Language, d view.Dailies) *discord.Message {
	w := wordsIn(language)
	embed := &discordgo.MessageEmbed{
		Title: "📅 " + facts(w.say("daily.title"), w.value(d.Day)), Description: w.say("daily.next", "Time", (d.Day + 1).Start()), Color: colourParlor,
	}
	id := view.DailiesButton().ID
	var today, yesterday []view.Button
	for _, p := range d.Puzzles {
		play, state := view.DailyButton(p.Command, p.Title), w.say("daily.state.open")
		switch {
		case p.Outcome.Key != "":
			play.Style, state = view.Grey, map[bool]string{true: "✅ ", false: "❌ "}[p.Solved]+w.text(p.Outcome)
		case p.Begun:
			play.Style, state = view.Green, "⏳ "+w.say("daily.state.begun")
		}
		if p.Streak > 0 {
			state = facts(state, "🔥 "+w.say("streak.days", "Count", p.Streak))
		}
		text := append(lines{state}, w.places(p.Top)...)
		embed.Fields, today = append(embed.Fields, &discordgo.MessageEmbedField{Name: w.text(p.Title), Value: text.join()}), append(today, play)
		if p.Unfinished {
			goOn := id.To(view.GoOn, p.Command, strconv.Itoa(int(d.Day-1)))
			yesterday = append(yesterday, view.Button{ID: goOn, Title: view.Say("daily.finish", "Title", p.Title), Style: view.Green})
		}
	}
	if len(yesterday) > 0 {
		embed.Footer = &discordgo.MessageEmbedFooter{Text: w.say("daily.unfinished")}
	}
	if d.Solutions {
		yesterday = append(yesterday, view.Button{ID: id.To(view.ShowSolutions), Label: "daily.solutions", Style: view.Grey})
	}
	return &discord.Message{Embeds: []*discordgo.MessageEmbed{embed}, Components: append(w.buttonRows(today), w.buttonRows(yesterday)...), Private: true}
}

// Solutions renders a day's, in private. Its buttons show those that are held back.
func Solutions(language view.Language, day score.Day, solutions []view.Solution, heldBack []view.Button) *discord.Message {
	w := wordsIn(language)
	message := &discord.Message{Content: "**" + facts(w.say("daily.solutions"), w.value(day)) + "**", Components: w.buttonRows(heldBack), Private: true}
	if len(heldBack) > 0 {
		message.Content += "\n" + w.say("daily.held_back")
	}
	for _, solution := range solutions {
		embed := &discordgo.MessageEmbed{Title: w.text(solution.Title), Description: w.text(solution.Text), Color: colourGold}
		addEmbed(message, embed, solution.Picture, w.plain().text(solution.Text))
	}
	return message
}

// addEmbed takes a nil picture for none.
func addEmbed(message *discord.Message, embed *discordgo.MessageEmbed, picture []byte, altText string) {
	if picture != nil {
		file := discord.File{Name: fmt.Sprint("picture", len(message.Files), ".png"), ContentType: "image/png", Description: altText, Data: picture}
		message.Files, embed.Image = append(message.Files, file), &discordgo.MessageEmbedImage{URL: file.URL()}
	}
	message.Embeds = append(message.Embeds, embed)
}

// SharedAttempt tells a channel how a daily went, and nothing of its solution.
func SharedAttempt(language view.Language, a view.SharedAttempt) *discord.Message {
	w := wordsIn(language)
	key := "daily.shared.lost"
	if a.Solved {
		key = "daily.shared.won"
	}
	text := lines{small(facts(w.text(a.Title), w.value(a.Day))), w.say(key, "User", a.User, "Outcome", a.Outcome)}
	if a.Streak > 0 {
		text[1] = facts(text[1], "🔥 "+w.say("streak.days", "Count", a.Streak))
	}
	text.add(a.Summary...)
	return &discord.Message{Content: text.join(), Components: w.buttonRows([]view.Button{view.DailyButton(a.Command, view.Say("daily.play"))})}
}

// DailyShare tells a channel how a daily board went, and nothing of the board.
//
// Deprecated: Use SharedAttempt, which serves every daily.
func DailyShare(language view.Language, m view.Mines) *discord.Message {
	shared := view.SharedAttempt{
		Command: m.ID.Command, Title: view.Say("mines.contest"), Outcome: view.Say("contest.unsolved"),
		User: m.Players[0].User, Solved: m.Win != nil, Streak: m.Honours.Streak,
	}
	if m.Attempt != nil {
		shared.Day = m.Attempt.Day
	}
	if m.Win != nil {
		shared.Outcome = view.Say("mines.score", "Time", m.Win.Took)
	}
	return SharedAttempt(language, shared)
}
