package records

import (
	"context"
	"time"

	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/when"
)

// A Place is where figures belong, with what its managers have set. Only a server has settings and blocks.
type Place struct {
	store.Settings
	// Blocked users are kept out of its shared games, matches and lists.
	Blocked []string
}

// Place returns a copy that must not be changed. A change that another process has made shows within a minute.
func (r *Records) Place(ctx context.Context, id string) (Place, error) {
	place, cached := r.places.Get(id)
	if cached || id == "" {
		return place, nil
	}
	place, err := r.FreshPlace(ctx, id)
	if err == nil {
		r.places.Add(id, place)
	}
	return place, err
}

// FreshPlace reads a place from the database, so that its settings can be changed and saved.
func (r *Records) FreshPlace(ctx context.Context, id string) (Place, error) {
	settings, blocked, err := r.db.Server(ctx, id)
	return Place{settings, blocked}, err
}

// Blocked returns the users who are blocked in a place.
func (r *Records) Blocked(ctx context.Context, id string) ([]string, error) {
	place, err := r.Place(ctx, id)
	return place.Blocked, err
}

// SetBlock blocks a user in the turn's place, or lifts that.
func (r *Records) SetBlock(t *session.Turn, user string, blocked bool) {
	r.changePlace(t, store.SetBlock(store.Member{Place: t.Place, User: user}, blocked))
}

// SaveSettings stores those of the turn's place.
func (r *Records) SaveSettings(t *session.Turn, place Place) {
	r.changePlace(t, store.SaveSettings(t.Place, place.Settings))
}

func (r *Records) changePlace(t *session.Turn, write store.Write) {
	t.Write(write)
	t.AfterCommit(func() { r.places.Remove(t.Place) })
}

// Zone returns the place's time zone, which is UTC unless it has been set.
func (p Place) Zone() *time.Location { return when.Zone(p.TimeZone) }

// DayAt returns the place's date at a moment.
func (p Place) DayAt(moment time.Time) score.Day {
	year, month, day := moment.In(p.Zone()).Date()
	return score.DayOf(time.Date(year, month, day, 0, 0, 0, 0, time.UTC))
}

// Midnight returns the moment at which a date begins in the place.
func (p Place) Midnight(day score.Day) time.Time {
	year, month, date := day.Start().Date()
	midnight := time.Date(year, month, date, 0, 0, 0, 0, p.Zone())
	if p.DayAt(midnight) < day { // The clocks skip this midnight.
		return midnight.Add(time.Hour)
	}
	return midnight
}

// SeasonAt returns the season that is running at a moment. One that has ended stays so if the time zone is put back.
func (p Place) SeasonAt(moment time.Time) score.Period {
	return max(p.DayAt(moment), p.Reached).Season()
}

// HasClosedSeasonOf reports whether a date's season had ended here before the time zone was put back to that date.
// Its champion is known by then, so it takes no more stars.
func (p Place) HasClosedSeasonOf(day score.Day) bool { return day.Season() < p.Reached.Season() }

// cutShortKept is more dates than can lie between two solved ones and leave a streak standing.
const cutShortKept = 4

// SetZone changes the time zone, and notes the dates that this takes away from the place's players.
func (p *Place) SetZone(name string, now time.Time) {
	before := p.DayAt(now)
	p.TimeZone, p.Reached = name, max(p.Reached, before)
	for day := before; day < p.DayAt(now); day++ {
		p.CutShort = append(p.CutShort, day)
	}
	p.CutShort = p.CutShort[max(0, len(p.CutShort)-cutShortKept):]
}
