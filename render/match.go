package render

import (
	"github.com/bwmarrin/discordgo"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// rankingShown keeps a round's ranking and the totals within a phone's screen. My place has everybody's own.
const rankingShown = 4

// Match renders a match's lobby, or one of its rounds.
func Match(language view.Language, m view.Match) *discord.Message {
	w := wordsIn(language)
	message := &discord.Message{}
	var buttons []view.Button
	switch {
	case m.Number == 0:
		buttons = w.lobby(message, m)
	case !m.Closes.IsZero():
		buttons = w.openRound(message, m)
	default:
		buttons = w.closedRound(message, m)
	}
	if m.Superseded {
		// The later message may never have arrived, so this one does not point at it, but can send it.
		message.Content, message.Ping, message.PingAll = small(w.say("match.superseded")), "", nil
		buttons = []view.Button{matchButton(m, view.ShowMatch, "match.show", view.Grey)}
	}
	message.Components = w.buttonRows(buttons)
	return message
}

func matchButton(m view.Match, verb, label string, style view.Style) view.Button {
	return view.Button{ID: m.ID.To(verb), Label: label, Style: style}
}

// few names the first few of a crowd, and counts the others.
func (w words) few(users []view.User, most int) string {
	var names []any
	for _, user := range users[:min(len(users), most)] {
		names = append(names, shortName(user))
	}
	if len(users) > most {
		names = append(names, view.Say("others", "Count", len(users)-most))
	}
	return list(w, names)
}

func (w words) roundTitle(m view.Match) string {
	return facts(w.say("match.round", "Number", m.Number, "Rounds", len(m.Titles)), w.text(m.Titles[m.Number-1]))
}

func (w words) openRound(message *discord.Message, m view.Match) []view.Button {
	const namesAGroup = 4
	text := lines{w.say("match.closes", "Time", m.Closes)}
	if m.Closing {
		text = lines{"⏰ " + w.say("match.closing", "Time", m.Closes)}
	}
	for _, group := range []struct {
		key   string
		users []view.User
	}{{"match.done", m.Done}, {"match.playing", m.Playing}, {"match.waiting", m.Waiting}} {
		if len(group.users) > 0 {
			text.add(facts(w.say(group.key, "Number", len(group.users)), w.few(group.users, namesAGroup)))
		}
	}
	if m.Challenge && m.Number == 1 {
		message.Content = w.say("match.accepted", "Opponent", m.Opponent, "Challenger", m.Host)
		message.Ping = string(m.Host)
	}
	embed := &discordgo.MessageEmbed{Title: w.roundTitle(m), Description: text.join(), Color: colourParlor}
	addEmbed(message, embed, nil, "")
	return []view.Button{
		matchButton(m, view.Play, "match.play", view.Green),
		matchButton(m, view.CloseRound, "match.close", view.Grey),
		matchButton(m, view.EndMatch, "match.end", view.Grey),
	}
}

// firstFew lists the best, and counts them all.
func (w words) firstFew(ranked []view.RankLine) lines {
	text := w.ranking(ranked[:min(len(ranked), rankingShown)])
	if len(ranked) == 0 {
		text.add(w.say("match.nobody"))
	} else if len(ranked) > rankingShown {
		text.add(small(w.say("match.count", "Number", len(ranked))))
	}
	return text
}

func (w words) closedRound(message *discord.Message, m view.Match) []view.Button {
	over, text := m.Ending != "" && !m.Superseded, w.firstFew(m.Ranking)
	if over {
		text.add(w.matchEnding(m)...)
	}
	if len(m.Titles) > 1 { // The totals of one round would only repeat its ranking.
		if !over { // At the end, the winner's line is their heading.
			text.add("**" + w.say("match.totals") + "**")
		}
		text.add(w.firstFew(m.Totals)...)
	}
	if !over && !m.Superseded {
		if len(m.Joined) > 0 {
			text.add(w.say("match.joined_since", "Users", w.few(m.Joined, 2)))
		}
		text.add(small(w.say("match.next.rule", "User", shortName(m.Host))))
	}
	if over && m.Challenge {
		message.Content = w.say("match.between", "Opponent", m.Opponent, "Challenger", m.Host)
	}
	var podium []byte
	if over && len(m.Winners) > 0 {
		podium = w.plain().drawPodium(m.Podium)
	}
	embed := &discordgo.MessageEmbed{Title: w.roundTitle(m), Description: text.join(), Color: colourGold}
	addEmbed(message, embed, podium, w.say("match.podium"))
	return closedRoundButtons(m, over)
}

func closedRoundButtons(m view.Match, over bool) []view.Button {
	wayOn := matchButton(m, view.NextRound, "match.next", view.Green)
	if over {
		wayOn = matchButton(m, view.Rematch, "match.rematch", view.Green)
	}
	buttons := []view.Button{wayOn, matchButton(m, view.OwnPlace, "match.place", view.Grey)}
	if !over && !m.Challenge {
		buttons = append(buttons, matchButton(m, view.Join, "match.join", view.Blue))
	}
	if m.Watchable {
		buttons = append(buttons, matchButton(m, view.Watch, "match.watch", view.Grey))
	}
	if !over {
		buttons = append(buttons, matchButton(m, view.EndMatch, "match.end", view.Grey))
	}
	return buttons
}

func (w words) matchEnding(m view.Match) lines {
	text := lines{w.say("match.ended." + m.Ending)}
	if len(m.Winners) > 0 {
		text.add("🏆 " + w.say("match.winners", "Users", w.few(m.Winners, 2), "Count", len(m.Winners)))
	} else if len(m.Podium) == 0 {
		text.add(w.say("match.no_winner"))
	}
	return text
}
