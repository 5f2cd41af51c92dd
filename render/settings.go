package render

import (
	"github.com/bwmarrin/discordgo"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// Settings renders /settings.
func Settings(language view.Language, s view.Settings) *discord.Message {
	w := wordsIn(language)
	var text lines
	clearing := discord.Component{Type: discord.Select, CustomID: s.ID.To(view.ClearSetting).String(), Placeholder: w.say("settings.clear")}
	for _, line := range s.Lines {
		text.add("`" + line.Name + "` " + w.text(line.Value))
		if line.Set {
			clearing.Options = append(clearing.Options, discord.Option{Value: line.Name, Label: line.Name})
		}
	}
	status := w.text(s.Status)
	if !s.Next.IsZero() {
		status = w.say("settings.next", "Time", s.Next)
	}
	text.add("", status)
	for _, note := range s.Notes {
		text.add(small(w.text(note)))
	}
	post := w.button(s.ID.To(view.PostNow), "settings.post", view.Blue)
	post.Disabled = !s.CanPost
	message := &discord.Message{
		Embeds:     []*discordgo.MessageEmbed{{Title: "⚙️ " + w.say("settings.title"), Description: text.join(), Color: colourParlor}},
		Components: []discord.Component{row(post)}, Private: true,
	}
	if len(clearing.Options) > 0 {
		message.Components = append(message.Components, row(clearing))
	}
	return message
}

// DailyPost renders a server's. It pings its role, and nobody else.
func DailyPost(language view.Language, p view.DailyPost) *discord.Message {
	w := wordsIn(language)
	message := &discord.Message{PingRole: string(p.Role)}
	if p.Role != "" {
		message.Content = w.value(p.Role)
	}
	if len(p.Champions) > 0 {
		var names []view.User
		for _, champion := range p.Champions {
			names = append(names, champion.User)
		}
		crown := w.say("post.champion", "Users", names, "Count", len(names), "Season", p.Crowned, "Points", p.Champions[0].Score[0])
		addEmbed(message, &discordgo.MessageEmbed{Description: "👑 " + crown, Color: colourGold}, nil, "")
	}
	embed := &discordgo.MessageEmbed{Title: "📅 " + w.say("post.title"), Color: colourParlor}
	text := lines{w.say("post.next", "Time", (p.Day + 2).Start())}
	if p.Streak > 1 {
		text.add("🔥 " + w.say("post.streak", "Count", p.Streak))
	}
	embed.Description = text.join()
	addList := func(name string, places []view.RankLine) {
		if text := w.places(places); len(text) > 0 {
			embed.Fields = append(embed.Fields, &discordgo.MessageEmbedField{Name: name, Value: text.join()})
		}
	}
	var buttons []view.Button
	for _, podium := range p.Podiums {
		addList(facts(w.text(podium.Title), w.value(p.Day)), podium.Top)
		buttons = append(buttons, view.DailyButton(podium.Command, podium.Title))
	}
	addList("⭐ "+w.value(p.Season), p.Leaders)
	embed.Footer = &discordgo.MessageEmbedFooter{Text: w.say("post.play")}
	addEmbed(message, embed, nil, "")
	message.Components = w.buttonRows(buttons)
	return message
}
