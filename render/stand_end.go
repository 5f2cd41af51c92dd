package render

import (
	"slices"
	"strconv"
	"strings"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

func (w standWords) ending(s view.Stand) (text lines) {
	switch {
	case s.End.Won:
		text.add(w.story(s.LastBlows))
		text.add(w.solved(s.Tally, s.End.Took)...)
	case s.Mistake != nil:
		text.add(w.pastMistake(*s.Mistake), "🏳️ "+w.say("stand.lost"))
	default:
		text.add("🏳️ " + w.say("stand.lost"))
	}
	text.add(w.say("stand.solution"))
	for index, round := range s.End.Rounds {
		var aims []string
		for _, blow := range round.Blows {
			if !blow.Attacker.Enemy {
				aims = append(aims, w.name(blow.Attacker)+"\u00a0→\u00a0**"+enemyLetter(blow.Target)+"**")
			}
		}
		text.add(small(facts(w.say("stand.turn", "Number", index+1), strings.Join(aims, ", "))))
	}
	return append(text, w.honours(s.End.Honours, s.Attempt)...)
}

// pastMistake is for a game that is over, in which no blow is taken back any more.
func (w standWords) pastMistake(m racewars.Mistake) string {
	return "❌ " + w.say("stand.review.mistake", "Target", w.name(m.Blow.Target), "Life", m.LifeLeft)
}

func (w standWords) endingButtons(s view.Stand) []discord.Component {
	review := view.Button{ID: s.ID.To(view.Review), Label: "stand.review", Style: view.Grey}
	if s.Attempt != nil {
		return w.afterAttempt(s.Attempt, review)
	}
	onward := []view.Button{{ID: s.ID.To(view.PlayAgain), Label: "play_again", Style: view.Green}}
	next := slices.Index(view.PuzzleLevels, s.Level) + 1
	if next < len(view.PuzzleLevels) {
		level := view.PuzzleLevels[next]
		id := view.PractiseButton(s.ID.Command, level).ID
		onward = append(onward, view.Button{ID: id, Title: view.Say("stand.next." + level), Style: view.Green})
	}
	return append(w.buttonRows(onward), w.buttonRows([]view.Button{review, view.DailiesButton()})...)
}

// StandReview renders one round, from 1, of a last stand that is over.
func StandReview(language view.Language, s view.Stand, number int) *discord.Message {
	w, round, last := wordsIn(language).naming(s.StandLineUps), s.End.Rounds[number-1], len(s.End.Rounds)
	text := lines{small(facts(w.say("stand.review"), w.say("stand.review.turn", "Number", number, "Turns", last)))}
	text.add(w.lineUps(round.StandLineUps, nil)...)
	for _, blow := range round.Blows {
		for _, mistake := range blow.Mistakes {
			text.add(small(w.pastMistake(mistake)))
		}
		emoji := sideEmoji[sideOfUnit(blow.Attacker)]
		if blow.Unplayed && blow.Chosen {
			emoji = "💡"
		}
		text.add(small(emoji + " " + w.blow(blow.Blow)))
	}
	arrow := func(emoji string, to int) discord.Component {
		button := emojiButton(s.ID.To(view.Review, strconv.Itoa(to)), emoji, view.Grey, to < 1 || to > last)
		return feeling(discord.Repeats, button)
	}
	pager := row(arrow("◀️", number-1), arrow("▶️", number+1))
	return &discord.Message{Content: text.join(), Components: []discord.Component{pager}, Private: true}
}
