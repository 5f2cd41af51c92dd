package standin

import (
	"slices"
	"strconv"
	"time"
)

// An Application is what its owner has set in the developer portal.
type Application struct {
	UserInstalls     bool
	NoServerInstalls bool
	// PrivateBot lets only the owner add the bot, and CodeGrant keeps a plain invite link from adding it.
	PrivateBot, CodeGrant bool
	EndpointURL           string
}

// SetApplication applies at once.
func (d *Discord) SetApplication(application Application) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.application = application
}

func (d *Discord) currentApplication(call) (any, error) {
	const messageContentLimited = 1 << 19
	application := object{
		"id": d.Bot.ID, "name": d.Bot.Name, "flags": messageContentLimited, "interactions_endpoint_url": nil,
	}
	application["bot_public"] = !d.application.PrivateBot
	application["bot_require_code_grant"] = d.application.CodeGrant
	installs := object{}
	if !d.application.NoServerInstalls {
		installs["0"] = object{}
	}
	if d.application.UserInstalls {
		installs["1"] = object{}
	}
	if d.application.EndpointURL != "" {
		application["interactions_endpoint_url"] = d.application.EndpointURL
	}
	if d.gateway.RefuseMessageContent {
		application["flags"] = 0
	}
	application["integration_types_config"] = installs
	return application, nil
}

// listServers gives a page of those that the bot is in, by their ids.
func (d *Discord) listServers(c call) (any, error) {
	const pageSize = 200
	after, _ := strconv.ParseUint(c.FormValue("after"), 10, 64)
	var ids []uint64
	for _, channel := range d.channels {
		if id, _ := strconv.ParseUint(channel.Server, 10, 64); id > after && !channel.WithoutBot {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	ids = slices.Compact(ids)
	page := []object{}
	for _, id := range ids[:min(len(ids), pageSize)] {
		page = append(page, object{"id": strconv.FormatUint(id, 10)})
	}
	return page, d.limits.spend(c.header, "servers", 1, time.Second)
}
