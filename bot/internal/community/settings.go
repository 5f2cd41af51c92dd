package community

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/parlorbot/parlor/bot/internal/engine"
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

func (c community) settingsCommand() engine.Command {
	var languages []view.Choice
	for _, language := range locale.Languages() {
		languages = append(languages, view.Choice{Value: string(language), Label: languageName(language)})
	}
	return engine.Command{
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
		Complete: func(t *engine.Turn, option string) []discord.OptionChoice {
			return suggestZones(t.Options[option], t.Now)
		},
		Run: func(t *engine.Turn) (discord.Reply, error) {
			message, err := c.changeSettings(t, len(t.Options) > 0, func(s *store.Settings) error { return apply(t, s) })
			return discord.Reply{Send: message}, err
		},
		Press: func(t *engine.Turn, id view.ID) (discord.Reply, error) {
			message, err := c.changeSettings(t, true, func(s *store.Settings) error { return press(t, id, s) })
			return discord.Reply{Update: message}, err
		},
	}
}

func languageName(language view.Language) view.Text {
	return view.Say("settings.value", "Value", render.Plain(language, view.Say("language.name")))
}

// changeSettings checks the permission, since a server can override who sees the command.
func (c community) changeSettings(t *engine.Turn, changes bool, change func(*store.Settings) error) (*discord.Message, error) {
	if !t.ManagesServer() {
		return nil, view.Refuse("settings.refuse.permission")
	}
	s, err := c.db.Settings(t.Context(), t.Place)
	before := s
	if err == nil && changes {
		err = change(&s)
	}
	if err != nil {
		return nil, err
	}
	if changes {
		s.Changed = t.Now
		t.Write(store.SaveSettings(t.Place, s))
		if s.Channel != "" && timing(s) != timing(before) {
			t.Schedule(postJobAt(t, rescheduled(before, s, t.Now)))
		}
	}
	return c.showSettings(t, s)
}

// timing is the same for settings that need no new job. One that is due, or being tried again, must not be put off.
func timing(s store.Settings) string {
	return fmt.Sprint(isOn(s), hourOf(s), s.TimeZone)
}

func apply(t *engine.Turn, s *store.Settings) error {
	o := t.Options
	if o.Has("channel") {
		if err := checkPermissions(t, o["channel"]); err != nil {
			return err
		}
		s.Channel, s.Stopped, s.Language = o["channel"], "", cmp.Or(s.Language, string(t.Language))
	}
	if o.Has("hour") {
		s.Hour = new(o.Int("hour", 0))
	}
	if o.Has("timezone") {
		s.TimeZone = zoneNamed(o["timezone"])
	}
	if chat := o["chat_channel"]; chat != "" && !slices.Contains(s.ChatChannels, chat) {
		s.ChatChannels = append(s.ChatChannels, chat)
	}
	s.Role, s.Language = cmp.Or(o["role"], s.Role), cmp.Or(o["language"], s.Language)
	switch {
	case hourOf(*s) < 0 || hourOf(*s) > 23:
		return view.Refuse("settings.refuse.hour")
	case o.Has("timezone") && s.TimeZone == "":
		return view.Refuse("settings.refuse.timezone", "Typed", view.Typed(o["timezone"]))
	case s.Role == t.Place: // @everyone has its server's id.
		return view.Refuse("settings.refuse.everyone")
	case len(s.ChatChannels) > mostChatChannels:
		return view.Refuse("settings.refuse.chat_channels", "Most", mostChatChannels)
	}
	return nil
}

func checkPermissions(t *engine.Turn, channel string) error {
	missing, link := t.MissingToPost(channel)
	var names []view.Text
	for _, permission := range missing {
		names = append(names, view.Say("permission."+permission))
	}
	if len(names) > 0 {
		return view.Refuse("settings.refuse.missing", "Channel", view.Channel(channel), "Permissions", names, "Link", link)
	}
	return nil
}

func press(t *engine.Turn, id view.ID, s *store.Settings) error {
	if id.Verb == view.PostNow {
		if s.Channel == "" {
			return view.Refuse("settings.off")
		}
		if s.Stopped == "" && s.Extra.Equal(s.Changed) && t.Now.Sub(s.Extra) < extraPostEvery {
			return view.Refuse("settings.refuse.posted")
		}
		s.Stopped, s.Extra = "", t.Now
		t.Request(store.Job{Command: settingsName, Subject: t.Place, Name: extraPostJob, Server: t.Place, Due: t.Now})
		return nil
	}
	switch t.Options[discord.Choice] {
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
		return engine.ErrUnknownControl
	}
	return nil
}

func hourOf(s store.Settings) int { return *cmp.Or(s.Hour, new(defaultHour)) }

func (c community) showSettings(t *engine.Turn, s store.Settings) (*discord.Message, error) {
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
	resting, err := c.isResting(t, s)
	switch {
	case s.Channel == "":
		v.Status = view.Say("settings.off")
	case s.Stopped != "":
		v.Status = view.Say("settings.stopped."+s.Stopped, "Channel", view.Channel(s.Channel))
	case resting:
		v.Status = view.Say("settings.resting")
	default:
		v.Next = nextPost(s, t.Now)
	}
	if t.Verb() == view.PostNow {
		v.Notes = append(v.Notes, view.Say("settings.posting", "Channel", view.Channel(s.Channel)))
	}
	if s.Role != "" {
		v.Notes = append(v.Notes, view.Say("settings.note.role"))
	}
	if chats != nil && !t.HostReadsChat() {
		v.Notes = append(v.Notes, view.Say("settings.note.chat_off"))
	}
	return render.Settings(t.Language, v), err
}
