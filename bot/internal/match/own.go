package match

import (
	"slices"
	"strconv"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// controlOf returns the id that the controls of a round's message begin with, or those of the lobby for round 0.
func controlOf(match string, number int) view.ID {
	if number > 0 {
		match += "." + strconv.Itoa(number)
	}
	return view.ID{Command: name, Game: match}
}

func ownRankButton(id roundID) view.Button {
	return view.Button{ID: controlOf(id.match, id.number).To(view.OwnPlace), Label: "match.place", Style: view.Blue}
}

// showOwnRank is in private. The public message lists only the first few, and may be off the screen by now.
func (m *matches) showOwnRank(r *router.Request, g *game, number int) discord.Reply {
	text, buttons := m.ownRank(g, number, r.User)
	return note(r, text, buttons...)
}

// ownRank says how a user stands after a round, and gives the buttons that lead on from there.
func (m *matches) ownRank(g *game, number int, user view.User) (view.Text, []view.Button) {
	s := g.State
	if number < 1 || number > len(s.Results) {
		return view.Say("match.own.open", "Time", s.Closes), []view.Button{ownRankButton(roundID{g.ID(), number})}
	}
	say := func(key string, lines []view.RankLine) view.Text {
		own := slices.IndexFunc(lines, func(l view.RankLine) bool { return l.User == user })
		if own < 0 {
			return view.Say(key + ".none")
		}
		if !slices.ContainsFunc(lines, func(l view.RankLine) bool { return !l.Unsolved }) {
			return view.Say(key + ".unsolved") // All would share first place.
		}
		return view.Say(key, "Place", lines[own].Number, "Players", len(lines), "Score", lines[own].Score[0])
	}
	inRound := say("match.own.round", m.ranking(g, number))
	inAll := say("match.own.total", standings(g, len(s.Results)))
	text := view.Say("match.own", "Round", inRound, "Total", inAll)
	if s.Over() {
		text = view.Say("match.own.over", "Ending", s.endingText(), "Places", text)
	}
	return text, wayOn(g)
}

func wayOn(g *game) []view.Button {
	s, id := g.State, controlOf(g.ID(), g.State.Round)
	switch {
	case s.Over():
		rematch := view.Button{ID: id.To(view.Rematch), Label: "match.rematch", Style: view.Green}
		return []view.Button{rematch, view.DailiesButton()}
	case s.roundIsOpen():
		title := view.Say("match.play_round", "Number", s.Round)
		return []view.Button{{ID: id.To(view.Play), Title: title, Style: view.Green}}
	}
	return []view.Button{{ID: id.To(view.NextRound), Label: "match.next", Style: view.Green}}
}
