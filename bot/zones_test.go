package bot

import (
	"testing"

	"github.com/stretchr/testify/assert"

	. "github.com/parlorbot/parlor/internal/playtest"
)

func TestSettingsTakeAZoneAsPeopleKnowIt(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		Says(t, p.moderator.Type("/settings timezone:Mumbai"), "Asia/Kolkata")
		Refused(t, p.moderator.Type("/settings timezone:IST"), "`Asia/Kolkata`, `Europe/Dublin`, `Asia/Jerusalem`")
		Refused(t, p.moderator.Type("/settings timezone:Factory"), "no time zone")
		Says(t, p.moderator.Type("/settings timezone:GMT-5"), `UTC\-05\:00`)
	})
}

func TestOneFormSetsThePostUp(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		manager := p.moderator.In(Garden)
		fill := func(hour, zone string) *message {
			return manager.Fill(manager.Type("/settings"), "Post here daily", "hour", hour, "timezone", zone)
		}
		for _, zone := range []string{"Factory", "localtime", "Mars"} {
			Refused(t, fill("9", zone), "no time zone", "Nothing was changed")
		}
		for _, hour := range []string{"24", "9:30", "soon"} {
			Refused(t, fill(hour, "Berlin"), "0 to 23")
		}
		assert.Zero(t, p.count("settings"))

		// It is noon in UTC, in summer.
		for zone, there := range map[string]string{
			"Zürich": "14:00", "São Paulo": "09:00", "UTC+2": "14:00", "GMT-5": "07:00", "+05:30": "17:30",
			"EST": "08:00", "PDT": "05:00", "Mumbai": "17:30", "San Francisco": "05:00", "": "12:00",
		} {
			Refused(t, fill("6pm", zone), "<#"+Garden.ID+">", "`hour` 18:00", "now "+there, "next daily post comes")
		}
		Says(t, fill("9", "Berlin"), "Today's post is on its way")
		assert.Len(t, p.posts(Garden), 1)
	})
}
