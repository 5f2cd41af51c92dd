package daily

import (
	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

// enter shows the user's attempt at a game's puzzle of today, and begins it if this is their first sight.
func (d *dailies) enter(r *router.Request, game router.Command) (discord.Reply, error) {
	place, err := d.records.Place(r.Context(), r.Place)
	if err != nil {
		return discord.Reply{}, err
	}
	today := place.DayAt(r.Now)
	stored, err := d.db.Rounds(r.Context(), string(r.User), roundID(today))
	current, tomorrow := roundOf(game, today, stored), place.Midnight(today+1)
	var typed router.Options
	if err == nil && current.puzzle.Typed != nil && r.Is(discord.SlashCommand) {
		typed, err = current.puzzle.Typed(r.Options)
	}
	switch {
	case err != nil:
		return discord.Reply{}, err
	case current.Own.Game != "":
		return r.ResumeAttempt(current.Own.Game, typed)
	case current.isBegun(): // They have had Parlor forget them, and their game with that.
		return discord.Reply{}, view.Refuse("daily.refuse.used", "Time", tomorrow)
	case typed != nil:
		return discord.Reply{}, view.Refuse("daily.refuse.unseen", "Command", game.Name)
	}
	teach, err := d.needsLesson(r, game, current.puzzle)
	if teach {
		r.Control.Args = []string{view.Daily}
		return game.Verbs[view.Teach](r)
	}
	if err == nil && !current.isDealt() {
		current.Puzzle, err = d.deal(r.Turn, current)
	}
	if err != nil {
		return discord.Reply{}, err
	}
	r.Write(store.BeginAttempt(current.RoundKey, string(r.User), r.ID, tomorrow))
	return r.BeginAttempt(current.puzzle, current.Puzzle, ownerOf(today), view.Attempt{Day: today})
}

// needsLesson reports whether a daily's button was pressed by somebody who has never played that kind of puzzle.
func (d *dailies) needsLesson(r *router.Request, game router.Command, puzzle router.Puzzle) (bool, error) {
	if !r.Is(discord.Press) || r.HasArg(view.SkipLesson) || puzzle.Practice == "" {
		return false, nil
	}
	var alike []string
	for _, other := range game.Puzzles {
		if other.Kind == puzzle.Kind {
			alike = append(alike, other.Name)
		}
	}
	played, err := d.db.HasPlayed(r.Context(), string(r.User), alike, puzzle.Practice)
	return err == nil && !played, err
}

// resume shows an attempt of any day that is still stored. Its control's arguments are the command and the day.
func (d *dailies) resume(r *router.Request) (discord.Reply, error) {
	if len(r.Control.Args) != 2 {
		return discord.Reply{}, router.ErrUnknownControl
	}
	rounds, err := d.rounds(r.Context(), string(r.User), parseDay(r.Control.Args[1]))
	if err != nil {
		return discord.Reply{}, err
	}
	for _, each := range rounds {
		if each.command == r.Control.Arg() && each.Own.Game != "" {
			return r.ResumeAttempt(each.Own.Game, nil)
		}
	}
	return discord.Reply{}, view.Refuse("trouble.gone", "Command", name)
}
