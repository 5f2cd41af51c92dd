package host

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/parlorbot/parlor/internal/config"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/store"
)

// clockSlack allows for a Date header's whole seconds, and for its way here.
const clockSlack = 5 * time.Second

// A Screen is a message of the bot's, with a name for its kind.
type Screen struct {
	Name    string
	Message *discord.Message
}

// A Checkup prints a line for each thing that it checks. It changes nothing, and does not log in to the gateway.
type Checkup struct {
	Settings config.Config
	Client   *discord.Client
	Out      io.Writer
	// Screens are posted in Channel, if there is one.
	Channel string
	Screens func(context.Context) ([]Screen, error)

	failed int
}

// Run returns an error if anything failed. A warning is no failure.
func (c *Checkup) Run(ctx context.Context) error {
	c.checkDatabase(ctx)
	if c.report("settings", "complete", config.Validate(c.Settings)) {
		c.checkPrivacyPolicy()
		inspection, err := c.Client.Inspect(ctx)
		if c.report("token", "accepted", err) {
			c.checkApplication(inspection)
			c.postScreens(ctx, inspection.ID)
			fmt.Fprintln(c.Out, "Invite Parlor to a server:", inspection.Links.Server)
		}
	}
	if c.failed > 0 {
		return fmt.Errorf("%d of the checks failed: each line above that begins with FAIL says what to change",
			c.failed)
	}
	return nil
}

func (c *Checkup) print(verdict, subject, text string) {
	fmt.Fprintf(c.Out, "%-4s  %s: %s\n", verdict, subject, strings.Join(strings.Fields(text), " "))
}

func (c *Checkup) report(subject, good string, err error) (passed bool) {
	if err != nil {
		c.failed++
		c.print("FAIL", subject, err.Error())
	} else {
		c.print("ok", subject, good)
	}
	return err == nil
}

func (c *Checkup) checkDatabase(ctx context.Context) {
	location := c.Settings.Database
	oddity, err := checkName(location)
	if oddity != "" {
		c.print("warn", "database", oddity)
	}
	if err == nil {
		err = Explain(store.CheckFiles(ctx, location))
	}
	switch {
	case err != nil:
		c.report("database", "", err)
	case store.IsSQLite(location) && !store.Exists(location):
		c.report("database", "the first start creates the "+store.Describe(location), Explain(canCreate(location)))
	default:
		state, err := examine(ctx, location)
		c.report("database", "the "+store.Describe(location)+" takes writes"+state, Explain(err))
	}
}

func canCreate(path string) error {
	probe, err := os.CreateTemp(filepath.Dir(path), "parlor-*.probe")
	if err != nil {
		return err
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

func examine(ctx context.Context, location string) (state string, err error) {
	db, err := store.Connect(location)
	if err != nil {
		return "", err
	}
	switch version := db.CheckVersion(ctx); {
	case errors.Is(version, store.ErrUnused):
		state = ", and holds no games yet"
	case errors.Is(version, store.ErrOlder):
		state = ", and the next start upgrades it"
	}
	return state, errors.Join(db.Examine(ctx), db.Close())
}

func (c *Checkup) checkApplication(said discord.Inspection) {
	var endpoint, intent, clock error
	if said.EndpointURL != "" {
		endpoint = errors.New("an Interactions Endpoint URL is set, so no command reaches Parlor: " +
			"clear it under General Information in the developer portal")
	}
	c.report("interactions", "they come over the gateway", endpoint)
	if c.Settings.ChatGuesses && !said.MessageContent {
		intent = discord.ErrIntent
	}
	c.report("intents", "none is missing", intent)
	c.checkInvite(said.Application)
	if said.UserInstalls {
		c.print("ok", "user installs", said.Links.User)
	} else {
		c.print("warn", "user installs",
			"switched off; to let people play in any DM or server, "+discord.SwitchOnUserInstalls)
	}
	if said.Ahead.Abs() > clockSlack {
		clock = fmt.Errorf("it differs from Discord's by %s, which shifts the dailies and every countdown: "+
			"switch on this host's time synchronisation (NTP)", said.Ahead.Abs().Round(time.Second))
	}
	c.report("clock", "it agrees with Discord's", clock)
}

func (c *Checkup) checkInvite(application discord.Application) {
	faults := application.InviteFaults()
	for _, fault := range faults {
		c.report("invite", "", fault)
	}
	if application.PrivateBot {
		c.print("warn", "invite", "only the application's owner can add the bot to a server; "+
			"to let others, switch on Public Bot on the Bot page of the developer portal")
	} else if len(faults) == 0 {
		c.print("ok", "invite", "any server's manager can use the link")
	}
}

func (c *Checkup) checkPrivacyPolicy() {
	if c.Settings.PrivacyPolicy == "" {
		c.print("warn", "privacy policy", "Discord's Developer Terms ask for one that users can reach; "+
			"set PARLOR_PRIVACY_POLICY, or privacy_policy in config.toml, to its address")
	} else {
		c.print("ok", "privacy policy", "/help links to it")
	}
}
