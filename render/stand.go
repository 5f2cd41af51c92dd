package render

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// Stand renders a last stand.
func Stand(language view.Language, s view.Stand) *discord.Message {
	w := wordsIn(language).naming(s.StandLineUps)
	which := cmp.Or(w.attemptTitle(s.Attempt), w.say("level."+s.Level))
	title := "**" + facts("⚔️ "+w.say("stand.title"), which) + "**"
	if s.End != nil {
		text := append(lines{title}, w.ending(s)...)
		return standMessage(w.picture(s, nil), text, w.endingButtons(s)...)
	}
	text := lines{facts(title, view.Stars(s.Tally.Left())), small(w.say("stand.rule"))}
	text.add(w.lineUps(s.StandLineUps, &s.Striker)...)
	text.add(w.doubled(s.Doubled)...)
	text.add(w.news(s)...)
	text.add(w.question(s.Striker))
	number := strconv.Itoa(s.Number)
	targets := targetButtons(s, func(enemy string) view.ID { return s.ID.To(view.Strike, number, enemy) })
	return standMessage(w.picture(s, &s.Striker), text, targets, row(
		w.button(s.ID.To(view.GiveHint, number), "stand.hint", view.Grey),
		w.button(s.ID.To(view.GiveUp), "give_up", view.Grey)))
}

// StandLesson renders one position of the last stand's lesson, as the move that was tried has left it.
func StandLesson(language view.Language, l view.Lesson, s view.Stand) *discord.Message {
	w := wordsIn(language).naming(s.StandLineUps)
	position, found := strconv.Itoa(l.Position+1), len(s.LastBlows) > 0
	text := lines{w.lessonHeading("⚔️ "+w.say("stand.title"), l), w.say("stand.lesson.teach." + position)}
	onward := w.lessonRow(l, found)
	if !found {
		text.add(w.lineUps(s.StandLineUps, &s.Striker)...)
		if s.Mistake != nil {
			text.add("❌ " + w.say("stand.lesson.wrong."+position))
		}
		text.add(w.question(s.Striker))
		targets := targetButtons(s, func(enemy string) view.ID { return l.To(l.Position, enemy) })
		return standMessage(w.picture(s, &s.Striker), text, targets, onward)
	}
	text.add(w.lineUps(s.StandLineUps, nil)...)
	text.add(w.story(s.LastBlows), "✅ "+w.say("stand.lesson.right."+position))
	if l.Position+1 == l.Positions {
		text.add(small(w.say("stand.lesson.stars")))
	}
	return standMessage(w.picture(s, nil), text, onward)
}

// standMessage puts the picture, if any, first, so that the text stands directly above the buttons.
func standMessage(picture *discord.File, text lines, controls ...discord.Component) *discord.Message {
	message := &discord.Message{V2: true, Private: true}
	if picture != nil {
		message.Files, message.Components = []discord.File{*picture}, []discord.Component{discord.GalleryOf(*picture)}
	}
	message.Components = append(message.Components, discord.Component{Type: discord.Text, Content: text.join()})
	message.Components = append(message.Components, controls...)
	return message
}

// news tells what the last press did. Before the first, it explains the figures.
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
	return lines{small(w.say("stand.signs"))}
}

// targetButtons keeps a disabled button for each dead enemy, so that no other moves under a finger.
func targetButtons(s view.Stand, idOf func(enemy string) view.ID) discord.Component {
	var buttons []discord.Component
	for _, enemy := range s.Enemies {
		emoji, style := "🎯", view.Red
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
