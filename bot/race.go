package bot

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/matchup"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

const (
	raceKind  = "race"
	picksOpen = 15 * time.Second
	roundTime = 5 * time.Second
)

func raceCommand() command {
	return command{
		Command: view.Command{Name: raceKind, Options: []view.Option{
			{Name: view.SquadField, Type: view.Words}, {Name: view.NameField, Type: view.Words},
			{Name: "enemy", Type: view.Words}, {Name: "enemy_name", Type: view.Words}, {Name: "opponent", Type: view.Member},
			{Name: "ghosts", Type: view.Switch}, {Name: "seed", Type: view.Integer},
		}},
		run:    runRace,
		press:  pressRace,
		aside:  []discord.Kind{discord.Commanded}, // Finding a close enemy takes many simulated battles.
		boards: raceBoards(),
	}
}

type raceSession = session[*battle]

// A battle is stored as its match, and fought again for each page.
type battle struct {
	Match *matchup.Match `json:"match,omitempty"` // nil until a challenge is accepted
	// Begins is when the picks close. It is stored, so that no restart can reopen them.
	Begins    time.Time             `json:"begins,omitzero"`
	Picks     map[int]racewars.Side `json:"picks,omitempty"` // by seat
	Challenge *challenge            `json:"challenge,omitempty"`
}

func (b *battle) intact() bool {
	if b == nil || b.Challenge != nil && !b.Challenge.intact() {
		return false
	}
	if b.Match == nil {
		return b.Challenge != nil
	}
	sides := slices.Concat(slices.Collect(maps.Values(b.Picks)), b.Match.Filled)
	return b.Match.Rules == racewars.RulesVersion && b.Match.Check() == nil && !slices.ContainsFunc(sides, noSide)
}

func noSide(side racewars.Side) bool { return side != racewars.First && side != racewars.Second }

func sideOf(id view.ID) (racewars.Side, error) {
	side, err := strconv.Atoi(id.Arg())
	if err != nil || noSide(racewars.Side(side)) {
		return 0, errUnknownControl
	}
	return racewars.Side(side), nil
}

func (b *battle) begun(t *turn) bool { return !t.now.Before(b.Begins) }

func runRace(t *turn) (discord.Reply, error) {
	values := t.in.Values
	order := matchup.Order{
		Squads: [2]string{values[view.SquadField], values["enemy"]}, Names: [2]string{values[view.NameField], values["enemy_name"]},
		Ghosts: t.flag("ghosts"),
	}
	if t.given("seed") {
		order.Seed = new(int64(t.integer("seed", 0)))
	}
	plan, err := matchup.Read(order)
	if err != nil {
		return discord.Reply{}, err
	}
	if err := t.mayStart(); err != nil {
		return discord.Reply{}, err
	}
	if t.given("opponent") {
		return issueChallenge(t, plan, values["opponent"])
	}
	return startBattle(t, plan.Arrange(t.random))
}

func startBattle(t *turn, match matchup.Match) (discord.Reply, error) {
	s := newSession(t, raceKind, false, &battle{})
	reply, err := lineUp(t, s, match)
	if err != nil {
		return reply, err
	}
	return reply, s.create(t)
}

// lineUp opens the picks, and posts the first page.
func lineUp(t *turn, s *raceSession, match matchup.Match) (discord.Reply, error) {
	s.State.Match, s.State.Begins = &match, t.now.Add(picksOpen).UTC()
	s.row.Due = s.State.Begins
	reply, err := turnTo(t, s, 0, true)
	reply.Post, reply.Update = reply.Update, nil
	return reply, err
}

func pressRace(t *turn, id view.ID) (discord.Reply, error) {
	s, err := load[*battle](t, id)
	if err != nil {
		return discord.Reply{}, err
	}
	if answer := duelControls[id.Verb]; answer != nil && s.State.Challenge != nil {
		return answer(t, s, id)
	}
	if s.State.Match == nil {
		return discord.Reply{}, errUnknownControl
	}
	if err := closePicks(t, s); err != nil {
		return discord.Reply{}, err
	}
	page, _ := strconv.Atoi(id.Arg())
	switch id.Verb {
	case view.Due:
		return discord.Reply{}, nil
	case view.BackSide:
		return back(t, s, id)
	case view.Fight:
		return fight(t, s)
	case view.PlayPage:
		return turnTo(t, s, page, true)
	case view.FirstPage, view.PreviousPage, view.NextPage:
		return turnByHand(t, s, page)
	case view.LastPage:
		return turnByHand(t, s, math.MaxInt)
	case view.GetTranscript:
		return transcript(t, s)
	case view.Rematch:
		if err := t.mayStart(); err != nil {
			return discord.Reply{}, err
		}
		return startBattle(t, s.State.Match.Rematch(t.random))
	}
	return discord.Reply{}, errUnknownControl
}

func back(t *turn, s *raceSession, id view.ID) (discord.Reply, error) {
	side, err := sideOf(id)
	if err != nil {
		return discord.Reply{}, err
	}
	if s.State.begun(t) {
		return discord.Reply{}, view.Note{Text: view.Say("race.refuse.closed"), Buttons: watchButton(s)}
	}
	if s.State.Picks == nil {
		s.State.Picks = map[int]racewars.Side{}
	}
	s.State.Picks[s.seat(t.in.User)] = side
	if err := t.save(s.encode(t)); err != nil {
		return discord.Reply{}, err
	}
	return turnTo(t, s, 0, true)
}

func watchButton(s *raceSession) []view.Button {
	return []view.Button{{ID: s.id().To(view.FirstPage), Label: "race.watch", Style: view.Blue}}
}

func fight(t *turn, s *raceSession) (discord.Reply, error) {
	switch {
	case s.State.begun(t) && t.in.Playing && !directs(t, s):
		return turnByHand(t, s, 1)
	case s.State.begun(t):
	case !directs(t, s):
		return discord.Reply{}, view.Refuse("race.refuse.early", "Starter", s.user(starterSeat), "Time", s.State.Begins)
	default:
		s.State.Begins, s.row.Due = t.now.UTC(), t.now
		if err := closePicks(t, s); err != nil {
			return discord.Reply{}, err
		}
	}
	return turnTo(t, s, 1, true)
}

// directs reports whether the user started the battle, or commands a side of it.
func directs(t *turn, s *raceSession) bool {
	return t.user() == s.user(starterSeat) || s.State.Challenge != nil && t.user() == s.user(opponentSeat)
}

// turnByHand stops the playing if its starter turns, and gives anybody else a copy of their own.
func turnByHand(t *turn, s *raceSession, page int) (discord.Reply, error) {
	reply, err := turnTo(t, s, page, !s.State.begun(t))
	if err == nil && t.in.Playing && !directs(t, s) {
		reply.Update.Private = true
		return discord.Reply{Post: reply.Update}, nil
	}
	return reply, err
}

// turnTo updates the message to a page, or to the line-up while the picks are open.
func turnTo(t *turn, s *raceSession, page int, playOn bool) (discord.Reply, error) {
	r, err := raceView(t, s, page)
	if err != nil {
		return discord.Reply{}, err
	}
	var reply discord.Reply
	if r.Playing = playOn && r.Result == nil; r.Playing {
		reply.Then = &discord.Cue{After: roundTime, Name: s.id().To(view.PlayPage, strconv.Itoa(r.Page+1)).String()}
		if !s.State.begun(t) {
			reply.Then.After = s.State.Begins.Sub(t.now)
		}
	}
	reply.Update = render.Race(s.Language, r)
	return reply, nil
}

func raceView(t *turn, s *raceSession, page int) (view.Race, error) {
	b, match := s.State, s.State.Match
	r := view.Race{ID: s.id(), Pairing: match.Pairing}
	for _, seat := range slices.Sorted(maps.Keys(b.Picks)) {
		r.Backers[b.Picks[seat]] = append(r.Backers[b.Picks[seat]], s.user(seat))
	}
	if c := b.Challenge; c != nil {
		r.Commanders = new([2]view.User)
		r.Commanders[c.Taken], r.Commanders[c.Taken.Other()] = s.user(opponentSeat), s.user(starterSeat)
	}
	if page <= 0 || !b.begun(t) {
		r.LineUp = &view.LineUp{Odds: match.Odds(), Warning: match.Warning(), Starter: s.user(starterSeat), PicksRank: match.Dealt()}
		if !b.begun(t) {
			r.LineUp.Begins = b.Begins
		}
		return r, nil
	}
	fought, err := match.Battle()
	if r.Page = min(page, len(fought.Rounds)+1); r.Page <= len(fought.Rounds) {
		r.Round = &fought.Rounds[r.Page-1]
	} else {
		r.Result = &view.RaceResult{Battle: fought, Replay: replayCommand(match)}
	}
	return r, err
}

func replayCommand(match *matchup.Match) string {
	line := fmt.Sprintf("/race squad:%s enemy:%s seed:%d", matchup.Typed(match.Squads[racewars.First]), matchup.Typed(match.Squads[racewars.Second]), match.Seed)
	if match.Ghosts {
		line += " ghosts:true"
	}
	return line
}

func transcript(t *turn, s *raceSession) (discord.Reply, error) {
	if !s.State.begun(t) {
		return discord.Reply{}, errUnknownControl
	}
	fought, err := s.State.Match.Battle()
	if err != nil {
		return discord.Reply{}, err
	}
	message := render.Note(t.language, view.Note{Text: view.Say("race.transcript.here")})
	message.Files = []discord.File{{Name: "racewars.txt", ContentType: "text/plain; charset=utf-8", Data: []byte(render.Transcript(t.language, fought))}}
	return discord.Reply{Post: message}, nil
}
