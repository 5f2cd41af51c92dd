package community

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/locale"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

const (
	settingsName     = "settings"
	defaultHour      = 9
	mostChatChannels = 25
	// Post now pings, so it waits this long unless a setting has changed.
	extraPostEvery = time.Minute
)

func (c community) settingsCommand() router.Command {
	var languages []view.Choice
	for _, language := range locale.Languages() {
		languages = append(languages, view.Choice{Value: string(language), Label: languageName(language)})
	}
	return router.Command{
		Command: view.Command{Name: settingsName, ForManagers: true, Options: []view.Option{
			{Name: "channel", Type: view.ChannelOption},
			{Name: "hour", Type: view.IntegerOption},
			{Name: "timezone", Type: view.StringOption, Autocomplete: true},
			{Name: "role", Type: view.RoleOption},
			{Name: "language", Type: view.StringOption, Choices: languages},
			{Name: "chat_channel", Type: view.ChannelOption},
		}},
		QueuePerUser: []discord.Kind{discord.SlashCommand, discord.Press},
		Job:          c.runPost,
		RecurringJob: postJob,
		Complete: func(r *router.Request, option string) []discord.OptionChoice {
			return suggestZones(r.Options[option], r.Now)
		},
		Run: func(r *router.Request) (discord.Reply, error) {
			message, err := c.changeSettings(r, len(r.Options) > 0, func(s *store.Settings) error { return apply(r, s) })
			return discord.Reply{Send: message}, err
		},
		Press: func(r *router.Request) (discord.Reply, error) {
			message, err := c.changeSettings(r, true, func(s *store.Settings) error { return press(r, r.Control, s) })
			return discord.Reply{Update: message}, err
		},
	}
}

func languageName(language view.Language) view.Text {
	return view.Say("settings.value", "Value", render.Plain(language, view.Say("language.name")))
}

// changeSettings checks the permission, since a server can override who sees the command.
func (c community) changeSettings(r *router.Request, changes bool, change func(*store.Settings) error) (*discord.Message, error) {
	if !r.Interaction().ManagesServer() {
		return nil, view.Refuse("settings.refuse.permission")
	}
	s, err := c.db.Settings(r.Context(), r.Place)
	before := s
	if err == nil && changes {
		err = change(&s)
	}
	if err != nil {
		return nil, err
	}
	if changes {
		s.Changed = r.Now
		r.Write(store.SaveSettings(r.Place, s))
		if s.Channel != "" && timing(s) != timing(before) {
			r.Schedule(postJobAt(r, rescheduled(before, s, r.Now)))
		}
	}
	return c.showSettings(r, s)
}

// timing is the same for settings that need no new job. One that is due, or being tried again, must not be put off.
func timing(s store.Settings) string {
	return fmt.Sprint(isOn(s), hourOf(s), s.TimeZone)
}

func apply(r *router.Request, s *store.Settings) error {
	o := r.Options
	if o.Has("channel") {
		if err := checkPermissions(r, o["channel"]); err != nil {
			return err
		}
		s.Channel, s.Stopped, s.Language = o["channel"], "", cmp.Or(s.Language, string(r.Language))
	}
	if o.Has("hour") {
		s.Hour = new(o.Int("hour", 0))
	}
	if o.Has("timezone") {
		zone, err := readZone(o["timezone"])
		if err != nil {
			return err
		}
		s.TimeZone = zone
	}
	if chat := o["chat_channel"]; chat != "" && !slices.Contains(s.ChatChannels, chat) {
		s.ChatChannels = append(s.ChatChannels, chat)
	}
	s.Role, s.Language = cmp.Or(o["role"], s.Role), cmp.Or(o["language"], s.Language)
	switch {
	case hourOf(*s) < 0 || hourOf(*s) > 23:
		return view.Refuse("settings.refuse.hour")
	case s.Role == r.Place: // @everyone has its server's id.
		return view.Refuse("settings.refuse.everyone")
	case len(s.ChatChannels) > mostChatChannels:
		return view.Refuse("settings.refuse.chat_channels", "Most", mostChatChannels)
	}
	return nil
}

func checkPermissions(r *router.Request, channel string) error {
	missing, link := r.Interaction().MissingToPost(channel)
	var names []view.Text
	for _, permission := range missing {
		names = append(names, view.Say("permission."+permission))
	}
	if len(names) > 0 {
		return view.Refuse("settings.refuse.missing", "Channel", view.Channel(channel), "Permissions", names, "Link", link)
	}
	return nil
}

func press(r *router.Request, id view.ID, s *store.Settings) error {
	if id.Verb == view.PostNow {
		if s.Channel == "" {
			return view.Refuse("settings.off")
		}
		if s.Stopped == "" && s.Extra.Equal(s.Changed) && r.Now.Sub(s.Extra) < extraPostEvery {
			return view.Refuse("settings.refuse.posted")
		}
		s.Stopped, s.Extra = "", r.Now
		r.Request(store.Job{Command: settingsName, Subject: r.Place, Name: extraPostJob, Server: r.Place, Due: r.Now})
		return nil
	}
	switch r.Options[discord.Choice] {
	case "channel":
		s.Channel, s.Stopped = "", ""
	case "hour":
		s.Hour = nil
	case "timezone":
		s.TimeZone = ""
	case "role":
		s.Role = ""
	case "language":
		s.Language = ""
	case "chat_channel":
		s.ChatChannels = nil
	default:
		return router.ErrUnknownControl
	}
	return nil
}

func hourOf(s store.Settings) int { return *cmp.Or(s.Hour, new(defaultHour)) }

func (c community) showSettings(r *router.Request, s store.Settings) (*discord.Message, error) {
	v := view.Settings{ID: view.ID{Command: settingsName, Game: view.NoGame}, CanPost: s.Channel != ""}
	show := func(name string, set bool, value any) {
		line := view.Setting{Name: name, Set: set, Value: view.Say("settings.value", "Value", value)}
		if !set {
			line.Value = view.Say("settings.default."+name, "Value", value)
		}
		v.Lines = append(v.Lines, line)
	}
	var chats []view.Channel
	for _, channel := range s.ChatChannels {
		chats = append(chats, view.Channel(channel))
	}
	show("channel", s.Channel != "", view.Channel(s.Channel))
	show("hour", s.Hour != nil, fmt.Sprintf("%02d:00", hourOf(s)))
	show("timezone", s.TimeZone != "", view.Typed(zoneOf(s).String()))
	show("role", s.Role != "", view.Role(s.Role))
	show("language", s.Language != "", languageName(locale.Of(s.Language)))
	show("chat_channel", chats != nil, chats)
	resting, err := c.isResting(r, s)
	switch {
	case s.Channel == "":
		v.Status = view.Say("settings.off")
	case s.Stopped != "":
		v.Status = view.Say("settings.stopped."+s.Stopped, "Channel", view.Channel(s.Channel))
	case resting:
		v.Status = view.Say("settings.resting")
	default:
		v.Next = nextPost(s, r.Now)
	}
	if r.Control.Verb == view.PostNow {
		v.Notes = append(v.Notes, view.Say("settings.posting", "Channel", view.Channel(s.Channel)))
	}
	if s.Role != "" {
		v.Notes = append(v.Notes, view.Say("settings.note.role"))
	}
	if chats != nil && !r.HostReadsChat() {
		v.Notes = append(v.Notes, view.Say("settings.note.chat_off"))
	}
	return render.Settings(r.Language, v), err
}
