package render

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/matchup"
	"github.com/parlorbot/parlor/internal/view"
)

func TestOnlyANameThatRunsRightToLeftIsIsolated(t *testing.T) {
	names := map[view.User]string{"1": "Ada", "2": "שרה!", "3": "x\u2069 ليلى\u202e", "4": "ليلى"}
	message := &discord.Message{Content: "<@1> · <@2> · 3 points · <@3> · <@4>", Ping: "4"}
	PutNames(message, func(user view.User) string { return names[user] })
	assert.Equal(t, "Ada · \u2068שרה\\!\u2069 · 3 points · \u2068x ليلى\u2069 · \u2068<@4>\u2069", message.Content)

	quoted := view.Say("race.refuse.race", "Typed", view.Typed("גמד"), "Example", "")
	assert.Contains(t, Plain("en", quoted), "“\u2068גמד\u2069”")
}

func TestASquadsNameIsIsolatedAndItsReplayCanBeTypedBack(t *testing.T) {
	order := matchup.Order{Squads: [2]string{"elf 290", "human 220"}, Names: [2]string{"", "צבא"}}
	plan, err := matchup.Read(order)
	require.NoError(t, err)
	pairing := racewars.Pairing{Squads: [2]racewars.Squad{*plan.Squads[0], *plan.Squads[1]}}
	battle, err := pairing.Fight(racewars.Seeded(1))
	require.NoError(t, err)

	const name = "\u2068צבא\u2069"
	page := Race("en", view.Race{Pairing: pairing, Result: &view.RaceResult{Battle: battle, Odds: new(0.5)}})
	assert.Contains(t, page.Embeds[0].Title, name)
	assert.Contains(t, page.Files[0].Description, name)

	replay := TranscriptNote("en", battle, 1).Content
	assert.Contains(t, replay, "in this order")
	order.Names[1] = regexp.MustCompile(`enemy_name:(.*) seed:`).FindStringSubmatch(replay)[1]
	assert.Equal(t, name, order.Names[1])
	again, err := matchup.Read(order)
	require.NoError(t, err)
	assert.Equal(t, plan, again)
}
