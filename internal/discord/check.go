package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"
)

// An Inspection is what Discord says about a token's application.
type Inspection struct {
	Application
	Links Links
	// Ahead is how far this host's clock is ahead of Discord's, to about a second.
	Ahead time.Duration
}

// Inspect asks in one request, and does not log in to the gateway. An error says what to change.
func (c *Client) Inspect(ctx context.Context) (Inspection, error) {
	defer c.rest.client.CloseIdleConnections()
	application, got, failure := c.rest.application(ctx)
	switch {
	case failure != nil && failure.status == http.StatusUnauthorized:
		return Inspection{}, errToken
	case failure != nil:
		return Inspection{}, c.cannotReach(failure)
	case application.ID == "":
		return Inspection{}, c.cannotReach(errors.New("something else answers there"))
	}
	inspection := Inspection{Application: application, Links: c.links(application)}
	if date, err := http.ParseTime(got.header.Get("Date")); err == nil {
		inspection.Ahead = time.Since(date)
	}
	return inspection, nil
}

func (c *Client) cannotReach(cause error) error {
	return fmt.Errorf("cannot reach Discord at %s (%w): check the network and api_url", c.APIURL, cause)
}

// holders are the types of channel that take no message, since they hold other channels or threads.
var holders = map[int]string{4: "a category", 14: "a directory", 15: "a forum", 16: "a media channel"}

// InspectChannel returns an error unless the bot sees a channel, and it is of a type that takes messages.
// The error may be ErrNoChannel or ErrNoPermission.
func (c *Client) InspectChannel(ctx context.Context, id string) error {
	got, failure := c.rest.persist(ctx, newRequest(http.MethodGet, "/channels/"+id, "", nil, nil))
	switch {
	case failure == nil:
	case failure.status == http.StatusForbidden:
		return ErrNoPermission
	case failure.refused():
		return ErrNoChannel
	default:
		return c.cannotReach(failure)
	}
	var channel struct {
		Type int `json:"type"`
	}
	_ = json.Unmarshal(got.payload, &channel) // If it cannot be read, the first message will tell.
	if holder := holders[channel.Type]; holder != "" {
		return fmt.Errorf("that is %s, which takes no messages: "+
			"give the id of a text channel, a thread or a forum's post", holder)
	}
	return nil
}

// IsAboutMessage reports whether Send failed for what was in the message, so that the channel may take another.
func IsAboutMessage(err error) bool {
	const tooLarge, empty, invalidBody = 40005, 50006, 50035
	const fileTooLarge, invalidFile, harmfulLink = 50045, 50046, 240000
	codes := []int{tooLarge, empty, invalidBody, fileTooLarge, invalidFile, codeAutoMod, harmfulLink}
	failure, ok := errors.AsType[*requestError](err)
	return ok && slices.Contains(codes, failure.code)
}
