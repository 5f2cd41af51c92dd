package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"

	"github.com/bwmarrin/discordgo"
)

// An Application is what its owner has set in the developer portal.
type Application struct {
	ID             string
	UserInstalls   bool
	MessageContent bool
	EndpointURL    string

	// NoServerInstalls, CodeGrant and PrivateBot each keep people from adding the bot with its invite link.
	NoServerInstalls, CodeGrant, PrivateBot bool
}

func (r *rest) application(ctx context.Context) (Application, response, *requestError) {
	const messageContent, messageContentLimited = 1 << 18, 1 << 19
	var said struct {
		ID          string         `json:"id"`
		Flags       int64          `json:"flags"`
		EndpointURL string         `json:"interactions_endpoint_url"`
		Installs    map[string]any `json:"integration_types_config"`
		Public      *bool          `json:"bot_public"`
		CodeGrant   bool           `json:"bot_require_code_grant"`
	}
	got, failure := r.persist(ctx, newRequest(http.MethodGet, "/applications/@me", "", nil, nil))
	_ = json.Unmarshal(got.payload, &said) // What cannot be read counts as switched off.
	_, userInstalls := said.Installs[strconv.Itoa(userInstall)]
	_, serverInstalls := said.Installs[strconv.Itoa(serverInstall)]
	return Application{
		ID: said.ID, UserInstalls: userInstalls, EndpointURL: said.EndpointURL,
		MessageContent: said.Flags&(messageContent|messageContentLimited) != 0,
		// The list is optional, and an application without one is for servers.
		NoServerInstalls: len(said.Installs) > 0 && !serverInstalls,
		CodeGrant:        said.CodeGrant,
		PrivateBot:       said.Public != nil && !*said.Public,
	}, got, failure
}

var (
	errNoServerInstalls = errors.New("no server can add Parlor, and Discord refuses its commands: " +
		"tick Guild Install under Installation in the developer portal")
	errCodeGrant = errors.New("the invite link cannot add the bot: " +
		"switch off Requires OAuth2 Code Grant on the Bot page of the developer portal")
)

// InviteFaults returns each reason why nobody can add the bot to a server, with what to change.
func (a Application) InviteFaults() (faults []error) {
	if a.NoServerInstalls {
		faults = append(faults, errNoServerInstalls)
	}
	if a.CodeGrant {
		faults = append(faults, errCodeGrant)
	}
	return faults
}

// SwitchOnUserInstalls says how.
const SwitchOnUserInstalls = "tick User Install under Installation in the developer portal, and start Parlor again"

// Links are the addresses at which people install the application.
type Links struct {
	Server string
	User   string // "" while user installs are switched off
}

func (c *Client) links(application Application) (links Links) {
	var permissions int64
	if c.ReadChat {
		permissions = chatPermissions
	}
	links.Server = inviteURL(application.ID, permissions)
	if application.UserInstalls {
		links.User = authorize + application.ID + "&scope=applications.commands&integration_type=1"
	}
	return links
}

const authorize = "https://discord.com/oauth2/authorize?client_id="

func inviteURL(application string, permissions int64) string {
	return fmt.Sprintf("%s%s&scope=bot+applications.commands&permissions=%d", authorize, application, permissions)
}

// InviteToPost returns a link that invites an application with all the permissions that Parlor has a use for.
func InviteToPost(application string) string {
	return inviteURL(application, chatPermissions|discordgo.PermissionEmbedLinks|discordgo.PermissionAttachFiles)
}
