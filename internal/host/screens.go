package host

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"

	"github.com/parlorbot/parlor/internal/discord"
)

func (c *Checkup) postScreens(ctx context.Context, application string) {
	if c.Channel == "" {
		return
	}
	switch err := c.Client.InspectChannel(ctx, c.Channel); {
	case errors.Is(err, discord.ErrNoChannel):
		c.report("channel", "", errNoSuchChannel)
	case errors.Is(err, discord.ErrNoPermission):
		c.report("channel", "", needsPermissions(application))
	case err != nil:
		c.report("channel", "", err)
	default:
		c.postEach(ctx, application)
	}
}

// postEach stops at the first failure that every other screen would repeat.
func (c *Checkup) postEach(ctx context.Context, application string) {
	screens, err := c.Screens(ctx)
	if err != nil {
		c.report("screens", "", err)
	}
	for _, screen := range screens {
		switch _, err := c.Client.Send(ctx, c.Channel, rand.Text(), screen.Message); {
		case err == nil:
			c.report(screen.Name, "posted", nil)
		case discord.IsAboutMessage(err):
			c.report(screen.Name, "",
				fmt.Errorf("not posted (%w): if it fails again, report this line to Parlor's makers", err))
		case errors.Is(err, discord.ErrNoPermission):
			c.report(screen.Name, "", needsPermissions(application))
			return
		default:
			c.report("channel", "",
				fmt.Errorf("it takes no message now (%w): try again later, or in another channel", err))
			return
		}
	}
}

var errNoSuchChannel = errors.New("there is none with that id: " +
	"take Copy Channel ID from the menu of a server's text channel")

func needsPermissions(application string) error {
	return errors.New("the bot must be in the channel's server, and may need View Channel, Send Messages, " +
		"Embed Links or Attach Files there; this link grants them: " + discord.InviteToPost(application))
}
