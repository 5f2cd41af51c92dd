package render

import (
	"github.com/bwmarrin/discordgo"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// Challenge renders a duel that waits for its opponent, and pings them.
func Challenge(language view.Language, c view.Challenge) *discord.Message {
	w := wordsIn(language)
	if c.Closed != "" {
		return w.closedChallenge(c)
	}
	embed := &discordgo.MessageEmbed{Title: "⚔️ " + w.say("race.duel"), Color: colourParlor}
	text := lines{w.say("race.challenge.own", "Challenger", c.Challenger,
		"Taken", view.RaceNames(c.Taken), "Free", view.RaceNames(c.Free), "Budget", racewars.Budget)}
	answers := row(w.button(c.ID.To(view.Accept), "race.accept", view.Green))
	if c.Both != nil {
		embed.Title = "" // The two squads need its room on a phone.
		text = lines{w.say("race.challenge.choose", "Challenger", shortName(c.Challenger))}
		embed.Fields = []*discordgo.MessageEmbedField{
			w.lineUpField(*c.Both, racewars.First), w.lineUpField(*c.Both, racewars.Second),
		}
		answers = row(
			w.button(c.ID.To(view.TakeSide, "0"), "race.take.0", view.Blue),
			w.button(c.ID.To(view.TakeSide, "1"), "race.take.1", view.Red))
	}
	if c.Ghosts {
		text.add("👻 " + w.say("race.haunted"))
	}
	if c.Unranked == "" {
		text.add("👑 " + w.say("race.challenge.ranks"))
	} else {
		text.add("⚠️ " + w.say("unranked."+c.Unranked))
	}
	text.add(small(w.say("race.challenge.lapses", "Time", c.Lapses)))
	embed.Description = text.join()
	return &discord.Message{
		Content: w.say("race.challenge", "Opponent", c.Opponent, "Challenger", shortName(c.Challenger)),
		Ping:    string(c.Opponent), Embeds: []*discordgo.MessageEmbed{embed},
		Components: []discord.Component{answers, row(
			w.button(c.ID.To(view.Decline), "race.decline", view.Grey),
			w.button(c.ID.To(view.Withdraw), "race.withdraw", view.Grey))},
	}
}

func (w words) closedChallenge(c view.Challenge) *discord.Message {
	text := w.say("race.closed."+string(c.Closed), "Opponent", c.Opponent, "Challenger", c.Challenger)
	if c.Closed != view.Accepted {
		return &discord.Message{Content: text, Components: w.waysOn()}
	}
	if c.Link != "" {
		text += " [" + w.say("race.to_battle") + "](" + c.Link + ")"
	}
	watch := row(w.button(c.ID.To(view.Watch), "race.watch", view.Blue))
	return &discord.Message{Content: text, Components: []discord.Component{watch}}
}

// Acceptance pings a challenger, whom the edit of their challenge would not notify.
//
// Deprecated: Use Challenge, which also leads to the battle.
func Acceptance(language view.Language, challenger, opponent view.User) *discord.Message {
	return &discord.Message{
		Content: wordsIn(language).say("race.closed.accepted", "Opponent", opponent, "Challenger", challenger),
		Ping:    string(challenger),
	}
}
