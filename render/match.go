package render

import (
	"cmp"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render/internal/canvas"
)

// Match renders a match's lobby, or one of its rounds.
func Match(language view.Language, m view.Match) *discord.Message {
	w := wordsIn(language)
	message := &discord.Message{}
	switch {
	case m.Number == 0:
		w.lobby(message, m)
	case !m.Closes.IsZero():
		w.openRound(message, m)
	default:
		w.closedRound(message, m)
	}
	switch {
	case m.Superseded:
		message.Components, message.Content, message.Ping = nil, small(w.say("match.superseded")), ""
	case m.Ending != "":
		w.matchEnding(message, m)
	}
	return message
}

func (w words) lobby(message *discord.Message, m view.Match) {
	var rounds []string
	for _, title := range m.Titles {
		rounds = append(rounds, w.text(title))
	}
	text := lines{w.say("match.rounds", "Count", len(rounds), "Games", strings.Join(slices.Compact(rounds), ", "))}
	buttons := []view.Button{{ID: m.ID.To(view.Join), Label: "match.join", Style: view.Blue}, {ID: m.ID.To(view.Leave), Label: "match.leave", Style: view.Grey}}
	switch {
	case m.Ending != "", m.Superseded:
	case m.Duel:
		message.Content, message.Ping = w.say("match.challenge", "Opponent", m.Opponent, "Challenger", m.Host), string(m.Opponent)
		buttons[0].Label, buttons[1].Label = "race.accept", "match.call_off"
		text.add(small(w.say("match.rules")))
	default:
		buttons = append(buttons, view.Button{ID: m.ID.To(view.Start), Label: "match.start", Style: view.Green})
		text.add(small(w.say("match.rules")), w.say("match.joined", "Number", len(m.Players), "Users", m.Players), w.say("match.host", "User", m.Host))
	}
	addEmbed(message, &discordgo.MessageEmbed{Title: "🏁 " + w.say("match.title"), Description: text.join(), Color: colourParlor}, nil, "")
	message.Components = w.buttonRows(buttons)
}

func (w words) roundTitle(m view.Match) string {
	return facts(w.say("match.round", "Number", m.Number, "Rounds", len(m.Titles)), w.text(m.Titles[m.Number-1]))
}

func (w words) openRound(message *discord.Message, m view.Match) {
	text := lines{w.say("match.closes", "Time", m.Closes)}
	listed := 0
	for _, group := range []struct {
		key   string
		users []view.User
	}{{"match.done", m.Done}, {"match.playing", m.Playing}, {"match.waiting", m.Waiting}} {
		shown := group.users[:min(len(group.users), namesShown-listed)]
		listed += len(shown)
		if len(group.users) > 0 {
			text.add(facts(w.say(group.key, "Number", len(group.users)), list(w, shown)))
		}
	}
	if m.Duel && m.Number == 1 {
		message.Content, message.Ping = w.say("match.accepted", "Opponent", m.Opponent, "Challenger", m.Host), string(m.Host)
	}
	addEmbed(message, &discordgo.MessageEmbed{Title: w.roundTitle(m), Description: text.join(), Color: colourParlor}, nil, "")
	message.Components = w.buttonRows([]view.Button{{ID: m.ID.To(view.Play), Label: "match.play", Style: view.Green}})
}

// topTen lists ten, and counts them all.
func (w words) topTen(places []view.RankLine) string {
	text := w.places(places[:min(len(places), namesShown)])
	if len(places) > namesShown {
		text.add(small(w.say("match.count", "Number", len(places))))
	}
	return cmp.Or(text.join(), w.say("match.nobody"))
}

func (w words) closedRound(message *discord.Message, m view.Match) {
	embed := &discordgo.MessageEmbed{Title: w.roundTitle(m), Description: w.topTen(m.Ranking), Color: colourParlor}
	var solution view.Solution
	if m.Solution != nil {
		solution = *m.Solution
	}
	if solution.Picture == nil && solution.Text.Key != "" {
		embed.Description += "\n\n" + w.text(solution.Text)
	}
	addEmbed(message, embed, solution.Picture, w.plain().text(solution.Text))
	var buttons []view.Button
	if m.Ending == "" || m.Superseded {
		totals := lines{w.topTen(m.Totals)}
		if !m.Superseded {
			totals.add(small(w.say("match.next.rule", "User", m.Host)))
		}
		addEmbed(message, &discordgo.MessageEmbed{Title: w.say("match.totals"), Description: totals.join(), Color: colourGold}, nil, "")
		buttons = append(buttons, view.Button{ID: m.ID.To(view.NextRound), Label: "match.next", Style: view.Green})
	} else {
		buttons = append(buttons, view.Button{ID: m.ID.To(view.Rematch), Label: "race.rematch", Style: view.Green})
	}
	buttons = append(buttons, view.Button{ID: m.ID.To(view.OwnPlace), Label: "match.place", Style: view.Grey})
	if solution.Watchable {
		buttons = append(buttons, view.Button{ID: m.ID.To(view.Watch), Label: "match.watch", Style: view.Grey})
	}
	if m.Ending == "" && !m.Duel {
		buttons = append(buttons, view.Button{ID: m.ID.To(view.Join), Label: "match.join", Style: view.Blue})
	}
	message.Components = w.buttonRows(buttons)
}

func (w words) matchEnding(message *discord.Message, m view.Match) {
	if m.Number == 0 {
		message.Embeds[0].Description, message.Components = w.say("match.ended."+m.Ending), nil
		return
	}
	text := lines{w.say("match.ended." + m.Ending), w.say("match.no_winner")}
	var podium []byte
	if len(m.Winners) > 0 {
		text[1], podium = "🏆 "+w.say("match.winners", "Users", m.Winners, "Count", len(m.Winners)), w.plain().drawPodium(m.Podium)
	}
	text.add(w.topTen(m.Totals))
	addEmbed(message, &discordgo.MessageEmbed{Description: text.join(), Color: colourGold}, podium, w.say("match.podium"))
}

// drawPodium has the winner in the middle. It holds no names.
func (w words) drawPodium(steps []view.PodiumStep) []byte {
	const width, height, stepWidth = 600, 300, 170
	palette := canvas.NewPalette(0x1e2129)
	picture := palette.Picture(width, height)
	for i, step := range steps {
		metal := palette.Ink([]uint32{0xffd23f, 0xc5ccd8, 0xd08a4a}[step.Place-1])
		left, top := width/2-stepWidth/2+[]int{0, -1, 1}[i]*(stepWidth+8), 80+40*step.Place
		picture.Fill(image.Rect(left, top, left+stepWidth, height), metal)
		picture.Write(w.pictureText(view.Say("points", "Count", step.Points)), canvas.Box(left, top, stepWidth, 70), 26, palette.Ink(0x1e2129))
		star := palette.Tile(116, 116)
		star.Star(58, 60, 58, 32, 5, metal)
		star.Write(strconv.Itoa(step.Place), star.Bounds().Add(image.Pt(0, 3)), 44, palette.Ink(0x1e2129))
		picture.Stamp(star, image.Pt(left+stepWidth/2-58, top-116))
	}
	return picture.PNG()
}
