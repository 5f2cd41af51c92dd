package community

import (
	"github.com/parlorbot/parlor/bot/internal/records"
	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/locale"
	"github.com/parlorbot/parlor/internal/view"
)

const settingsName = view.SettingsCommand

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
			{Name: "chat_channel", Type: view.ChannelOption, Threads: true},
		}},
		QueuePerUser: []discord.Kind{discord.SlashCommand, discord.Press, discord.Submit},
		Job:          c.runJob,
		RecurringJob: postJob,
		Complete: func(r *router.Request, option string) []discord.OptionChoice {
			return suggestZones(r.Options[option], r.Now)
		},
		Run: c.forManagers(applyOptions, false),
		Verbs: map[string]router.Handler{
			view.PostNow:      c.forManagers(postNow, true),
			view.ClearSetting: c.forManagers(clearSetting, true),
			view.AskSetUp:     c.askSetUp,
			view.SubmitSetUp:  c.forManagers(submitSetUp, false),
		},
	}
}

// settingsFor checks the permission, since a server can override who sees the command.
func (c community) settingsFor(r *router.Request) (records.Place, error) {
	if !r.Interaction().ManagesServer() {
		return records.Place{}, view.Refuse("settings.refuse.permission")
	}
	return c.records.FreshPlace(r.Context(), r.Place)
}

// forManagers returns a handler that makes a change and shows the settings, in a new message or in place.
func (c community) forManagers(change func(*router.Request, *records.Place) error, inPlace bool) router.Handler {
	return func(r *router.Request) (discord.Reply, error) {
		place, err := c.settingsFor(r)
		changes := inPlace || len(r.Options) > 0
		if err == nil && changes {
			err = change(r, &place)
		}
		if err != nil {
			return discord.Reply{}, err
		}
		if changes {
			place.Changed = r.Now
			c.records.SaveSettings(r.Turn, place)
		}
		// The job works out for itself whether the post is due, so a run too many does no harm.
		if changes && postIsOn(place) && r.Control.Verb != view.PostNow {
			r.Request(jobAt(r.Place, postJob, nextPost(place, r.Now)))
		}
		message, err := c.drawSettings(r, place)
		if inPlace {
			return discord.Reply{Update: message}, err
		}
		return discord.Reply{Send: message}, err
	}
}
