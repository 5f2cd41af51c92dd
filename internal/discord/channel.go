package discord

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptrace"
	"slices"
	"strconv"
	"sync/atomic"
	"time"
)

// NonceLife is how long Discord can be trusted to know a nonce. It says "a few minutes".
const NonceLife = 2 * time.Minute

// Errors of Send that trying again does not cure.
var (
	ErrNoChannel    = errors.New("the channel is gone")
	ErrNoPermission = errors.New("a permission is missing")
)

// ErrNoAnswer is a Send that went out and was not answered. It may have been taken.
var ErrNoAnswer = errors.New("no answer came")

// Send sends a message to a channel in the bot's own name, within the rate limits.
// Within NonceLife, Discord takes only one with the same key.
func (c *Client) Send(ctx context.Context, channel, key string, message *Message) error {
	const unknownChannel, unknownServer, archivedThread = 10003, 10004, 50083
	b := message.body()
	b.Nonce, b.EnforceNonce = fmt.Sprintf("%.12x", sha256.Sum256([]byte(channel+key))), true
	var unanswered atomic.Int32
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{
		WroteRequest: func(httptrace.WroteRequestInfo) { unanswered.Add(1) }, GotFirstResponseByte: func() { unanswered.Add(-1) },
	})
	failure := c.rest.sendLimited(ctx, channel, newRequest(http.MethodPost, "/channels/"+channel+"/messages", "", b, b.uploads()))
	switch {
	case failure == nil:
		return nil
	case slices.Contains([]int{unknownChannel, unknownServer, archivedThread}, failure.code):
		return fmt.Errorf("%w: %w", ErrNoChannel, failure)
	case failure.code == codeMissingPermissions, failure.code == codeMissingAccess:
		return fmt.Errorf("%w: %w", ErrNoPermission, failure)
	case unanswered.Load() > 0:
		return fmt.Errorf("%w: %w", ErrNoAnswer, failure)
	}
	return failure
}

// Servers returns all that the bot is in, or an error.
func (c *Client) Servers(ctx context.Context) (map[string]bool, error) {
	const pageSize = 200
	joined := map[string]bool{}
	for after := uint64(0); ; {
		path := fmt.Sprintf("/users/@me/guilds?limit=%d&after=%d", pageSize, after)
		got, failure := c.rest.askLimited(ctx, "servers", newRequest(http.MethodGet, path, "", nil, nil))
		if failure != nil {
			return nil, failure
		}
		var page []struct {
			ID uint64 `json:"id,string"`
		}
		if err := json.Unmarshal(got.payload, &page); err != nil {
			return nil, err
		}
		for _, server := range page {
			joined[strconv.FormatUint(server.ID, 10)], after = true, max(after, server.ID)
		}
		if len(page) < pageSize {
			return joined, nil
		}
	}
}
