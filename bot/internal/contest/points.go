package contest

import (
	"strconv"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

// What contests add to a season.
const (
	pointsForTrying, pointsForSolving = 1, 2
	pointsForFirst, leastForPodium    = 3, 4
	pointsForRound, pointsForMatch    = 1, 3
)

func tryReason(command string) string { return "try-" + command }

// awardTry also has the place's podiums awarded when the day is over.
func (c Contests) awardTry(t *engine.Turn, key store.ResultKey, command string, day score.Day) error {
	if key.Place == "" {
		return nil
	}
	t.Request(store.Job{Command: dailyName, Subject: key.Place, Name: strconv.Itoa(int(day)), Server: key.Place, Due: (day + 1).Start()})
	return c.award(t, key, tryReason(command), pointsForTrying, day)
}

// award gives points once for a game and a reason.
func (c Contests) award(t *engine.Turn, key store.ResultKey, reason string, points int, day score.Day) error {
	key.Game += ":" + reason
	return c.recordOnce(t, key, score.Result{Category: score.PointsCategory, Score: new(int64(points)), Day: day}, day.Start())
}

// awardPodiums is the job that ends a place's day, which is its name.
func (c Contests) awardPodiums(t *engine.Turn, id view.ID) (message *discord.Message, err error) {
	number, _ := strconv.Atoi(id.Verb)
	day := score.Day(number)
	for _, game := range c.games {
		tried, err := c.db.Awarded(t.Context(), t.Place, tryReason(game.Name), day)
		if err != nil {
			return nil, err
		}
		if tried < leastForPodium {
			continue
		}
		solvers, err := c.db.DayList(t.Context(), t.Place, dailyCategory(game.Name), day)
		if err != nil {
			return nil, err
		}
		for _, s := range solvers {
			if s.Rank <= pointsForFirst && int64(s.Value) <= score.WorstSolved {
				owner := store.ResultKey{User: s.User, Place: t.Place, Game: id.Verb}
				if err := c.award(t, owner, "podium-"+game.Name, pointsForFirst+1-s.Rank, day); err != nil {
					return nil, err
				}
			}
		}
	}
	return message, nil
}
