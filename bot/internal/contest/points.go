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
func awardTry(t *engine.Turn, owner store.Owner, command string, day score.Day) {
	if owner.Place != "" {
		t.Write(store.AddDailyPoints(owner, tryReason(command), pointsForTrying, day))
		t.Request(store.Job{Command: dailyName, Subject: owner.Place, Name: strconv.Itoa(int(day)), Server: owner.Place, Due: (day + 1).Start()})
	}
}

func awardSolving(t *engine.Turn, owner store.Owner, day score.Day) {
	t.Write(store.AddDailyPoints(owner, "solve", pointsForSolving, day))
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
		solvers, err := c.db.Solvers(t.Context(), t.Place, dailyBoard(game.Name), day)
		if err != nil {
			return nil, err
		}
		for _, s := range score.Ranked(solvers) {
			if s.Rank <= pointsForFirst {
				owner := store.Owner{User: s.User, Place: t.Place, Game: id.Verb}
				t.Write(store.AddDailyPoints(owner, "podium-"+game.Name, pointsForFirst+1-s.Rank, day))
			}
		}
	}
	return message, nil
}
