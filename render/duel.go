package render

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// The signs of the two seats differ in shape too, for those who cannot tell the colours apart.
var (
	duelSigns  = [2]string{"🔷", "🟠"}
	duelStyles = [2]view.Style{view.Blue, view.Red}
)

// Duel renders a duel of minesweeper: its challenge, its board or its end.
func Duel(language view.Language, d view.Duel) *discord.Message {
	w := wordsIn(language)
	switch {
	case d.Closed != "":
		closed := w.say("duel.closed."+string(d.Closed), "Challenger", d.Players[0].User, "Opponent", d.Players[1].User)
		return duelMessage(lines{closed}, w.buttonRows([]view.Button{view.DuelButton(), view.DailiesButton()})...)
	case d.Cells == nil:
		return w.duelChallenge(d)
	case d.Over:
		return duelMessage(w.duelEnding(d), append(duelRows(d), w.duelEndControls(d)...)...)
	}
	controls := row(w.button(d.ID.To(view.GiveUp), "give_up", view.Grey))
	if d.Level == "" {
		controls.Components = append(controls.Components, w.button(d.ID.To(view.Claim), "duel.claim", view.Grey))
	}
	return duelMessage(w.duelStatus(d), append(duelRows(d), controls)...)
}

func duelMessage(text lines, rows ...discord.Component) *discord.Message {
	top := discord.Component{Type: discord.Text, Content: text.join()}
	return &discord.Message{V2: true, Components: slices.Insert(rows, 0, top)}
}

func (w words) duelChallenge(d view.Duel) *discord.Message {
	challenger, opponent := d.Players[0].User, d.Players[1].User
	call := w.say("duel.challenge.anyone", "Challenger", challenger)
	answers := []discord.Component{w.button(d.ID.To(view.Accept), "duel.accept", view.Green)}
	if !d.OpenSeat {
		call = w.say("duel.challenge", "Challenger", challenger, "Opponent", opponent)
		answers = append(answers, w.button(d.ID.To(view.Decline), "duel.decline", view.Grey))
	}
	text := lines{"🥊 " + call, small(w.duelRule()), small(w.say("duel.challenge.lapses", "Time", d.Lapses))}
	message := duelMessage(text, row(answers...), row(w.button(d.ID.To(view.Withdraw), "duel.withdraw", view.Grey)))
	message.Ping = string(opponent)
	return message
}

func (w words) duelRule() string {
	return w.say("duel.rule", "Target", mines.DuelTarget, "Mines", mines.DuelSize().Mines)
}

// duellist returns a player's sign and name.
func (w words) duellist(d view.Duel, player mines.Player) string {
	return duelSigns[player] + " " + w.duellistName(d, player)
}

func (w words) duellistName(d view.Duel, player mines.Player) string {
	if d.Level != "" && player == 1 {
		return w.say("duel.parlor")
	}
	return w.value(shortName(d.Players[player].User))
}

// duelScore has the heading, and a line for each player.
func (w words) duelScore(d view.Duel) lines {
	var level, series string
	if d.Level != "" {
		level = w.say("level." + d.Level)
	}
	if first, second := d.Players[0].Wins, d.Players[1].Wins; first+second > 0 {
		series = w.say("duel.series",
			"First", fmt.Sprint(duelSigns[0], first), "Second", fmt.Sprint(duelSigns[1], second))
	}
	text := lines{facts("**🥊 "+w.say("duel.title")+"**", level, series)}
	for seat, player := range d.Players {
		line := w.say("duel.score",
			"Sign", duelSigns[seat], "Found", player.Mines, "Target", mines.DuelTarget,
			"Name", w.duellistName(d, mines.Player(seat)))
		if change := d.Honours.Ratings[seat]; change.To != 0 {
			difference := fmt.Sprintf("%+d", change.To-change.From)
			line = facts(line, w.say("duel.rating.change", "Rating", change.To, "Change", difference))
		}
		text.add(line)
	}
	return text
}

// duelStatus has the same lines at every move, so that the buttons stay where they are.
func (w words) duelStatus(d view.Duel) lines {
	text := slices.Insert(w.duelScore(d), 1, small(w.duelRule()))
	news := w.lastDuelTurn(d, d.Turn.Other())
	if goesAgain(d) {
		news = small(w.say("duel.again", "Sign", duelSigns[d.Turn]))
	}
	return append(text, news, w.say("duel.turn", "Player", w.duellist(d, d.Turn)))
}

// goesAgain reports whether the player on turn has just found a mine. Any earlier turn of theirs ended on a number.
func goesAgain(d view.Duel) bool {
	cells := d.Players[d.Turn].LastTurn
	if len(cells) == 0 {
		return false
	}
	last := cells[len(cells)-1]
	return d.Cells[last.Row][last.Column].Found
}

// lastDuelTurn names the colour of a miss, since the buttons have no names. Only a winning turn ends without one.
func (w words) lastDuelTurn(d view.Duel, player mines.Player) string {
	cells, sign := d.Players[player].LastTurn, duelSigns[player]
	switch last := len(cells) - 1; {
	case len(cells) == 0:
		return small(w.say("duel.last.none", "Player", w.duellist(d, player)))
	case d.Over:
		return small(w.say("duel.last.hit", "Sign", sign, "Mines", cells))
	case len(cells) == 1:
		return small(w.say("duel.last.miss", "Sign", sign, "Cell", cells[last]))
	default:
		return small(w.say("duel.last.both", "Sign", sign, "Mines", cells[:last], "Cell", cells[last]))
	}
}

func (w words) duelEnding(d view.Duel) lines {
	text := w.duelScore(d)
	if d.Forfeit == "" {
		text.add(w.lastDuelTurn(d, d.Winner))
	} else {
		text.add(small(w.say("duel.forfeit."+string(d.Forfeit), "Sign", duelSigns[d.Winner.Other()])))
	}
	text.add(w.say("duel.won", "Player", w.duellist(d, d.Winner)))
	if d.NextLevel != "" {
		text.add(w.say("duel.next"))
	}
	if d.Level != "" {
		text.add(small(w.say("unranked.parlor")))
	} else if d.Honours.Unranked != "" {
		text.add(small(w.say("unranked." + d.Honours.Unranked)))
	}
	for seat, player := range d.Players {
		if player.WantsRematch {
			text.add(w.say("duel.rematch.wanted", "Sign", duelSigns[seat]))
		}
	}
	return text
}

func (w words) duelEndControls(d view.Duel) []discord.Component {
	buttons := []view.Button{{ID: d.ID.To(view.Rematch), Label: "duel.rematch", Style: view.Green}}
	if d.NextLevel != "" {
		next := view.Button{ID: d.ID.To(view.NextLevel), Label: "duel.next." + d.NextLevel, Style: view.Blue}
		buttons = append(buttons, next)
	}
	if d.Moves > 0 {
		buttons = append(buttons, view.Button{ID: d.ID.To(view.Review), Label: "duel.review", Style: view.Grey})
	}
	rows := w.buttonRows(buttons)
	if d.Level != "" {
		rows = append(rows, w.buttonRows([]view.Button{view.ChallengeButton()})...)
	}
	return rows
}

func duelRows(d view.Duel) (rows []discord.Component) {
	for _, cells := range d.Cells {
		var buttons []discord.Component
		for _, cell := range cells {
			buttons = append(buttons, duelCellButton(d, cell))
		}
		rows = append(rows, row(buttons...))
	}
	return rows
}

// duelCellButton leaves enabled what must stand out, since a disabled button is dimmed.
func duelCellButton(d view.Duel, cell view.DuelCell) discord.Component {
	id := d.ID.To(view.OpenCell, cell.String(), strconv.Itoa(d.Moves))
	switch {
	case cell.Found:
		return emojiButton(id, duelSigns[cell.Finder], duelStyles[cell.Finder], false)
	case cell.Face == mines.Hidden:
		return emojiButton(id, "❔", view.Grey, false)
	case cell.Face == mines.Mine:
		return emojiButton(id, "💣", view.Grey, false)
	}
	number := numberEmoji(cell.Face)
	if !d.Over && !goesAgain(d) && slices.Contains(d.Players[d.Turn.Other()].LastTurn, cell.Cell) {
		return emojiButton(id, number, view.Green, false)
	}
	face := func(near mines.Cell) mines.Face { return d.Cells[near.Row][near.Column].Face }
	return emojiButton(id, number, view.Grey, !touchesHidden(mines.DuelSize(), face, cell.Cell))
}
