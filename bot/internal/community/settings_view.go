package community

import (
	"fmt"

	"github.com/parlorbot/parlor/bot/internal/records"
	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/locale"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

func languageName(language view.Language) view.Text {
	return view.Say("settings.value", "Value", render.Plain(language, view.Say("language.name")))
}

func (c community) drawSettings(r *router.Request, place records.Place) (*discord.Message, error) {
	v := view.Settings{ID: view.ID{Command: settingsName, Game: view.NoGame}, CanPost: place.Channel != ""}
	show := func(name string, set bool, value any) {
		line := view.Setting{Name: name, Set: set, Value: view.Say("settings.value", "Value", value)}
		if !set {
			line.Value = view.Say("settings.default."+name, "Value", value)
		}
		v.Lines = append(v.Lines, line)
	}
	var chats []view.Channel
	for _, channel := range place.ChatChannels {
		chats = append(chats, view.Channel(channel))
	}
	there := r.Now.In(place.Zone()).Format("15:04")
	zone := view.Say("settings.zone", "Zone", view.Typed(place.Zone().String()), "Time", there)
	show("channel", place.Channel != "", view.Channel(place.Channel))
	show("hour", place.Hour != nil, fmt.Sprintf("%02d:00", hourOf(place)))
	show("timezone", place.TimeZone != "", zone)
	show("role", place.Role != "", view.Role(place.Role))
	show("language", place.Language != "", languageName(locale.Of(place.Language)))
	show("chat_channel", chats != nil, chats)
	resting, err := c.restsAt(r, place, nextPost(place, r.Now))
	v.Status, v.Notes = postStatus(r, place, resting), notes(r, place)
	return render.Settings(r.Language, v), err
}

func postStatus(r *router.Request, place records.Place, resting bool) view.Text {
	channel := view.Channel(place.Channel)
	switch {
	case place.Channel == "":
		return view.Say("settings.off")
	case place.Stopped != "":
		return view.Say("settings.stopped."+place.Stopped, "Channel", channel)
	case r.Control.Verb == view.PostNow:
		return view.Say("settings.posting", "Channel", channel)
	case resting:
		return view.Say("settings.resting")
	case postIsDue(place, r.Now):
		r.Request(jobAt(r.Place, postJob, r.Now)) // One that has been resting would not look for up to an hour.
		return view.Say("settings.due", "Channel", channel)
	}
	return view.Say("settings.next", "Time", nextPost(place, r.Now))
}

func notes(r *router.Request, place records.Place) (notes []view.Text) {
	if place.Refusal != nil && place.Channel != "" {
		notes = append(notes, view.Say("settings.note.refused", "Code", *place.Refusal))
	}
	// Discord tells whether a role can be mentioned only when an option names it.
	switch role := r.Options["role"]; {
	case role != "" && !r.Interaction().WouldPing(role, place.Channel):
		notes = append(notes, view.Say("settings.note.silent_role", "Role", view.Role(role)))
	case role == "" && place.Role != "":
		notes = append(notes, view.Say("settings.note.role"))
	}
	if place.ChatChannels != nil && !r.HostReadsChat() {
		notes = append(notes, view.Say("settings.note.chat_off"))
	}
	return notes
}
