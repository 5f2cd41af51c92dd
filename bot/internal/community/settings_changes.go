package community

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/parlorbot/parlor/bot/internal/records"
	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/typed"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/internal/when"
)

const (
	mostChatChannels = 25
	// Post now pings, so it waits this long unless a setting has changed.
	extraPostEvery = time.Minute
)

func applyOptions(r *router.Request, place *records.Place) error { return apply(r, r.Options, place) }

func apply(r *router.Request, options router.Options, place *records.Place) error {
	if options.Has("channel") {
		if err := r.CheckBotCanSend(options["channel"]); err != nil {
			return err
		}
		place.Channel, place.Stopped = options["channel"], ""
		place.Language = cmp.Or(place.Language, string(r.Language))
	}
	if options.Has("timezone") {
		zone, err := readZone(options["timezone"])
		if err != nil {
			return err
		}
		place.SetZone(zone, r.Now)
	}
	if options.Has("hour") {
		place.Hour = new(options.Int("hour", 0))
	}
	chat := options["chat_channel"]
	if chat != "" && !slices.Contains(place.ChatChannels, chat) {
		place.ChatChannels = append(place.ChatChannels, chat)
	}
	place.Role, place.Language = cmp.Or(options["role"], place.Role), cmp.Or(options["language"], place.Language)
	switch {
	case hourOf(*place) < 0 || hourOf(*place) > 23:
		return view.Refuse("settings.refuse.hour")
	case place.Role == r.Place: // @everyone has its server's id.
		return view.Refuse("settings.refuse.everyone")
	case len(place.ChatChannels) > mostChatChannels:
		return view.Refuse("settings.refuse.chat_channels", "Most", mostChatChannels)
	}
	return nil
}

// askSetUp checks first, so that nobody fills the form in for nothing.
func (c community) askSetUp(r *router.Request) (discord.Reply, error) {
	place, err := c.settingsFor(r)
	if err = cmp.Or(err, r.CheckBotCanSend(r.Channel)); err != nil {
		return discord.Reply{}, err
	}
	return r.Form(view.SetUpForm(hourOf(place), place.TimeZone)), nil
}

// submitSetUp sets the post up for the channel in which the form was opened.
func submitSetUp(r *router.Request, place *records.Place) error {
	hour, err := readHour(r.Options["hour"])
	if err == nil {
		zone := cmp.Or(typed.Line(r.Options["timezone"]), "UTC")
		err = apply(r, router.Options{"channel": r.Channel, "hour": strconv.Itoa(hour), "timezone": zone}, place)
	}
	if note, refused := errors.AsType[view.Note](err); refused {
		return r.Retry(view.AskSetUp, note.Text)
	}
	return err
}

// readHour takes a bare hour, or a time of day such as 9:00 or 6pm.
func readHour(text string) (int, error) {
	digits, isNumber := typed.Digits(text)
	hour, err := strconv.Atoi(digits)
	if isNumber && err == nil {
		return hour, nil
	}
	at, err := when.ReadTime(text, time.Unix(1, 0), time.UTC)
	if err != nil || at.Minute() != 0 || at.Second() != 0 {
		return 0, view.Refuse("settings.refuse.hour")
	}
	return at.Hour(), nil
}

func postNow(r *router.Request, place *records.Place) error {
	switch {
	case place.Channel == "":
		return view.Refuse("settings.off")
	case place.Stopped == "" && place.Extra.Equal(place.Changed) && r.Now.Sub(place.Extra) < extraPostEvery:
		return view.Refuse("settings.refuse.posted")
	}
	place.Stopped, place.Extra = "", r.Now
	r.Request(jobAt(r.Place, extraJob, r.Now))
	// A post that had stopped has no job. This one comes after the extra post, which counts as today's.
	r.Request(jobAt(r.Place, postJob, nextPost(*place, r.Now.Add(discord.NonceLife))))
	return nil
}

func clearSetting(r *router.Request, place *records.Place) error {
	switch r.Options[discord.Choice] {
	case "channel":
		place.Channel, place.Stopped, place.Refusal = "", "", nil
	case "hour":
		place.Hour = nil
	case "timezone":
		place.SetZone("", r.Now)
	case "role":
		place.Role = ""
	case "language":
		place.Language = ""
	case "chat_channel":
		place.ChatChannels = nil
	default:
		return router.ErrUnknownControl
	}
	return nil
}
