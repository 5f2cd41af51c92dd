package community

import (
	"slices"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/view"
)

// hasRecords reports whether a category's list is among the Records. That of the duels has a button instead.
func hasRecords(category router.Category) bool {
	return hasList(category) && category.Name != score.DuelsCategory
}

// filledRecords returns the categories whose list under Records has entries in a period.
func (c community) filledRecords(
	r *router.Request, categories []router.Category, period score.Period,
) ([]router.Category, error) {
	var lists []score.List
	for _, category := range categories {
		if hasRecords(category) {
			lists = append(lists, listOf(r, category, period))
		}
	}
	filled, err := c.db.ListsWithEntries(r.Context(), lists)
	isEmpty := func(category router.Category) bool { return !slices.Contains(filled, listOf(r, category, period)) }
	return slices.DeleteFunc(slices.Clone(categories), isEmpty), err
}

// firstToShow names the first of a game's lists that has entries, or else its first. Without a game it is the season's.
func (c community) firstToShow(r *router.Request, categories []router.Category, span string) (string, error) {
	first := slices.IndexFunc(categories, hasRecords)
	if first < 0 {
		return score.PointsCategory, nil
	}
	_, period := periodOf(span, score.SeasonOf(r.Now))
	filled, err := c.filledRecords(r, categories, period)
	if len(filled) == 0 {
		return categories[first].Name, err
	}
	return filled[0].Name, err
}

func (c community) recordsMenu(r *router.Request) (choices []view.Choice, err error) {
	filled, err := c.filledRecords(r, c.categories(), score.AllTime)
	for _, category := range filled {
		choices = append(choices, view.Choice{Value: category.Name, Label: category.Label()})
	}
	return choices, err
}
