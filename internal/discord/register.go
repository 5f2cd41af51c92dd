package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"
)

// entryPoint is the type of the command that Discord adds to an application with Activities.
const entryPoint = 4

// register tries until Discord has the commands, or has refused them for good. Play does not wait for it.
func (c *Client) register(ctx context.Context, id string) error {
	for attempt := 0; ; attempt++ {
		application, _, failure := c.rest.application(ctx)
		application.ID = id
		if failure == nil && c.ShardID == 0 { // Commands are global, so one shard registers them for all.
			failure = c.syncCommands(ctx, application)
		}
		switch {
		case ctx.Err() != nil:
			return nil //nolint:nilerr // A stop during the start is a clean stop.
		case failure != nil && failure.refused() && application.NoServerInstalls:
			return errNoServerInstalls
		case failure != nil && failure.refused():
			return fmt.Errorf("cannot register the commands (%w): "+
				"check the application in the developer portal, then start again", failure)
		case attempt == 0:
			for _, fault := range application.InviteFaults() {
				c.Log.Warn(fault.Error())
			}
			c.OnReady(c.links(application))
		case failure == nil:
			c.Log.Info("registered the commands")
		}
		if failure == nil {
			return nil
		}
		wait := max(failure.retryAfter, 5*time.Second<<min(attempt, 6))
		c.Log.Warn("the commands are not registered yet; those from the last start go on working",
			"cause", failure, "retry_in", wait)
		select {
		case <-c.Clock.After(wait):
		case <-ctx.Done():
			return nil
		}
	}
}

// syncCommands writes only if something has changed: the route's rate limit is long.
func (c *Client) syncCommands(ctx context.Context, application Application) *requestError {
	path := "/applications/" + application.ID + "/commands"
	got, failure := c.rest.persist(ctx, newRequest(http.MethodGet, path+"?with_localizations=true", "", nil, nil))
	if failure != nil && !failure.refused() {
		return failure
	}
	wanted := slices.Clone(c.Commands)
	for i := range wanted {
		wanted[i] = wanted[i].fitted().offered(application.UserInstalls)
	}
	registered, all := readCommands(got.payload)
	if bytes.Equal(fingerprint(registered), fingerprint(wanted)) {
		return nil
	}
	for _, command := range wanted {
		all = append(all, command)
	}
	_, failure = c.rest.persist(ctx, newRequest(http.MethodPut, path, "", all, nil))
	return failure
}

// readCommands sets the entry points apart, as they are: Discord refuses a list that leaves one out.
// What cannot be read counts as changed.
func readCommands(payload []byte) (commands []Command, entryPoints []any) {
	var list []json.RawMessage
	_ = json.Unmarshal(payload, &list)
	for _, raw := range list {
		var command struct {
			Command
			Type int `json:"type"`
		}
		_ = json.Unmarshal(raw, &command)
		if command.Type == entryPoint {
			entryPoints = append(entryPoints, raw)
		} else {
			commands = append(commands, command.Command)
		}
	}
	return commands, entryPoints
}

func fingerprint(commands []Command) []byte {
	byName := func(a, b Command) int { return strings.Compare(a.Name, b.Name) }
	encoded, _ := json.Marshal(slices.SortedFunc(slices.Values(commands), byName))
	return encoded
}
