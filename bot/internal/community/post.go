package community

import (
	"errors"
	"slices"
	"time"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

const (
	postJob, extraPostJob = "post", "now"
	// The post rests after so many days in which nobody played.
	restAfter    = 14
	podiumLength = 3
)

func postJobAt(t *engine.Turn, due time.Time) store.Job {
	return store.Job{Command: settingsName, Subject: t.Place, Name: postJob, Server: t.Place, Due: due}
}

// postTime returns when the post of a time's local date is due. Where the clocks skip that hour, it is the next.
func postTime(s store.Settings, on time.Time) time.Time {
	year, month, day := on.In(zoneOf(s)).Date()
	due := time.Date(year, month, day, hourOf(s), 0, 0, 0, zoneOf(s))
	if due.Day() != day || due.Hour() < hourOf(s) {
		return due.Add(time.Hour)
	}
	return due
}

func localDate(s store.Settings, at time.Time) string { return at.In(zoneOf(s)).Format(time.DateOnly) }

func nextPost(s store.Settings, now time.Time) time.Time {
	for day := now; ; day = day.Add(12 * time.Hour) {
		if due := postTime(s, day); due.After(now) && localDate(s, due) > s.Posted {
			return due
		}
	}
}

// rescheduled is nextPost after a change of settings. If that has put the time of today's post in the past, it is due at once.
func rescheduled(before, s store.Settings, now time.Time) time.Time {
	if isOn(before) && s.Posted != "" && s.Posted < localDate(s, now) && !postTime(s, now).After(now) {
		return now
	}
	return nextPost(s, now)
}

func isOn(s store.Settings) bool { return s.Channel != "" && s.Stopped == "" }

func (c community) isResting(t *engine.Turn, s store.Settings) (bool, error) {
	played, _, err := c.db.Activity(t.Context(), t.Place)
	return score.DayOf(t.Now)-max(played, score.DayOf(s.Changed)) > restAfter, err
}

// runPost is the job of the daily post, and of Post now. It posts only for today, so no backlog builds up.
func (c community) runPost(t *engine.Turn, id view.ID) (message *discord.Message, err error) {
	s, err := c.db.Settings(t.Context(), t.Place)
	if err != nil || !isOn(s) {
		return nil, err
	}
	if id.Verb == extraPostJob {
		return nil, c.send(t, s, s.Extra.String(), func(*engine.Turn, *store.Settings, error) {})
	}
	resting, restingErr := c.isResting(t, s)
	counting, err := c.db.OtherChoreDue(t.Context(), t.Now, t.Place, settingsName)
	today := localDate(s, t.Now)
	switch {
	case err != nil || restingErr != nil:
		return nil, errors.Join(err, restingErr)
	case resting, today <= s.Posted, t.Now.Before(postTime(s, t.Now)):
		t.Schedule(postJobAt(t, nextPost(s, t.Now)))
	case counting: // Yesterday's podiums may yet change the season.
		t.Schedule(postJobAt(t, t.Now.Add(time.Second)))
	case localDate(s, s.Sending) == today && t.Now.Sub(s.Sending) > discord.NonceLife:
		// The post has most likely gone out, too long ago for Discord to drop a repeat. In case not, the next one crowns too.
		notePosted(t, &s, today)
		t.Write(store.SaveSettings(t.Place, s))
	default:
		err = c.sendDaily(t, s, today)
	}
	return message, err
}

func notePosted(t *engine.Turn, s *store.Settings, date string) {
	s.Posted, s.Sending = date, time.Time{}
	t.Schedule(postJobAt(t, nextPost(*s, t.Now)))
}

// sendDaily keeps in Sending the time of the first try that may have arrived.
func (c community) sendDaily(t *engine.Turn, s store.Settings, date string) error {
	earlier, season := s.Sending, score.LastSeason(t.Now)
	if localDate(s, earlier) != date {
		s.Sending = t.Now
		t.Write(store.SaveSettings(t.Place, s))
	}
	return c.send(t, s, date, func(t *engine.Turn, s *store.Settings, sent error) {
		if sent == nil {
			s.Crowned = season
			notePosted(t, s, date)
		} else if !errors.Is(sent, discord.ErrNoAnswer) {
			s.Sending = earlier
		}
	})
}

// send stops the post for good if the channel or a permission is gone, and tries again after any other failure.
func (c community) send(t *engine.Turn, s store.Settings, key string, then func(*engine.Turn, *store.Settings, error)) error {
	post, err := c.dailyPost(t, s)
	t.Post(engine.Post{Channel: s.Channel, Key: key, Message: render.DailyPost(view.Language(s.Language), post), Then: func(t *engine.Turn, sent error) (bool, error) {
		s, err := c.db.Settings(t.Context(), t.Place)
		then(t, &s, sent)
		switch {
		case errors.Is(sent, discord.ErrNoChannel):
			s.Stopped = "channel"
		case errors.Is(sent, discord.ErrNoPermission):
			s.Stopped = "permission"
		}
		t.Write(store.SaveSettings(t.Place, s))
		return sent == nil || s.Stopped != "", err
	}})
	return err
}

func (c community) dailyPost(t *engine.Turn, s store.Settings) (view.DailyPost, error) {
	post := view.DailyPost{Role: view.Role(s.Role), Day: score.DayOf(t.Now) - 1, Season: score.SeasonOf(t.Now), Crowned: score.LastSeason(t.Now)}
	played, streak, err := c.db.Activity(t.Context(), t.Place)
	if played >= post.Day {
		post.Streak = streak
	}
	top := func(category engine.Category, period score.Period, most int) []view.RankLine {
		places, topErr := c.top(t, category, period, most)
		err = errors.Join(err, topErr)
		return places
	}
	for _, game := range c.games {
		for _, category := range game.Categories {
			if category.Ranking.Daily {
				post.Podiums = append(post.Podiums, view.Podium{Command: game.Name, Title: game.Puzzle.Title(), Top: top(category, post.Day.Period(), podiumLength)})
			}
		}
	}
	post.Leaders = top(pointsCategory(), post.Season, podiumLength)
	if s.Crowned < post.Crowned {
		post.Champions = slices.DeleteFunc(top(pointsCategory(), post.Crowned, placesShown), func(p view.RankLine) bool { return p.Number > 1 || p.User == "" })
	}
	return post, err
}
