package render

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// Help renders /help, with the buttons and the topics of some commands.
func Help(language view.Language, commands []view.Command) *discord.Message {
	return HelpPage(language, view.Help{Commands: commands})
}

// HelpPage renders /help, or one of its topics.
func HelpPage(language view.Language, h view.Help) *discord.Message {
	w := wordsIn(language)
	embed := &discordgo.MessageEmbed{
		Title: w.say("help.heading"), Description: w.say("help.intro"), Color: colourParlor,
	}
	if h.PrivacyPolicy != "" {
		embed.Description += "\n" + small(w.say("help.privacy", "Link", h.PrivacyPolicy))
	}
	var contests, games []view.Button
	var topics []view.Topic
	for _, command := range h.Commands {
		contests, games = append(contests, command.Contests...), append(games, command.Offers...)
		topics = append(topics, command.Topics...)
	}
	rows := slices.Concat(w.buttonRows(contests), w.buttonRows(games))
	if h.SetUp {
		rows = append(rows, w.buttonRows([]view.Button{view.SetUpButton()})...)
	}
	id := view.ID{Command: view.HelpCommand, Game: view.NoGame, Verb: view.ChooseTopic}
	menu := discord.Component{Type: discord.Select, CustomID: id.String(), Placeholder: w.say("help.menu")}
	for _, topic := range topics {
		title := w.plain().say("help." + topic.Name)
		menu.Options = append(menu.Options, discord.Option{
			Value: topic.Name, Label: title, Default: topic.Name == h.Topic,
		})
		if topic.Name == h.Topic {
			embed.Title, embed.Description = title, w.say("help."+topic.Name+".text")
			if h.InChat && topic.InChat {
				embed.Description += "\n" + w.say("guess.chat")
			}
			back := view.Button{ID: id.To(view.ChooseTopic, "start"), Label: "stats.back", Style: view.Grey}
			rows = w.buttonRows(append(slices.Clone(topic.Buttons), back))
		}
	}
	if len(menu.Options) > 0 {
		rows = append(rows, row(menu))
	}
	return &discord.Message{Embeds: []*discordgo.MessageEmbed{embed}, Components: rows, Private: true}
}
