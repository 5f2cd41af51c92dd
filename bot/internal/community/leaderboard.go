package community

import (
	"cmp"
	"errors"
	"slices"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

const (
	leaderboardName = "leaderboard"
	placesShown     = 10
)

func (c community) leaderboardCommand() router.Command {
	games, firstCategories := view.Option{Name: "game", Type: view.StringOption}, map[string]string{"": score.PointsCategory}
	for _, game := range c.games {
		if categories := ranked(categoriesOf(game)); len(categories) > 0 && game.Run != nil {
			games.Choices = append(games.Choices, view.Choice{Value: game.Name, Label: view.Say(game.Name + ".title")})
			firstCategories[game.Name] = categories[0].Name
		}
	}
	periods := view.Option{Name: "period", Type: view.StringOption}
	for _, span := range []string{view.Season, view.AllTime} {
		periods.Choices = append(periods.Choices, view.Choice{Value: span, Label: view.Say("period." + span)})
	}
	return router.Command{
		Command:      view.Command{Name: leaderboardName, Options: []view.Option{games, periods}},
		QueuePerUser: []discord.Kind{discord.SlashCommand, discord.Press},
		Categories:   []router.Category{pointsCategory()},
		Run: func(r *router.Request) (discord.Reply, error) {
			message, err := c.leaderboard(r, firstCategories[r.Options[games.Name]], cmp.Or(r.Options[periods.Name], view.Season))
			return discord.Reply{Send: message}, err
		},
		Press: c.pressLeaderboard,
	}
}

// pressLeaderboard gives a copy of their own to anybody but the one who asked for it.
func (c community) pressLeaderboard(r *router.Request) (discord.Reply, error) {
	id := r.Control
	name, span := r.Options[discord.Choice], cmp.Or(id.Arg(), view.AllTime)
	if id.Verb == view.ChooseSpan && len(id.Args) == 2 {
		name, span = id.Args[0], id.Args[1]
	} else if c.category(name).Ranking.Daily {
		span = view.Today
	}
	message, err := c.leaderboard(r, name, span)
	if err != nil || r.Interaction().MessageOwner == string(r.User) {
		return discord.Reply{Update: message}, err
	}
	message.Private = true
	return discord.Reply{Send: message}, nil
}

func ranked(categories []router.Category) []router.Category {
	return slices.DeleteFunc(categories, func(b router.Category) bool { return b.Score == nil })
}

func (c community) leaderboards() []router.Category {
	return append([]router.Category{pointsCategory()}, ranked(categoriesOf(c.games...))...)
}

// category returns the zero Board for a name that no leaderboard has.
func (c community) category(name string) router.Category {
	for _, category := range c.leaderboards() {
		if category.Name == name {
			return category
		}
	}
	return router.Category{}
}

func (c community) leaderboard(r *router.Request, name, span string) (*discord.Message, error) {
	category := c.category(name)
	switch {
	case r.Place == "":
		return nil, view.Refuse("leaderboard.refuse.dm")
	case category.Name == "":
		return nil, router.ErrUnknownControl
	}
	shown := view.Leaderboard{
		ID: view.ID{Command: leaderboardName, Game: view.NoGame}, Category: view.Choice{Value: name, Label: category.Label()}, Rule: category.Rule,
		Span: view.Season, Spans: []string{view.Season, view.AllTime}, Period: score.SeasonOf(r.Now),
	}
	if category.Rule.Key == "" {
		shown.Rule = view.Say("category." + name + ".rule")
	}
	if category.Ranking.Daily {
		shown.Spans = slices.Insert(shown.Spans, 0, view.Today)
	}
	if span == view.AllTime {
		shown.Span, shown.Period = span, score.AllTime
	} else if span == view.Today && category.Ranking.Daily {
		shown.Span, shown.Period = span, score.DayOf(r.Now).Period()
	}
	for _, each := range c.leaderboards() {
		shown.Categories = append(shown.Categories, view.Choice{Value: each.Name, Label: each.Label()})
	}
	var topErr, ownErr error
	shown.Top, topErr = c.top(r, category, shown.Period, placesShown)
	shown.Caller, ownErr = c.place(r, category, shown.Period, r.User)
	return render.Leaderboard(r.Language, shown), errors.Join(topErr, ownErr)
}
