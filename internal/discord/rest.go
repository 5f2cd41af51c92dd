package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	requestTimeout  = 5 * time.Second
	largestResponse = 4 << 20
	userAgent       = "DiscordBot (https://github.com/parlorbot/parlor, 1)"
)

// rest sends requests.
//
// discordgo: its requests retry past any deadline, keep a bucket for each interaction
// for ever, put tokens into errors, and hide the headers of a 429 that is not JSON.
type rest struct {
	client  *http.Client
	base    string
	token   string
	limiter *limiter
	ban     atomic.Pointer[ban]
	onError func(cause string)
}

// A ban is Cloudflare's. Each request during it would prolong it.
type ban struct {
	until   time.Time
	failure requestError
}

func newREST(options Options) *rest {
	transport := options.Transport.Clone()
	transport.MaxIdleConns, transport.MaxIdleConnsPerHost = 256, 256
	transport.IdleConnTimeout, transport.TLSHandshakeTimeout = 90*time.Second, requestTimeout
	// Over TLS all requests share one connection. Without pings, a dead one would swallow them for minutes.
	transport.HTTP2 = &http.HTTP2Config{SendPingTimeout: 5 * time.Second, PingTimeout: 2 * time.Second}
	r := &rest{
		client: &http.Client{Transport: transport, Timeout: requestTimeout}, base: options.APIURL + "/api/v10",
		token: options.Token, limiter: newLimiter(options.ShardCount), onError: options.OnError,
	}
	r.ban.Store(&ban{})
	return r
}

// A request is encoded once, however often it is sent.
type request struct {
	method, path string
	secret       string // the interaction's token, if path holds one
	contentType  string
	payload      []byte
}

func newRequest(method, path, secret string, data any, uploads []*discordgo.File) request {
	r := request{method: method, path: path, secret: secret}
	// Our wire types always encode, and uploads are read from memory.
	if len(uploads) > 0 {
		r.contentType, r.payload, _ = discordgo.MultipartBodyWithJSON(data, uploads)
	} else if data != nil {
		r.contentType = "application/json"
		r.payload, _ = json.Marshal(data)
	}
	return r
}

type response struct {
	header  http.Header
	payload []byte
}

func (r *rest) bannedUntil() time.Time { return r.ban.Load().until }

// send makes one attempt.
func (r *rest) send(ctx context.Context, req request) (response, *requestError) {
	if ban := *r.ban.Load(); time.Now().Before(ban.until) {
		ban.failure.retryAfter = time.Until(ban.until)
		return response{}, &ban.failure
	}
	got, failure := r.roundTrip(ctx, req)
	if failure == nil {
		return got, nil
	}
	failure.redact(r.token, req.secret)
	if failure.banned {
		r.ban.Store(&ban{time.Now().Add(failure.retryAfter), *failure})
	}
	if !errors.Is(failure, context.Canceled) {
		r.onError(failure.cause())
	}
	return got, failure
}

func (r *rest) roundTrip(ctx context.Context, req request) (got response, _ *requestError) {
	outgoing, err := http.NewRequestWithContext(ctx, req.method, r.base+req.path, bytes.NewReader(req.payload))
	if err != nil {
		return got, unreachable(err)
	}
	outgoing.Header.Set("Authorization", "Bot "+r.token)
	outgoing.Header.Set("User-Agent", userAgent)
	if req.contentType != "" {
		outgoing.Header.Set("Content-Type", req.contentType)
	}
	incoming, err := r.client.Do(outgoing)
	if err != nil {
		return got, unreachable(err)
	}
	defer incoming.Body.Close()
	got.header = incoming.Header
	if got.payload, err = io.ReadAll(io.LimitReader(incoming.Body, largestResponse)); err != nil {
		return got, unreachable(err)
	}
	if incoming.StatusCode >= 300 {
		return got, refusal(incoming, got.payload)
	}
	return got, nil
}

// persist sends a request that is safe to repeat, a few times if that may help.
func (r *rest) persist(ctx context.Context, req request) (response, *requestError) {
	for attempt := 1; ; attempt++ {
		got, failure := r.send(ctx, req)
		if failure == nil {
			return got, nil
		}
		pause, worthIt := failure.pause()
		if !worthIt || attempt == maxAttempts || sleep(ctx, pause) != nil {
			return got, failure
		}
	}
}

// postOnce tries again only after a 429: any other failure may have posted the message.
func (r *rest) postOnce(req request) *requestError {
	_, failure := r.send(context.Background(), req)
	if failure != nil && failure.status == http.StatusTooManyRequests {
		if pause, worthIt := failure.pause(); worthIt {
			time.Sleep(pause)
			_, failure = r.send(context.Background(), req)
		}
	}
	return failure
}

func (r *rest) edit(token Token, message *Message) *requestError {
	if wait := r.limiter.resetIn(token.Secret); wait > 0 {
		return &requestError{
			status: http.StatusTooManyRequests, retryAfter: wait, detail: "the message's rate limit has not passed",
		}
	}
	b, path := message.body(), "/webhooks/"+token.Application+"/"+token.Secret+"/messages/@original"
	_, failure := r.send(context.Background(), newRequest(http.MethodPatch, path, token.Secret, b, b.uploads()))
	if failure != nil && failure.retryAfter > 0 {
		r.limiter.resets.Add(token.Secret, time.Now().Add(failure.retryAfter))
	}
	return failure
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
