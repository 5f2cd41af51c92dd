package discord

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"
)

const (
	firstBackOff, longestBackOff = 250 * time.Millisecond, time.Minute
	settledAfter                 = time.Minute // a connection this old starts the back-off anew
	resumeAttempts               = 5

	// Discord resets the token after 1000 identifies in a day. A shard spends at
	// most 5 + 144 of them, and none of the last 50.
	identifyBurst, identifyEvery = 5, 10 * time.Minute
	identifyGap                  = 5 * time.Second
	identifyReserve              = 50
	// A turn is Discord's gap between identifies, and a second for the shards' clocks to differ by.
	identifyTurn = identifyGap + time.Second
)

var errToken = errors.New("the token was rejected: " +
	"reset it on the Bot page of Discord's developer portal, and set DISCORD_TOKEN to the new one")

// ErrIntent refuses to read chat where the application may not.
var ErrIntent = errors.New("chat_guesses needs an intent that was refused: " +
	"switch on Message Content Intent on the Bot page of Discord's developer portal, or set chat_guesses to false")

// The close codes after which Discord forbids another try.
var fatalCloses = map[int]error{
	4004: errToken,
	4010: errors.New("the shard was refused: " +
		"give every process the same shard_count, and each its own shard_id below that"),
	4011: errors.New("the bot is in too many servers for its shards: " +
		"raise shard_count, and run one process for each shard_id"),
	4012: errors.New("this gateway version is no longer served: upgrade Parlor"),
	4013: errors.New("the intents were refused as invalid: upgrade Parlor, or set chat_guesses to false"),
	4014: ErrIntent,
}

// A gateway decides when to connect, and whether to resume or to identify.
//
// discordgo: left to itself it retries fatal close codes for ever, and can
// reconnect after Close.
type gateway struct {
	client     *Client
	onReady    func(application string)
	identifies *rate.Limiter
	session    *session // nil when there is none to resume
	failures   int
	reached    bool // Discord has answered once, so the address is right
}

func newGateway(client *Client, onReady func(application string)) *gateway {
	identifies := rate.NewLimiter(rate.Every(identifyEvery), identifyBurst)
	return &gateway{client: client, onReady: onReady, identifies: identifies}
}

func (g *gateway) run(ctx context.Context) error {
	for {
		began := g.client.Clock.Now()
		wait, cause := g.connect(ctx)
		if ctx.Err() != nil {
			return nil //nolint:nilerr // The cause is that we were told to stop.
		}
		if fatal := g.fatal(cause); fatal != nil {
			return fatal
		}
		if g.client.Clock.Since(began) > settledAfter {
			g.failures = 0
		}
		g.failures++
		wait = max(wait, g.backOff(cause))
		g.client.Log.Warn("not connected to the gateway",
			"cause", cause, "resuming", g.session != nil, "retry_in", wait.Round(time.Millisecond))
		select {
		case <-g.client.Clock.After(wait):
		case <-ctx.Done():
			return nil
		}
	}
}

// connect returns why the connection ended, and how long Discord wants us to stay away.
func (g *gateway) connect(ctx context.Context) (time.Duration, error) {
	if g.session != nil {
		cause := g.session.serve(ctx)
		return retryAfter(cause), cause
	}
	response, failure := g.client.rest.persist(ctx, newRequest(http.MethodGet, "/gateway/bot", "", nil, nil))
	if failure != nil {
		return failure.retryAfter, failure
	}
	var offer discordgo.GatewayBotResponse
	if err := json.Unmarshal(response.payload, &offer); err != nil {
		return 0, err
	}
	g.reached = true
	if date, err := http.ParseTime(response.header.Get("Date")); err == nil {
		g.client.ages.estimate(date)
	}
	if limit := offer.SessionStartLimit; limit.Total > 0 && limit.Remaining <= identifyReserve {
		return time.Duration(limit.ResetAfter) * time.Millisecond, errors.New("today's identifies are nearly spent")
	}
	if wait := g.untilOurTurn(offer.SessionStartLimit.MaxConcurrency); wait > 0 {
		g.client.Log.Info("waiting for this shard's turn to log in", "wait", wait.Round(time.Millisecond))
		select {
		case <-g.client.Clock.After(wait):
		case <-ctx.Done():
			return 0, ctx.Err()
		}
	}
	g.session = newSession(g.client, offer.URL, g.onReady)
	cause := g.session.serve(ctx)
	if g.session.socket != nil && g.session.socket.remote != nil {
		g.identifies.ReserveN(g.client.Clock.Now(), 1)
	}
	return retryAfter(cause), cause
}

// untilOurTurn keeps shards from identifying together, though they cannot talk to
// each other. Discord takes so many at once, so groups of that size take turns by the clock.
func (g *gateway) untilOurTurn(atOnce int) time.Duration {
	atOnce = max(atOnce, 1)
	groups := (g.client.ShardCount + atOnce - 1) / atOnce
	if groups == 1 {
		return 0
	}
	cycle, start := time.Duration(groups)*identifyTurn, time.Duration(g.client.ShardID/atOnce)*identifyTurn
	return (start - time.Duration(g.client.Clock.Now().UnixNano())%cycle + cycle) % cycle
}

func (g *gateway) fatal(cause error) error {
	if closed, ok := errors.AsType[*websocket.CloseError](cause); ok {
		return fatalCloses[closed.Code]
	}
	failure, isRequest := errors.AsType[*requestError](cause)
	if isRequest && failure.status == http.StatusUnauthorized {
		return errToken
	}
	// An outage passes, but not an address at which something else answers.
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](cause)
	if !g.reached && (untrusted || !isRequest || failure.refused()) {
		return g.client.cannotReach(cause)
	}
	return nil
}

// backOff also drops a session that cannot be resumed.
func (g *gateway) backOff(cause error) time.Duration {
	invalid := errors.Is(cause, errInvalidSession) || websocket.IsCloseError(cause, 4007, 4009)
	if g.session != nil && (!g.session.resumable() || invalid) {
		g.session = nil
	}
	wait := min(firstBackOff<<min(g.failures-1, 10), longestBackOff)
	if g.session == nil {
		owed := 1 - g.identifies.TokensAt(g.client.Clock.Now())
		wait = max(wait, identifyGap, time.Duration(owed*float64(identifyEvery)))
	}
	return wait + rand.N(wait/2)
}
