package discord

import (
	"context"
	"encoding/json"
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
}

func (r *rest) application(ctx context.Context) (Application, response, *requestError) {
	const messageContent, messageContentLimited = 1 << 18, 1 << 19
	var said struct {
		ID          string         `json:"id"`
		Flags       int64          `json:"flags"`
		EndpointURL string         `json:"interactions_endpoint_url"`
		Installs    map[string]any `json:"integration_types_config"`
	}
	got, failure := r.persist(ctx, newRequest(http.MethodGet, "/applications/@me", "", nil, nil))
	_ = json.Unmarshal(got.payload, &said) // What cannot be read counts as switched off.
	_, userInstalls := said.Installs[strconv.Itoa(userInstall)]
	return Application{said.ID, userInstalls, said.Flags&(messageContent|messageContentLimited) != 0, said.EndpointURL}, got, failure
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
