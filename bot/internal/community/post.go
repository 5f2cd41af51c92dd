package community

import (
	"errors"
	"slices"
	"time"

	"github.com/parlorbot/parlor/bot/internal/router"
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

func postJobAt(r *router.Request, due time.Time) store.Job {
	return store.Job{Command: settingsName, Subject: r.Place, Name: postJob, Server: r.Place, Due: due}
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

func (c community) isResting(r *router.Request, s store.Settings) (bool, error) {
	played, _, err := c.db.Activity(r.Context(), r.Place)
	return score.DayOf(r.Now)-max(played, score.DayOf(s.Changed)) > restAfter, err
}

// runPost is the job of the daily post, and of Post now. It posts only for today, so no backlog builds up.
func (c community) runPost(r *router.Request, job store.Job) (delivery *router.Delivery, err error) {
	s, err := c.db.Settings(r.Context(), r.Place)
	if err != nil || !isOn(s) {
		return nil, err
	}
	if job.Name == extraPostJob {
		return c.send(r, s, s.Extra.String(), func(*router.Request, *store.Settings, error) {})
	}
	resting, restingErr := c.isResting(r, s)
	counting, err := c.db.OtherChoreDue(r.Context(), r.Now, r.Place, settingsName)
	today := localDate(s, r.Now)
	switch {
	case err != nil || restingErr != nil:
		return nil, errors.Join(err, restingErr)
	case resting, today <= s.Posted, r.Now.Before(postTime(s, r.Now)):
		r.Schedule(postJobAt(r, nextPost(s, r.Now)))
	case counting: // Yesterday's podiums may yet change the season.
		r.Schedule(postJobAt(r, r.Now.Add(time.Second)))
	case localDate(s, s.Sending) == today && r.Now.Sub(s.Sending) > discord.NonceLife:
		// The post has most likely gone out, too long ago for Discord to drop a repeat. In case not, the next one crowns too.
		notePosted(r, &s, today)
		r.Write(store.SaveSettings(r.Place, s))
	default:
		return c.sendDaily(r, s, today)
	}
	return delivery, nil
}

func notePosted(r *router.Request, s *store.Settings, date string) {
	s.Posted, s.Sending = date, time.Time{}
	r.Schedule(postJobAt(r, nextPost(*s, r.Now)))
}

// sendDaily keeps in Sending the time of the first try that may have arrived.
func (c community) sendDaily(r *router.Request, s store.Settings, date string) (*router.Delivery, error) {
	earlier, season := s.Sending, score.LastSeason(r.Now)
	if localDate(s, earlier) != date {
		s.Sending = r.Now
		r.Write(store.SaveSettings(r.Place, s))
	}
	return c.send(r, s, date, func(r *router.Request, s *store.Settings, sent error) {
		if sent == nil {
			s.Crowned = season
		}
		if sent == nil || discord.IsFinal(sent) {
			notePosted(r, s, date)
		} else if !errors.Is(sent, discord.ErrNoAnswer) {
			s.Sending = earlier
		}
	})
}

// send stops the post for good if the channel or a permission is gone, and tries again after any other failure.
func (c community) send(r *router.Request, s store.Settings, key string, then func(*router.Request, *store.Settings, error)) (*router.Delivery, error) {
	post, err := c.dailyPost(r, s)
	return &router.Delivery{Channel: s.Channel, Key: key, Message: render.DailyPost(view.Language(s.Language), post), Then: func(r *router.Request, sent error) (bool, error) {
		s, err := c.db.Settings(r.Context(), r.Place)
		then(r, &s, sent)
		switch {
		case errors.Is(sent, discord.ErrNoChannel):
			s.Stopped = "channel"
		case errors.Is(sent, discord.ErrNoPermission):
			s.Stopped = "permission"
		}
		r.Write(store.SaveSettings(r.Place, s))
		return sent == nil || discord.IsFinal(sent), err
	}}, err
}

func (c community) dailyPost(r *router.Request, s store.Settings) (view.DailyPost, error) {
	post := view.DailyPost{Role: view.Role(s.Role), Day: score.DayOf(r.Now) - 1, Season: score.SeasonOf(r.Now), Crowned: score.LastSeason(r.Now)}
	played, streak, err := c.db.Activity(r.Context(), r.Place)
	if played >= post.Day {
		post.Streak = streak
	}
	top := func(category router.Category, period score.Period, most int) []view.RankLine {
		places, topErr := c.top(r, category, period, most)
		err = errors.Join(err, topErr)
		return places
	}
	for _, game := range c.games {
		for _, category := range game.Categories {
			if category.Ranking.Daily {
				post.Podiums = append(post.Podiums, view.Podium{Command: game.Name, Title: game.Puzzles[0].Title, Top: top(category, post.Day.Period(), podiumLength)})
			}
		}
	}
	post.Leaders = top(pointsCategory(), post.Season, podiumLength)
	if s.Crowned < post.Crowned {
		post.Champions = slices.DeleteFunc(top(pointsCategory(), post.Crowned, placesShown), func(p view.RankLine) bool { return p.Number > 1 || p.User == "" })
	}
	return post, err
}
