package community

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/parlorbot/parlor/bot/internal/records"
	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

const (
	leaderboardName = "leaderboard"
	linesShown      = 10
)

// A page is one list as one person has asked for it.
type page struct {
	category, span string
	caller         view.User
	language       view.Language
}

func (c community) leaderboardCommand() router.Command {
	games, categoriesOf := view.Option{Name: "game", Type: view.StringOption}, map[string][]router.Category{}
	for _, game := range c.games {
		if slices.ContainsFunc(game.Categories, hasRecords) && game.Run != nil {
			title := view.Say(game.Name + ".title")
			games.Choices = append(games.Choices, view.Choice{Value: game.Name, Label: title})
			categoriesOf[game.Name] = game.Categories
		}
	}
	periods := view.Option{Name: "period", Type: view.StringOption}
	for _, span := range []string{view.Today, view.Season, view.LastSeason, view.AllTime} {
		periods.Choices = append(periods.Choices, view.Choice{Value: span, Label: view.Say("period." + span)})
	}
	return router.Command{
		Command: view.Command{
			Name: leaderboardName, Options: []view.Option{games, periods},
			Topics: []view.Topic{{Name: leaderboardName}},
		},
		QueuePerUser: []discord.Kind{discord.SlashCommand, discord.Press},
		Categories:   []router.Category{seasonCategory()},
		Press:        c.pressLeaderboard,
		Run: func(r *router.Request) (discord.Reply, error) {
			span := cmp.Or(r.Options[periods.Name], view.Season)
			category, err := c.firstToShow(r, categoriesOf[r.Options[games.Name]], span)
			if err != nil {
				return discord.Reply{}, err
			}
			message, err := c.leaderboard(r, page{category, span, r.User, r.Language})
			return discord.Reply{Send: message}, err
		},
	}
}

func hasList(category router.Category) bool { return category.Score != nil }

// pressLeaderboard gives a copy of their own to anybody but the one who asked for it.
func (c community) pressLeaderboard(r *router.Request) (reply discord.Reply, err error) {
	args, owner := r.Control.Args, view.User(r.Interaction().MessageOwner)
	wanted := page{r.Options[discord.Choice], cmp.Or(r.Control.Arg(), view.AllTime), r.User, r.Language}
	if r.Control.Verb == view.ChooseSpan && len(args) >= 2 {
		wanted.category, wanted.span = args[0], args[1]
	}
	message, err := c.leaderboard(r, wanted)
	if err != nil || owner == r.User {
		return discord.Reply{Update: message}, err
	}
	message.Private, reply.Send = true, message
	// The menu would go on showing their choice, unless its message is drawn again as it was.
	if r.Control.Verb == view.ChooseCategory && len(args) == 4 {
		reply.Update, err = c.leaderboard(r, page{args[1], args[2], owner, view.Language(args[3])})
	}
	return reply, err
}

func (c community) leaderboard(r *router.Request, p page) (*discord.Message, error) {
	if r.Place == "" {
		return nil, view.Refuse("leaderboard.refuse.dm")
	}
	place, err := c.records.Place(r.Context(), r.Place)
	if err != nil {
		return nil, err
	}
	shown := view.Leaderboard{
		ID: view.ID{Command: leaderboardName, Game: view.NoGame}, Caller: view.RankLine{User: p.caller},
	}
	// Each daily once had lists of its own, and posted messages still offer them.
	if p.span == view.Today || strings.HasSuffix(p.category, "."+view.Daily) {
		err = c.addToday(r, place, &shown)
	} else {
		err = c.addList(r, place, p, &shown)
	}
	var menuErr error
	shown.Records, menuErr = c.recordsMenu(r)
	if err = errors.Join(err, menuErr); err != nil {
		return nil, err
	}
	return render.Leaderboard(p.language, shown), nil
}

func (c community) addToday(r *router.Request, place records.Place, shown *view.Leaderboard) error {
	today := place.DayAt(r.Now)
	shown.Category, shown.Span, shown.Period = score.PointsCategory, view.Today, today.Period()
	shown.Title, shown.Rule = view.Say("leaderboard.today"), view.Say("leaderboard.today.rule")
	shown.Ends = view.Say("leaderboard.today.ends", "Time", place.Midnight(today+1))
	list, err := c.records.DayList(r.Context(), r.Place, today)
	for i, line := range list {
		if i < linesShown {
			shown.Top = append(shown.Top, dayLine(line))
		}
		if view.User(line.User) == shown.Caller.User {
			shown.Caller = dayLine(line)
		}
	}
	return err
}

func (c community) addList(r *router.Request, place records.Place, p page, shown *view.Leaderboard) error {
	categories := append(c.categories(), seasonCategory())
	found := slices.IndexFunc(categories, func(each router.Category) bool {
		return each.Name == p.category && hasList(each)
	})
	if found < 0 {
		return router.ErrUnknownControl
	}
	category, season := categories[found], score.SeasonOf(r.Now)
	shown.Category, shown.Title, shown.Rule = category.Name, category.Label(), category.RuleText()
	shown.Spans = []string{view.Season, view.LastSeason, view.AllTime}
	switch category.Name {
	case score.PointsCategory:
		season = place.SeasonAt(r.Now)
	case score.DuelsCategory: // A rating has no seasons.
		shown.Spans, p.span = nil, view.AllTime
	}
	shown.Span, shown.Period = periodOf(p.span, season)
	switch {
	case category.Name == score.PointsCategory && shown.Span == view.Season:
		_, next := season.Days()
		shown.Ends = view.Say("leaderboard.season.ends", "Time", place.Midnight(next))
	case category.Name != score.PointsCategory && shown.Span != view.AllTime && place.Zone().String() != "UTC":
		shown.Ends = view.Say("leaderboard.records.utc")
	}
	var topErr, ownErr error
	shown.Top, topErr = c.top(r, category, shown.Period, linesShown)
	shown.Caller, ownErr = c.lineFor(r, category, shown.Period, p.caller)
	return errors.Join(topErr, ownErr)
}

// periodOf takes any span that it does not know for the running season.
func periodOf(span string, season score.Period) (shownSpan string, period score.Period) {
	switch span {
	case view.AllTime:
		return span, score.AllTime
	case view.LastSeason:
		return span, season.Before()
	}
	return view.Season, season
}
