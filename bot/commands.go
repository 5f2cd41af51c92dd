package bot

import (
	"github.com/parlorbot/parlor/bot/internal/community"
	"github.com/parlorbot/parlor/bot/internal/daily"
	"github.com/parlorbot/parlor/bot/internal/guesscmd"
	"github.com/parlorbot/parlor/bot/internal/match"
	"github.com/parlorbot/parlor/bot/internal/minescmd"
	"github.com/parlorbot/parlor/bot/internal/racecmd"
	"github.com/parlorbot/parlor/bot/internal/records"
	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/store"
)

// games lists the games. A new one adds its line here.
func games() []router.Command {
	return []router.Command{
		minescmd.Command(),
		guesscmd.Command(),
		racecmd.Command(),
	}
}

// commands returns the games, and the commands that are about all of them.
func (b *bot) commands(db *store.Store, kept *records.Records) []router.Command {
	all := daily.Commands(db, kept, b.games, community.RefreshPost(kept))
	all = append(all, match.Command(db, kept, b.games))
	all = append(all, community.Commands(db, kept, all)...)
	return append(all, helpCommand(kept, all, b.settings.PrivacyPolicy))
}
