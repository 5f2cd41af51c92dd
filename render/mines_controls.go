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

var duelAction = action{view.StartDuel, "🥊", view.Say("mines.next.duel")}

func hintAction(m view.Mines) action {
	if m.Nudge {
		return action{view.GiveHint, "💡", view.Say("mines.hint.more")}
	}
	return action{view.GiveHint, "💡", view.Say("mines.hint")}
}

// minesActions returns them in rows that fit a phone. The first also has the lead button.
func minesActions(m view.Mines) [][]action {
	if m.Status != mines.Running {
		return actionsAtTheEnd(m)
	}
	first := []action{hintAction(m)}
	if m.Framed() {
		first = append(first, action{view.AskCells, "⌨️", view.Say("mines.type")})
	}
	second := []action{{view.GiveUp, "🏳️", view.Say("give_up")}}
	if m.Attempt == nil {
		second = []action{{view.AskSize, "🆕", view.Say("mines.new")}, second[0], duelAction}
	}
	return [][]action{append(first, action{view.ShowText, "📝", view.Say("mines.text")}), second}
}

// actionsAtTheEnd has at most three buttons in a row. The options of a menu have room for more, and longer labels.
func actionsAtTheEnd(m view.Mines) [][]action {
	harder, newGame := view.Say("mines.harder.brief"), view.Say("mines.new.brief")
	if m.Framed() {
		harder, newGame = view.Say("mines.harder", "Name", m.Harder), view.Say("mines.new")
	}
	var first, second []action
	if m.Harder.Key != "" {
		first = append(first, action{view.NextLevel, "⏫", harder})
	}
	if m.Reviewable {
		second = append(second, action{view.Review, "🎞️", view.Say("mines.review")})
	}
	offersDuel := m.Status == mines.Won
	if m.Replayable && (m.Framed() || !offersDuel) { // The review offers it too.
		second = append(second, action{view.SameBoard, "🔂", view.Say("mines.same")})
	}
	if offersDuel {
		second = append(second, duelAction)
	}
	second = append(second, action{view.Daily, "📅", view.Say("mines.button.daily")})
	return [][]action{append(first, action{view.AskSize, "🆕", newGame}), second}
}

func (w words) minesControls(m view.Mines) (rows []discord.Component) {
	switch {
	case m.Status != mines.Running && (m.Stars != nil || m.Attempt != nil):
		return w.afterBoard(m)
	case m.Stars != nil && m.Framed():
		return w.boardPuzzleControls(m)
	case m.Framed():
		controls := append([]discord.Component{w.leadButton(m)}, arrowButtons(m)...)
		return []discord.Component{row(controls...), w.moreMenu(m)}
	}
	for i, actions := range minesActions(m) {
		buttons := w.actionButtons(m.ID, actions)
		if i == 0 {
			buttons = slices.Insert(buttons, 0, w.leadButton(m))
		}
		if len(buttons) > 0 {
			rows = append(rows, row(buttons...))
		}
	}
	return rows
}

func arrowButtons(m view.Mines) (buttons []discord.Component) {
	step := view.ArrowStep(m.Auto)
	for _, arrow := range arrows {
		to := m.Frame.Moved(m.Size, arrow.right*step, arrow.down*step)
		id := m.ID.To(view.MoveFrame, to.String(), arrow.direction)
		buttons = append(buttons, feeling(discord.Repeats, emojiButton(id, arrow.emoji, view.Grey, to == m.Frame)))
	}
	return buttons
}

func (w words) moreMenu(m view.Mines) discord.Component {
	more := discord.Component{
		Type: discord.Select, CustomID: m.ID.To(view.More).String(), Placeholder: w.say("mines.more"),
		Feel: discord.Steers,
	}
	for _, a := range slices.Concat(minesActions(m)...) {
		option := discord.Option{Value: a.verb, Label: w.text(a.label), Emoji: discord.Emoji{Name: a.emoji}}
		more.Options = append(more.Options, option)
	}
	return row(more)
}

func (w words) actionButtons(game view.ID, actions []action, args ...string) (buttons []discord.Component) {
	for _, a := range actions {
		id := game.To(a.verb, args...)
		if a.verb == view.StartDuel {
			id = view.DuelButton().ID
		}
		button := discord.Component{
			Type: discord.Button, CustomID: id.String(), Label: w.text(a.label), Style: int(view.Grey),
		}
		if a.verb == view.GiveHint {
			button.Feel = discord.Steers
		}
		buttons = append(buttons, button)
	}
	return buttons
}

func (w words) leadButton(m view.Mines) discord.Component {
	switch {
	case m.Status != mines.Running && m.Framed(): // On a phone, the label would push an arrow out of the row.
		return emojiButton(m.ID.To(view.PlayAgain), "🔁", view.Green, false)
	case m.Status != mines.Running:
		return w.button(m.ID.To(view.PlayAgain), "play_again", view.Green)
	case m.Marking:
		return feeling(discord.Steers, w.button(m.ID.To(view.SetMode, view.OpenCell), "mines.button.open", view.Red))
	}
	return feeling(discord.Steers, w.button(m.ID.To(view.SetMode, view.MarkCell), "mines.button.mark", view.Grey))
}
