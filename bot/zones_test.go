package bot

import (
	"testing"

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
