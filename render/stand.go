package render

import (
	"slices"
	"strconv"
	"strings"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// Stand renders a last stand.
func Stand(language view.Language, s view.Stand) *discord.Message {
	w := wordsIn(language).naming(s.StandLineUps)
	title := facts("⚔️ "+w.say("stand.title"), w.say("level."+s.Level), w.attemptTitle(s.Attempt))
	if s.End != nil {
		text := append(lines{small(title)}, w.ending(s)...)
		return w.message(s.StandLineUps, nil, text, w.endingButtons(s)...)
	}
	text := lines{small(facts(title, view.Stars(s.Tally.Left()))), small(w.say("stand.rule"))}
	text.add(w.lineUps(s.StandLineUps, &s.Striker)...)
	text.add(w.doubled(s.Doubled)...)
	text.add(w.news(s)...)
	text.add(w.question(s.Striker))
	number := strconv.Itoa(s.Number)
	targets := targetButtons(s, func(enemy string) view.ID { return s.ID.To(view.Strike, number, enemy) })
	return w.message(s.StandLineUps, &s.Striker, text, targets, row(
		w.button(s.ID.To(view.GiveHint, number), "stand.hint", view.Grey),
		w.button(s.ID.To(view.GiveUp), "give_up", view.Grey)))
}

// StandLesson renders one position of the last stand's lesson, as the move that was tried has left it.
func StandLesson(language view.Language, l view.Lesson, s view.Stand) *discord.Message {
	w := wordsIn(language).naming(s.StandLineUps)
	position, found := strconv.Itoa(l.Position+1), len(s.LastBlows) > 0
	text := lines{w.lessonHeading(w.say("stand.title"), l), w.say("stand.lesson.teach." + position)}
	onward := w.buttonRows(lessonButtons(l, found))
	if !found {
		text.add(w.lineUps(s.StandLineUps, &s.Striker)...)
		if s.Mistake != nil {
			text.add("❌ " + w.say("stand.lesson.wrong."+position))
		}
		text.add(w.question(s.Striker))
		targets := targetButtons(s, func(enemy string) view.ID { return l.To(l.Position, enemy) })
		return w.message(s.StandLineUps, &s.Striker, text, append([]discord.Component{targets}, onward...)...)
	}
	text.add(w.lineUps(s.StandLineUps, nil)...)
	text.add(w.story(s.LastBlows), "✅ "+w.say("stand.lesson.right."+position))
	if l.Position+1 == l.Positions {
		text.add(small(w.say("stand.lesson.stars")))
	}
	return w.message(s.StandLineUps, nil, text, onward...)
}

// message puts the picture first, so that the text stands directly above the buttons. striker may be nil.
func (w standWords) message(
	l view.StandLineUps, striker *racewars.Unit, text lines, controls ...discord.Component,
) *discord.Message {
	picture := discord.File{
		Name: "stand.png", ContentType: "image/png", Data: drawStand(l, striker),
		Description: w.plain().say("stand.alt", "Blue", standing(l.Yours), "Red", standing(l.Enemies)),
	}
	parts := []discord.Component{discord.GalleryOf(picture), {Type: discord.Text, Content: text.join()}}
	return &discord.Message{
		V2: true, Private: true, Files: []discord.File{picture}, Components: append(parts, controls...),
	}
}

func standing(units []racewars.Unit) int {
	return len(slices.DeleteFunc(slices.Clone(units), func(u racewars.Unit) bool { return u.Life == 0 }))
}

// news tells what the last press did.
func (w standWords) news(s view.Stand) lines {
	switch {
	case s.Notice.Key != "":
		return lines{small("⚠️ " + w.text(s.Notice))}
	case s.Mistake != nil:
		return lines{w.mistake(*s.Mistake)}
	case s.Hint != nil:
		return lines{"💡 " + w.hint(*s.Hint)}
	case len(s.LastBlows) > 0:
		return lines{w.story(s.LastBlows)}
	}
	return nil
}

// targetButtons keeps a disabled button for each dead enemy, so that no other moves under a finger.
func targetButtons(s view.Stand, idOf func(enemy string) view.ID) discord.Component {
	var buttons []discord.Component
	for _, enemy := range s.Enemies {
		emoji, style := raceEmoji[enemy.Race()], view.Red
		switch {
		case enemy.Life == 0:
			emoji, style = "💀", view.Grey
		case slices.Contains(s.Losing, enemy.Place):
			emoji, style = "❌", view.Grey
		case s.Hint != nil && s.Hint.Blow != nil && s.Hint.Blow.Target.Place == enemy.Place:
			style = view.Green
		}
		button := emojiButton(idOf(strconv.Itoa(enemy.Place+1)), emoji, style, enemy.Life == 0)
		button.Label = enemyLetter(enemy)
		buttons = append(buttons, feeling(discord.Steers, button))
	}
	return row(buttons...)
}

func (w standWords) ending(s view.Stand) (text lines) {
	switch {
	case s.End.Won:
		text.add(w.story(s.LastBlows))
		text.add(w.solved(s.Tally, s.End.Took)...)
	case s.Mistake != nil:
		text.add(w.mistake(*s.Mistake), "🏳️ "+w.say("stand.lost"))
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
		text.add(small(facts(w.say("race.round", "Number", index+1), strings.Join(aims, ", "))))
	}
	return append(text, w.honours(s.End.Honours, s.Attempt)...)
}

func (w standWords) endingButtons(s view.Stand) []discord.Component {
	review := view.Button{ID: s.ID.To(view.Review), Label: "stand.review", Style: view.Grey}
	if s.Attempt != nil {
		return append(w.buttonRows([]view.Button{review}), w.buttonRows(attemptButtons(s.ID, s.Attempt))...)
	}
	onward := []view.Button{{ID: s.ID.To(view.PlayAgain), Label: "play_again", Style: view.Green}}
	next := slices.Index(view.PuzzleLevels, s.Level) + 1
	if next < len(view.PuzzleLevels) {
		level := view.PuzzleLevels[next]
		id := view.StandButton().ID.To(view.Practise, level)
		onward = append(onward, view.Button{ID: id, Title: view.Say("stand.next." + level), Style: view.Green})
	}
	return append(w.buttonRows(onward), w.buttonRows([]view.Button{review, view.DailiesButton()})...)
}

// StandReview renders one round, from 1, of a last stand that is over.
func StandReview(language view.Language, s view.Stand, number int) *discord.Message {
	w, round, last := wordsIn(language).naming(s.StandLineUps), s.End.Rounds[number-1], len(s.End.Rounds)
	text := lines{small(facts(w.say("stand.review"), w.say("stand.review.round", "Number", number, "Rounds", last)))}
	text.add(w.lineUps(round.StandLineUps, nil)...)
	for _, blow := range round.Blows {
		for _, mistake := range blow.Mistakes {
			text.add(small("❌ " + w.say("stand.review.mistake",
				"Target", w.name(mistake.Blow.Target), "Life", mistake.LifeLeft)))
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
