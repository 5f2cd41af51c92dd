package daily

import (
	"strconv"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
)

// What contests add to a season.
const (
	pointsForTrying, pointsForSolving = 1, 2
	pointsForFirst, leastForPodium    = 3, 4
)

func tryReason(command string) string { return "try-" + command }

// awardTry also has the place's podiums awarded when the day is over.
func (b *book) awardTry(key store.ResultKey, command string, day score.Day) {
	if key.Place == "" {
		return
	}
	b.Request(store.Job{Command: name, Subject: key.Place, Name: strconv.Itoa(int(day)), Server: key.Place, Due: (day + 1).Start()})
	b.award(key, tryReason(command), pointsForTrying, day)
}

// award gives points once for a game and a reason.
func (b *book) award(key store.ResultKey, reason string, points int, day score.Day) {
	key.Game += ":" + reason
	b.recordOnce(key, score.Result{Category: score.PointsCategory, Score: new(int64(points)), Day: day}, day.Start())
}

// awardPodiums is the job that ends a place's day, which is its name.
func (c *Dailies) awardPodiums(r *router.Request, job store.Job) (delivery *router.Delivery, err error) {
	b := &book{Dailies: c, Turn: r.Turn}
	number, _ := strconv.Atoi(job.Name)
	day := score.Day(number)
	for _, game := range c.games {
		tried, err := c.db.Awarded(r.Context(), r.Place, tryReason(game.Name), day)
		if err != nil {
			return nil, err
		}
		if tried < leastForPodium {
			continue
		}
		solvers, err := c.db.DayList(r.Context(), r.Place, dailyCategory(game.Name), day)
		if err != nil {
			return nil, err
		}
		for _, s := range solvers {
			if s.Rank <= pointsForFirst && int64(s.Value) <= score.WorstSolved {
				owner := store.ResultKey{User: s.User, Place: r.Place, Game: job.Name}
				b.award(owner, "podium-"+game.Name, pointsForFirst+1-s.Rank, day)
			}
		}
	}
	return delivery, b.close()
}
