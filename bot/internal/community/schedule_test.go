package community

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/bot/internal/records"
	"github.com/parlorbot/parlor/internal/score"
)

var zones = []string{
	"", "America/New_York", "America/Santiago", "America/Havana", "Europe/Berlin", "Asia/Kathmandu", "Asia/Beirut",
	"Australia/Lord_Howe", "Pacific/Kiritimati", "Pacific/Pago_Pago", "UTC+05:30",
}

// The bot sleeps until nextPost, as its job does. The test itself looks at the clock every quarter of an hour.
func TestEachDateIsPostedOnceThroughAYearOfChanges(t *testing.T) {
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 1))
		var place records.Place
		posts, owed := map[string]int{}, map[string]int{}
		now := time.Date(2026, 10, 1, 0, 0, 0, 0, time.UTC)
		wakes, downUntil := now, now
		for end := now.AddDate(1, 0, 0); now.Before(end); now = now.Add(quarter) {
			switch random.IntN(1500) {
			case 0, 1:
				place.SetZone(zones[random.IntN(len(zones))], now)
				wakes = nextPost(place, now)
			case 2, 3:
				place.Hour = new(random.IntN(24))
				wakes = nextPost(place, now)
			case 4:
				downUntil = now.Add(time.Duration(random.IntN(40)) * time.Hour)
			}
			local := now.In(place.Zone())
			date := local.Format(time.DateOnly)
			if now.Before(downUntil) {
				continue
			}
			if local.Hour() >= hourOf(place) {
				owed[date] = 1
			}
			if !now.Before(wakes) {
				if postIsDue(place, now) {
					posts[date]++
					notePosted(&place, place.DayAt(now))
				}
				wakes = nextPost(place, now)
			}
			require.Equal(t, owed[date], posts[date], "seed %d, at %s", seed, local)
		}
	}
}

func TestTheDatesOfAnEarlierReleaseCountAsPosted(t *testing.T) {
	var place records.Place
	place.PostedUpTo = "2026-05-03"
	noon := time.Date(2026, 5, 3, 12, 0, 0, 0, time.UTC)
	require.Equal(t, (score.DayOf(noon) + 1).Start().Add(9*time.Hour), nextPost(place, noon))
}
