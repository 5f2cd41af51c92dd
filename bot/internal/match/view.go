package match

import (
	"errors"
	"slices"
	"strconv"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

const podiumSteps = 3

func (m *matches) draw(r *router.Request, g *game) (*discord.Message, error) {
	return m.drawRound(r, g, g.State.Round, false)
}

// drawRound draws the lobby for round 0. A superseded message is one that a later message has taken over from.
func (m *matches) drawRound(r *router.Request, g *game, number int, superseded bool) (_ *discord.Message, err error) {
	s := g.State
	v := view.Match{
		ID: g.ControlID(), Host: g.User(s.Host), Duel: s.Challenge, Opponent: g.User(opponentSeat), Players: members(g),
		Number: number, Superseded: superseded, Ending: s.Ending,
	}
	for _, puzzle := range s.Puzzles {
		v.Titles = append(v.Titles, m.puzzles[puzzle].Title)
	}
	if number > 0 {
		v.ID.Game += "." + strconv.Itoa(number)
	}
	switch {
	case number > len(s.Results):
		var attempts []store.Attempt
		attempts, err = m.db.Attempts(r.Context(), roundID{g.ID(), number}.key())
		p := progressOf(expected(g), attempts)
		v.Closes, v.Done, v.Playing, v.Waiting = s.Closes, p.done, p.playing, p.waiting
	case number > 0:
		err = m.addResults(r, g, &v)
	}
	return render.Match(g.Speaks(), v), err
}

func (m *matches) addResults(r *router.Request, g *game, v *view.Match) error {
	s := g.State
	v.Ranking, v.Totals = m.ranking(g, v.Number), standings(g, v.Number)
	for i, sum := range totals(s.Results) {
		if sum.wins() {
			v.Winners = append(v.Winners, g.User(sum.seat))
		}
		if i < podiumSteps {
			v.Podium = append(v.Podium, view.PodiumStep{Place: sum.rank, Points: sum.points})
		}
	}
	round, _, err := m.db.Round(r.Context(), roundID{g.ID(), v.Number}.key(), "")
	if errors.Is(err, store.ErrNotFound) {
		return nil
	}
	solution, solutionErr := r.Solution(m.puzzles[s.Puzzles[v.Number-1]], round.Puzzle)
	solution.Watchable = solution.Watchable && s.Results[v.Number-1].BestGame != ""
	v.Solution = &solution
	return errors.Join(err, solutionErr)
}

// ranking returns that of one round.
func (m *matches) ranking(g *game, number int) (lines []view.RankLine) {
	result, puzzle := g.State.Results[number-1], m.puzzles[g.State.Puzzles[number-1]]
	for _, l := range result.Lines {
		rank, points := result.rank(l)
		figures := []view.Text{puzzle.Describe(l.Score), view.Say("match.gained", "Number", points)}
		lines = append(lines, view.RankLine{Number: rank, User: g.User(l.Seat), Unsolved: !l.Solved, Score: figures})
	}
	return lines
}

// standings returns the totals up to a round.
func standings(g *game, number int) (lines []view.RankLine) {
	for _, sum := range totals(g.State.Results[:number]) {
		figures := []view.Text{view.Say("points", "Count", sum.points)}
		lines = append(lines, view.RankLine{Number: sum.rank, User: g.User(sum.seat), Unsolved: sum.solved == 0, Score: figures})
	}
	return lines
}

// ownRank tells the user how they stand after a round, since the public message lists only the first few.
func (m *matches) ownRank(r *router.Request, g *game, number int) discord.Reply {
	say := func(key string, lines []view.RankLine) view.Text {
		own := slices.IndexFunc(lines, func(l view.RankLine) bool { return l.User == r.User })
		if own < 0 {
			return view.Say(key + ".none")
		}
		return view.Say(key, "Place", lines[own].Number, "Players", len(lines), "Score", lines[own].Score[0])
	}
	inRound, inAll := say("match.own.round", m.ranking(g, number)), say("match.own.total", standings(g, number))
	return note(r, view.Say("match.own", "Round", inRound, "Total", inAll))
}
