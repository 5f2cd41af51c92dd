package community

import (
	"errors"
	"time"

	"github.com/parlorbot/parlor/bot/internal/records"
	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
)

const (
	// postJob sends the daily post, extraJob the one of Post now, and fillJob edits the newest as people play.
	postJob, extraJob, fillJob = "post", "now", "fill"
	// lastFillJob edits the post of the day before once more, if a post at midnight has replaced it.
	lastFillJob = "last_fill"
	// The post rests after so many days in which nobody played. It then looks each hour whether anybody has.
	restAfter, restingLooksEvery = 14, time.Hour
	// An edit comes this long after the first change that it shows, so there is at most one a minute.
	fillAfter = 65 * time.Second
)

func jobAt(place, name string, due time.Time) store.Job {
	return store.Job{Command: settingsName, Subject: place, Name: name, Server: place, Due: due}
}

// RefreshPost returns the function to call in a turn that changes a place's list of the day.
func RefreshPost(kept *records.Records) func(t *session.Turn, place string) error {
	return func(t *session.Turn, id string) error {
		place, err := kept.Place(t.Context(), id)
		if !postIsOn(place) {
			return err
		}
		t.Request(jobAt(id, fillJob, t.Now.Add(fillAfter)))
		if postIsDue(place, t.Now) { // It has been resting, and its next look might come after midnight.
			t.Request(jobAt(id, postJob, t.Now))
		}
		return nil
	}
}

// restsAt reports whether the post rests at a moment, unless somebody plays before then.
func (c community) restsAt(r *router.Request, place records.Place, moment time.Time) (bool, error) {
	played, _, err := c.db.Activity(r.Context(), r.Place)
	return place.DayAt(moment)-max(played, place.DayAt(place.Changed)) > restAfter, err
}

func (c community) runJob(r *router.Request, job store.Job) (delivery *router.Delivery, err error) {
	place, err := c.records.FreshPlace(r.Context(), r.Place)
	switch {
	case err != nil || !postIsOn(place):
		return delivery, err
	case job.Name == fillJob && stillFills(place, r.Now):
		return c.fill(r, place, *place.Live)
	case job.Name == lastFillJob && place.Replaced != nil:
		return c.fill(r, place, *place.Replaced)
	case job.Name == fillJob, job.Name == lastFillJob:
		return delivery, nil
	case job.Name == extraJob && job.Attempts > triesOfExtra:
		return delivery, nil
	case job.Name == extraJob:
		return c.send(r, place, place.Extra.String())
	}
	return c.postIfDue(r, place)
}

// triesOfExtra all come soon enough for Discord to drop a repeat. After them, Post now can be pressed again.
const triesOfExtra = 4

// postIfDue posts only for today, so no backlog builds up.
func (c community) postIfDue(r *router.Request, place records.Place) (delivery *router.Delivery, err error) {
	resting, err := c.restsAt(r, place, r.Now)
	today := place.DayAt(r.Now)
	triedToday := !place.Sending.IsZero() && place.DayAt(place.Sending) == today
	switch {
	case err != nil:
		return nil, err
	case !postIsDue(place, r.Now):
		r.Schedule(jobAt(r.Place, postJob, nextPost(place, r.Now)))
	case resting:
		r.Schedule(jobAt(r.Place, postJob, r.Now.Add(restingLooksEvery)))
	case triedToday && r.Now.Sub(place.Sending) > discord.NonceLife:
		// It has most likely gone out, too long ago for Discord to drop a repeat. A lost post is better than two pings.
		c.savePosted(r, place, today)
	case triedToday:
		return c.send(r, place, string(today.Period()))
	default:
		sending := place
		sending.Sending = r.Now
		c.records.SaveSettings(r.Turn, sending)
		return c.send(r, place, string(today.Period()))
	}
	return delivery, nil
}

func (c community) savePosted(r *router.Request, place records.Place, day score.Day) {
	notePosted(&place, day)
	c.records.SaveSettings(r.Turn, place)
	r.Schedule(jobAt(r.Place, postJob, nextPost(place, r.Now)))
}

// send takes the place as it was before this try. It tries again after any failure that is not a refusal.
func (c community) send(r *router.Request, before records.Place, key string) (*router.Delivery, error) {
	today := before.DayAt(r.Now)
	lastSeason := today.Season().Before()
	live := store.LivePost{Channel: before.Channel, Day: today, Crowns: before.Crowned < lastSeason}
	message, err := c.drawPost(r, before, live)
	then := func(r *router.Request, id string, sendErr error) (bool, error) {
		place, err := c.records.FreshPlace(r.Context(), r.Place)
		switch {
		case sendErr == nil:
			if stillFills(place, r.Now) && place.Live.Day < today {
				place.Replaced = place.Live
				r.Request(jobAt(r.Place, lastFillJob, r.Now.Add(fillAfter)))
			}
			live.Message = id
			place.Live, place.Refusal, place.Crowned = &live, nil, max(place.Crowned, lastSeason)
			c.savePosted(r, place, today)
			return true, err
		case errors.Is(sendErr, discord.ErrNoChannel):
			place.Stopped = "channel"
		case errors.Is(sendErr, discord.ErrNoPermission):
			place.Stopped = "permission"
		case discord.IsFinal(sendErr):
			place.Refusal = new(discord.RefusalCode(sendErr))
			c.savePosted(r, place, today)
			return true, err
		case errors.Is(sendErr, discord.ErrNoAnswer):
			return false, err
		}
		place.Sending = before.Sending // This try has certainly not arrived.
		c.records.SaveSettings(r.Turn, place)
		return place.Stopped != "", err
	}
	return &router.Delivery{Channel: live.Channel, Key: key, Message: message, Then: then}, err
}

// stillFills holds for the newest post a little beyond its day, so that stars from just before midnight get their edit.
func stillFills(place records.Place, now time.Time) bool {
	return place.Live != nil && place.Live.Day >= place.DayAt(now.Add(-2*fillAfter))
}

// fill edits a post. If that is gone or may not be edited, only its edits stop.
func (c community) fill(r *router.Request, place records.Place, live store.LivePost) (*router.Delivery, error) {
	message, err := c.drawPost(r, place, live)
	then := func(r *router.Request, _ string, editErr error) (bool, error) {
		if !discord.IsFinal(editErr) {
			return editErr == nil, nil
		}
		place, err := c.records.FreshPlace(r.Context(), r.Place)
		if place.Live != nil && *place.Live == live {
			place.Live = nil
			c.records.SaveSettings(r.Turn, place)
		}
		return true, err
	}
	return &router.Delivery{Channel: live.Channel, Edits: live.Message, Message: message, Then: then}, err
}
