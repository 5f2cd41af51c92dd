package playground

import (
	"slices"

	"github.com/parlorbot/parlor/internal/standin"
)

const server = "1300000000000000100"

var (
	channels = []standin.Channel{
		{ID: "1300000000000000200", Server: server, Name: "games"},
		{ID: "1300000000000000201", Server: server, Name: "general"},
		{ID: "1300000000000000202", WithoutBot: true},
	}
	role    = standin.Role{ID: "1300000000000000400", Name: "players", Mentionable: true}
	players = []standin.User{
		{ID: "1300000000000000301", Name: "Fox"},
		{ID: "1300000000000000302", Name: "Owl"},
		{ID: "1300000000000000303", Name: "Badger", Permissions: standin.ManageMessages | standin.ManageServer},
		{ID: "1300000000000000304", Name: "Jürgen", Locale: "de"},
		// Discord allows a name 32 characters.
		{ID: "1300000000000000305", Name: "Hedgehog of the Northern Meadows"},
		{ID: "1300000000000000306", Name: "xX_Wolfgang_Wolverine_2000_Xx"},
	}
)

// A seat is who plays in a tab, and where.
type seat struct {
	user    standin.User
	channel standin.Channel
}

// seatOf takes the first player or channel in place of an unknown one.
func seatOf(player, channel string) seat {
	return seat{
		players[max(0, slices.IndexFunc(players, func(p standin.User) bool { return p.ID == player }))],
		channels[max(0, slices.IndexFunc(channels, func(c standin.Channel) bool { return c.ID == channel }))],
	}
}
