package render

import (
	"slices"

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

// afterAttempt puts the way on first, and so in the same place at the end of each puzzle.
func (w words) afterAttempt(a *view.Attempt, review ...view.Button) []discord.Component {
	return w.buttonRows(slices.Concat(a.Buttons, review))
}

func (w words) streak(days int) string {
	if days == 0 {
		return ""
	}
	return "🔥 " + w.say("streak.days", "Count", days)
}

// Dailies renders /daily.
func Dailies(language view.Language, d view.Dailies) *discord.Message {
	w := wordsIn(language)
	text := lines{facts(w.say("level."+d.Level), w.streak(d.Streak))}
	var puzzles, others []view.Button
	for _, p := range d.Puzzles {
		text.add(facts("**"+w.text(p.Title)+"**", w.text(p.State)))
		button := view.DailyButton(p.Command, p.Title)
		if !p.Open {
			button.Style = view.Grey
		}
		puzzles = append(puzzles, button)
	}
	allDone := !slices.ContainsFunc(d.Puzzles, func(p view.DailyPuzzle) bool { return p.Open })
	if allDone {
		text.add(small(w.say("daily.done", "Time", d.Next) + " " + w.say("daily.practise")))
	} else {
		text.add(small(w.say("daily.rules", "Time", d.Next)))
	}
	if len(d.List) > 0 {
		text.add("", "**"+w.say("daily.list", "Count", d.Players)+"**")
		text.add(w.ranking(d.List)...)
	}
	if d.CanShare {
		others = append(others, view.ShareDayButton(d.Day))
	}
	if allDone {
		others = append(others, view.DuelButton(), view.MatchButton())
	}
	if d.SetUp {
		others = append(others, view.SetUpButton())
	}
	if len(d.Unfinished) > 0 {
		text.add(small(w.say("daily.unfinished")))
	}
	title := "📅 " + facts(w.say("daily.title"), w.value(d.Day))
	return &discord.Message{
		Embeds:     []*discordgo.MessageEmbed{{Title: title, Description: text.join(), Color: colourParlor}},
		Components: slices.Concat(w.buttonRows(puzzles), w.buttonRows(others), w.buttonRows(d.Unfinished)),
		Private:    true,
	}
}

// Solutions renders a player's ended attempts of a day, in private, with a button to each.
func Solutions(language view.Language, day score.Day, ended []view.Solution, buttons []view.Button) *discord.Message {
	w := wordsIn(language)
	text := lines{w.say("daily.ended", "Day", day)}
	if len(ended) == 0 {
		text, buttons = lines{w.say("daily.ended.none", "Day", day)}, []view.Button{view.DailiesButton()}
	}
	for _, attempt := range ended {
		text.add(facts(w.text(attempt.Title), w.text(attempt.Text)))
	}
	return &discord.Message{Content: text.join(), Components: w.buttonRows(buttons), Private: true}
}

// SharedAttempt tells a channel how a player's dailies went, and nothing of their solutions.
func SharedAttempt(language view.Language, card view.SharedAttempt) *discord.Message {
	w := wordsIn(language)
	text := lines{"📅 " + facts("**"+w.value(card.User)+"**", w.value(card.Day))}
	for _, p := range card.Puzzles {
		text.add(facts(w.text(p.Title), w.text(p.State)))
	}
	if card.Streak > 0 {
		text.add(w.streak(card.Streak))
	}
	play := view.DailiesButton()
	play.Label = "daily.play"
	return &discord.Message{Content: text.join(), Components: w.buttonRows([]view.Button{play})}
}

// DailyShare tells a channel how a daily board went, and nothing of the board.
//
// Deprecated: Use SharedAttempt, which serves all of a day's puzzles.
func DailyShare(language view.Language, m view.Mines) *discord.Message {
	board := view.DailyPuzzle{Title: view.Say("mines.contest"), State: view.StarScore(score.Worst)}
	if m.Win != nil {
		board.State = view.StarScore(score.OfStars(score.MostStars, m.Win.Took))
	}
	card := view.SharedAttempt{User: m.Players[0].User, Streak: m.Honours.Streak, Puzzles: []view.DailyPuzzle{board}}
	if m.Attempt != nil {
		card.Day = m.Attempt.Day
	}
	return SharedAttempt(language, card)
}
