package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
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
