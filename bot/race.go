package bot

import (
	"math"
	"strconv"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/matchup"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

const raceKind = "race"

func raceCommand() command {
	return command{
		Command: view.Command{Name: raceKind, Options: []view.Option{
			{Name: "squad", Type: view.Words}, {Name: "name", Type: view.Words},
			{Name: "enemy", Type: view.Words}, {Name: "enemy_name", Type: view.Words},
			{Name: "ghosts", Type: view.Switch}, {Name: "seed", Type: view.Integer},
		}},
		run:   runRace,
		press: pressRace,
	}
}

// A battle is stored as its match, and fought again for each page.
type battle struct {
	Match matchup.Match `json:"match"`
}

func (b *battle) intact() bool {
	return b != nil && b.Match.Rules == racewars.RulesVersion && b.Match.Check() == nil
}

func runRace(t *turn) (discord.Reply, error) {
	values := t.in.Values
	order := matchup.Order{Squads: [2]string{values["squad"], values["enemy"]}, Names: [2]string{values["name"], values["enemy_name"]}, Ghosts: t.flag("ghosts")}
	if t.given("seed") {
		order.Seed = new(int64(t.integer("seed", 0)))
	}
	match, err := matchup.Arrange(order, t.random)
	if err != nil {
		return discord.Reply{}, err
	}
	s := newSession(t, raceKind, false, &battle{Match: match})
	return discord.Reply{Post: render.Race(s.Language, view.Race{ID: s.id(), Pairing: match.Pairing})}, s.create(t)
}

func pressRace(t *turn, id view.ID) (discord.Reply, error) {
	s, err := load[*battle](t, id)
	if err != nil {
		return discord.Reply{}, err
	}
	page, _ := strconv.Atoi(id.Arg())
	switch id.Verb {
	case view.Fight:
		page = 1
	case view.LastPage:
		page = math.MaxInt
	case view.FirstPage, view.PreviousPage, view.NextPage:
	default:
		return discord.Reply{}, errUnknownControl
	}
	fought, err := s.State.Match.Battle()
	if err != nil {
		return discord.Reply{}, err
	}
	r := view.Race{ID: s.id(), Pairing: fought.Pairing, Begun: true, Page: max(0, min(page, len(fought.Rounds)+1))}
	if r.Page > len(fought.Rounds) {
		r.Result = &view.RaceResult{Battle: fought, Seed: s.State.Match.Seed}
	} else if r.Page > 0 {
		r.Round = &fought.Rounds[r.Page-1]
	}
	return discord.Reply{Update: render.Race(s.Language, r)}, nil
}
