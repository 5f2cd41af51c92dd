package contest

import (
	"slices"
	"strconv"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

// draw renders the lobby, for round 0, or a round. A superseded message has no controls.
func (c Contests) draw(t *engine.Turn, g *game, number int, superseded bool) (*discord.Message, error) {
	m := g.State
	v := view.Match{
		ID: g.ID(), Host: g.User(m.Host), Duel: m.Duel, Opponent: g.User(opponentSeat), Players: members(g),
		Number: number, Superseded: superseded, Ending: m.Ending,
	}
	for _, command := range m.Games {
		puzzle, err := c.puzzle(command)
		if err != nil {
			return nil, err
		}
		v.Titles = append(v.Titles, puzzle.Title())
	}
	var err error
	if number > 0 {
		v.ID.Game += "." + strconv.Itoa(number)
	}
	switch {
	case number > len(m.Results):
		var attempts []store.Attempt
		attempts, err = c.db.Attempts(t.Context(), roundKey(g, number))
		v.Closes = m.Closes
		v.Done, v.Playing, v.Waiting = progress(g, attempts)
	case number > 0:
		err = c.addResults(t, g, &v)
	}
	return render.Match(g.Language(), v), err
}

func (c Contests) addResults(t *engine.Turn, g *game, v *view.Match) (err error) {
	m, result := g.State, g.State.Results[v.Number-1]
	v.Ranking, v.Totals = c.ranking(g, v.Number), standings(g, v.Number)
	for i, sum := range totals(m.Results) {
		if sum.wins() {
			v.Winners = append(v.Winners, g.User(sum.seat))
		}
		if i < 3 {
			v.Podium = append(v.Podium, view.PodiumStep{Place: sum.rank, Points: sum.points})
		}
	}
	v.Solution, err = c.solution(t, roundKey(g, v.Number))
	if v.Solution != nil && result.BestGame == "" {
		v.Solution.Watchable = false
	}
	return err
}

func (c Contests) ranking(g *game, number int) (places []view.RankLine) {
	result := g.State.Results[number-1]
	puzzle, err := c.puzzle(g.State.Games[number-1])
	for i := 0; err == nil && i < len(result.Lines); i++ {
		l := result.Lines[i]
		rank, points := result.rank(l)
		places = append(places, view.RankLine{
			Number: rank, User: g.User(l.Seat), Unsolved: !l.Solved, Score: []view.Text{puzzle.Describe(l.Score), view.Say("match.gained", "Number", points)},
		})
	}
	return places
}

func standings(g *game, number int) (places []view.RankLine) {
	for _, sum := range totals(g.State.Results[:number]) {
		places = append(places, view.RankLine{Number: sum.rank, User: g.User(sum.seat), Unsolved: sum.solved == 0, Score: []view.Text{view.Say("points", "Count", sum.points)}})
	}
	return places
}

func (c Contests) ownPlace(t *engine.Turn, g *game, number int) (discord.Reply, error) {
	say := func(key string, places []view.RankLine) view.Text {
		index := slices.IndexFunc(places, func(p view.RankLine) bool { return p.User == t.User })
		if index < 0 {
			return view.Say(key + ".none")
		}
		return view.Say(key, "Place", places[index].Number, "Players", len(places), "Score", places[index].Score[0])
	}
	text := view.Say("match.own", "Round", say("match.own.round", c.ranking(g, number)), "Total", say("match.own.total", standings(g, number)))
	return discord.Reply{Send: render.Note(t.Language, view.Note{Text: text})}, nil
}
