package render

import (
	"slices"

	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

var arrows = []struct {
	direction, emoji string
	right, down      int
}{{"left", "⬅️", -1, 0}, {"up", "⬆️", 0, -1}, {"down", "⬇️", 0, 1}, {"right", "➡️", 1, 0}}

// An action is a button on a small board, and an option of the select on a framed one.
type action struct {
	verb, emoji string
	label       view.Text
}

// offerDuel is the verb that leads from a won board to the duel.
const offerDuel = "duel"

func boardDuelID(m view.Mines) view.ID {
	return view.ID{Command: m.ID.Command, Game: view.NoGame, Verb: offerDuel}
}

func hintAction(m view.Mines) action {
	if m.Nudge {
		return action{view.GiveHint, "💡", view.Say("mines.hint.more")}
	}
	return action{view.GiveHint, "💡", view.Say("mines.hint")}
}

// minesActions returns them in two rows.
func minesActions(m view.Mines) (first, second []action) {
	newGame, text := action{view.AskSize, "🆕", view.Say("mines.new")}, action{view.ShowText, "📝", view.Say("mines.text")}
	if m.Status == mines.Running {
		giveUp := action{view.GiveUp, "🏳️", view.Say("give_up")}
		if m.Framed() {
			return []action{hintAction(m), {view.AskCells, "⌨️", view.Say("mines.type")}, text}, []action{newGame, giveUp}
		}
		return []action{hintAction(m), text}, []action{newGame, giveUp}
	}
	if m.Harder.Key != "" {
		first = append(first, action{view.NextLevel, "⏫", view.Say("mines.harder", "Name", m.Harder)})
	}
	first = append(first, newGame)
	if m.Reviewable {
		second = append(second, action{view.Review, "🎞️", view.Say("mines.review")})
	}
	if m.Replayable {
		second = append(second, action{view.SameBoard, "🔂", view.Say("mines.same")})
	}
	if m.Attempt == nil {
		return first, append(second, action{view.Daily, "📅", view.Say("mines.button.daily")})
	}
	if m.Attempt.Day != 0 {
		first = append([]action{{view.ShowDailies, "📅", view.Say("daily.button")}}, first...)
	}
	return first, second
}

func (w words) minesControls(m view.Mines) []discord.Component {
	switch {
	case m.Stars != nil && m.Status != mines.Running:
		return w.afterBoardPuzzle(m)
	case m.Stars != nil && m.Framed():
		return w.boardPuzzleControls(m)
	}
	controls := []discord.Component{w.leadButton(m)}
	first, second := minesActions(m)
	if !m.Framed() {
		return slices.DeleteFunc([]discord.Component{row(append(controls, w.actionButtons(m.ID, first)...)...), row(w.actionButtons(m.ID, second)...)},
			func(r discord.Component) bool { return len(r.Components) == 0 })
	}
	for _, arrow := range arrows {
		to := m.Frame.Moved(m.Size, arrow.right*view.ArrowStep(m.Auto), arrow.down*view.ArrowStep(m.Auto))
		controls = append(controls,
			feeling(discord.Repeats, emojiButton(m.ID.To(view.MoveFrame, to.String(), arrow.direction), arrow.emoji, view.Grey, to == m.Frame)))
	}
	more := discord.Component{Type: discord.Select, CustomID: m.ID.To(view.More).String(), Placeholder: w.say("mines.more"), Feel: discord.Steers}
	for _, a := range append(first, second...) {
		more.Options = append(more.Options, discord.Option{Value: a.verb, Label: w.text(a.label), Emoji: discord.Emoji{Name: a.emoji}})
	}
	return []discord.Component{row(controls...), row(more)}
}

func (w words) actionButtons(game view.ID, actions []action, args ...string) (buttons []discord.Component) {
	for _, a := range actions {
		button := discord.Component{Type: discord.Button, CustomID: game.To(a.verb, args...).String(), Label: w.text(a.label), Style: int(view.Grey)}
		if a.verb == view.GiveHint {
			button.Feel = discord.Steers
		}
		buttons = append(buttons, button)
	}
	return buttons
}

func (w words) leadButton(m view.Mines) discord.Component {
	switch {
	case m.Status != mines.Running && m.Attempt != nil && m.Attempt.Day != 0:
		return w.button(m.ID.To(view.Share), "share", view.Green)
	case m.Status != mines.Running && m.Attempt != nil:
		return emojiButton(m.ID.To(view.PlayAgain), "🏁", view.Grey, true)
	case m.Status != mines.Running && m.Framed(): // On a phone, the label would push an arrow out of the row.
		return emojiButton(m.ID.To(view.PlayAgain), "🔁", view.Green, false)
	case m.Status != mines.Running:
		return w.button(m.ID.To(view.PlayAgain), "play_again", view.Green)
	case m.Marking:
		return feeling(discord.Steers, w.button(m.ID.To(view.SetMode, view.OpenCell), "mines.button.open", view.Red))
	}
	return feeling(discord.Steers, w.button(m.ID.To(view.SetMode, view.MarkCell), "mines.button.mark", view.Blue))
}
