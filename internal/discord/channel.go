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

// Errors of Send and EditMessage that trying again does not cure.
var (
	ErrNoChannel    = errors.New("the channel is gone")
	ErrNoMessage    = errors.New("the message is gone")
	ErrNoPermission = errors.New("a permission is missing")
	// ErrRefused is every other refusal, such as AutoMod's. RefusalCode tells which.
	ErrRefused = errors.New("the message was refused")
)

// ErrNoAnswer is a request that went out and was not answered. It may have been taken.
var ErrNoAnswer = errors.New("no answer came")

// Send sends a message to a channel in the bot's own name, within the rate limits, and returns its id.
// Within NonceLife, Discord takes only one with the same key, and gives that one's id again.
func (c *Client) Send(ctx context.Context, channel, key string, message *Message) (id string, err error) {
	b := message.body()
	b.Nonce, b.EnforceNonce = fmt.Sprintf("%.12x", sha256.Sum256([]byte(channel+key))), true
	path := "/channels/" + channel + "/messages"
	got, err := c.rest.write(ctx, channel, newRequest(http.MethodPost, path, "", b, b.uploads()))
	if err != nil {
		return "", err
	}
	var sent wireMessage
	if err := json.Unmarshal(got.payload, &sent); err != nil {
		return "", fmt.Errorf("%w: %w", ErrNoAnswer, err)
	}
	c.taps.posted(sent.ID, message)
	return sent.ID, nil
}

// EditMessage replaces a message that Send has sent, within the rate limits. It pings nobody.
// The edits of one channel must come one at a time.
func (c *Client) EditMessage(ctx context.Context, channel, id string, message *Message) error {
	b := message.body()
	b.AllowedMentions = allowedMentions{}
	defer c.taps.updating(id, message, nil)()
	path := "/channels/" + channel + "/messages/" + id
	_, err := c.rest.write(ctx, "edits:"+channel, newRequest(http.MethodPatch, path, "", b, b.uploads()))
	return err
}

// write sends a request about a channel's message, and sorts its failure by what the caller can do about it.
func (r *rest) write(ctx context.Context, bucket string, req request) (response, error) {
	const unknownChannel, unknownServer, archivedThread = 10003, 10004, 50083
	var unanswered atomic.Int32
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{
		WroteRequest:         func(httptrace.WroteRequestInfo) { unanswered.Add(1) },
		GotFirstResponseByte: func() { unanswered.Add(-1) },
	})
	got, failure := r.askLimited(ctx, bucket, req)
	var kind error
	switch {
	case failure == nil:
		return got, nil
	case slices.Contains([]int{unknownChannel, unknownServer, archivedThread}, failure.code):
		kind = ErrNoChannel
	case failure.code == codeUnknownMessage:
		kind = ErrNoMessage
	case failure.code == codeMissingPermissions, failure.code == codeMissingAccess:
		kind = ErrNoPermission
	case failure.refused():
		kind = ErrRefused
	case unanswered.Load() > 0:
		kind = ErrNoAnswer
	default:
		return got, failure
	}
	return got, fmt.Errorf("%w: %w", kind, failure)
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
