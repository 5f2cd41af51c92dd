package bot

import (
	"slices"

	"github.com/parlorbot/parlor/bot/internal/records"
	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

func helpCommand(kept *records.Records, others []router.Command, privacyPolicy string) router.Command {
	var listed []view.Command
	for _, c := range others {
		listed = append(listed, c.Command)
	}
	// The dailies come first, since they are where a newcomer is meant to begin.
	daily := slices.IndexFunc(listed, func(c view.Command) bool { return c.Name == view.Daily })
	listed = slices.Concat(listed[daily:daily+1], listed[:daily], listed[daily+1:])
	draw := func(r *router.Request) *discord.Message {
		// Help must work while the database does not. It then only lacks the button that sets the post up.
		setUp := false
		if r.Interaction().ManagesServer() {
			place, err := kept.Place(r.Context(), r.Place)
			setUp = err == nil && r.OffersSetUp(place)
		}
		topic := r.Options[discord.Choice]
		return render.HelpPage(r.Language, view.Help{
			Commands: listed, Topic: topic, SetUp: setUp,
			InChat: topic != "" && r.ReadsChat(), PrivacyPolicy: privacyPolicy,
		})
	}
	return router.Command{
		Command: view.Command{Name: view.HelpCommand},
		Run:     func(r *router.Request) (discord.Reply, error) { return discord.Reply{Send: draw(r)}, nil },
		Verbs: map[string]router.Handler{
			view.ChooseTopic: func(r *router.Request) (discord.Reply, error) {
				return discord.Reply{Update: draw(r)}, nil
			},
		},
	}
}
