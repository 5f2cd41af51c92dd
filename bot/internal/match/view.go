package match

import (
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
		ID: controlOf(g.ID(), number), Host: g.User(s.Host), Challenge: s.Challenge, Opponent: g.User(opponentSeat),
		Level: s.level(), RoundTime: s.roundTime(), Players: members(g),
		At: s.At, Announced: s.Announced, Ping: g.IsAnnounced(),
		Number: number, Closing: s.Closing, Superseded: superseded, Ending: s.Ending,
	}
	for _, puzzle := range s.Puzzles {
		v.Titles = append(v.Titles, m.puzzles[puzzle].Title)
	}
	switch {
	case number > len(s.Results):
		var attempts []store.Attempt
		attempts, err = m.db.Attempts(r.Context(), roundID{g.ID(), number}.key())
		p := progressOf(expected(g), attempts)
		v.Closes, v.Done, v.Playing, v.Waiting = s.Closes, p.done, p.playing, p.waiting
	case number > 0:
		m.addResults(g, &v)
	}
	return render.Match(g.Speaks(), v), err
}

func (m *matches) addResults(g *game, v *view.Match) {
	s, result := g.State, g.State.Results[v.Number-1]
	v.Ranking, v.Totals, v.Joined = m.ranking(g, v.Number), standings(g, v.Number), usersIn(g, result.Joined)
	v.Watchable = m.puzzles[s.Puzzles[v.Number-1]].Watch != nil && result.BestGame != ""
	for i, sum := range totals(s.Results) {
		if sum.wins() && s.Ending != stopped {
			v.Winners = append(v.Winners, g.User(sum.seat))
		}
		if i < podiumSteps && sum.solved > 0 {
			v.Podium = append(v.Podium, view.PodiumStep{Rank: sum.rank, Points: sum.points})
		}
	}
}

// ranking returns the players of one round, the best first.
func (m *matches) ranking(g *game, number int) (lines []view.RankLine) {
	result, puzzle := g.State.Results[number-1], m.puzzles[g.State.Puzzles[number-1]]
	for _, l := range result.Lines {
		rank, points := result.rank(l)
		figures := []view.Text{puzzle.ScoreText(l.Score), view.Say("match.gained", "Number", points)}
		lines = append(lines, view.RankLine{Number: rank, User: g.User(l.Seat), Unsolved: !l.Solved, Score: figures})
	}
	return lines
}

// standings returns the totals up to a round.
func standings(g *game, number int) (lines []view.RankLine) {
	for _, sum := range totals(g.State.Results[:number]) {
		figures := []view.Text{view.Say("points", "Count", sum.points)}
		lines = append(lines, view.RankLine{
			Number: sum.rank, User: g.User(sum.seat), Unsolved: sum.solved == 0, Score: figures,
		})
	}
	return lines
}
