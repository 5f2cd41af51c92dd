package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

func (w words) lobby(message *discord.Message, m view.Match) (buttons []view.Button) {
	var titles []string
	for _, title := range m.Titles {
		if !slices.Contains(titles, w.text(title)) {
			titles = append(titles, w.text(title))
		}
	}
	text := lines{
		w.say("match.rounds", "Count", len(m.Titles), "Games", strings.Join(titles, ", ")),
		facts(w.say("level."+m.Level), w.say("match.round_time", "Seconds", int(m.RoundTime.Seconds()))),
	}
	if m.Challenge {
		message.Content = w.say("match.between", "Opponent", m.Opponent, "Challenger", m.Host)
	}
	switch {
	case m.Superseded:
	case m.Ending != "":
		text = lines{w.say("match.ended." + m.Ending)}
		buttons = []view.Button{view.MatchButton(), view.DailiesButton()}
	case m.Challenge:
		message.Content = w.say("match.challenge", "Opponent", m.Opponent, "Challenger", m.Host)
		message.Ping = string(m.Opponent)
		text.add(small(w.say("match.rules")))
		buttons = []view.Button{
			matchButton(m, view.Join, "match.accept", view.Green),
			matchButton(m, view.Decline, "match.decline", view.Grey),
			matchButton(m, view.EndMatch, "match.end", view.Grey),
		}
	default:
		joined := w.say("match.joined", "Number", len(m.Players), "Users", w.few(m.Players, namesShown))
		text.add(small(w.say("match.rules")), joined)
		buttons = w.openLobby(message, &text, m)
	}
	title := "🏁 " + w.say("match.title")
	addEmbed(message, &discordgo.MessageEmbed{Title: title, Description: text.join(), Color: colourParlor}, nil, "")
	return buttons
}

func (w words) openLobby(message *discord.Message, text *lines, m view.Match) []view.Button {
	buttons := []view.Button{
		matchButton(m, view.Join, "match.join", view.Blue), matchButton(m, view.Leave, "match.leave", view.Grey),
	}
	end := matchButton(m, view.EndMatch, "match.end", view.Grey)
	switch {
	case !m.At.IsZero():
		text.add("🕒 " + w.say("match.planned", "Date", fmt.Sprintf("<t:%d:F>", m.At.Unix()), "Time", m.At))
		return append(buttons, end)
	case m.Announced:
		text.add(w.say("match.announced"))
	default:
		text.add(w.say("match.host", "User", m.Host))
	}
	if m.Ping {
		w.pingPlayers(message, m.Players)
	}
	return append(buttons, matchButton(m, view.Start, "match.start", view.Green), end)
}

// pingPlayers mentions as many as Discord notifies, and as fit a message's text.
func (w words) pingPlayers(message *discord.Message, players []view.User) {
	const longestText = 2000
	for _, player := range players[:min(len(players), discord.MostPings)] {
		mention := w.value(player) + " "
		if len(message.Content)+len(mention) <= longestText {
			message.Content, message.PingAll = message.Content+mention, append(message.PingAll, string(player))
		}
	}
}
