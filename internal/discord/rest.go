package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	requestTimeout = 5 * time.Second
	maxAttempts    = 3
	retryPause     = 200 * time.Millisecond
	longestPause   = 5 * time.Second
)

// Discord's error codes that change what we do next.
const (
	codeUnknownMessage  = 10008
	codeUnknownWebhook  = 10015
	codeAlreadyAnswered = 40060
	codeInvalidToken    = 50027
	codeAutoMod         = 200000
)

// A requestError is a failed request, without any token in it.
type requestError struct {
	status     int // 0 if Discord gave none
	code       int
	retryAfter time.Duration
	detail     string
}

func (e *requestError) Error() string { return e.detail }

// pause returns how long to wait before another try, if one can help.
func (e *requestError) pause() (wait time.Duration, worthIt bool) {
	return max(e.retryAfter, retryPause), !e.refused() && e.retryAfter <= longestPause
}

// refused reports that Discord has judged the request, and will again.
func (e *requestError) refused() bool {
	return e.status >= 400 && e.status < 500 && e.status != http.StatusTooManyRequests
}

func (e *requestError) gone() bool {
	return e.code == codeUnknownMessage || e.code == codeUnknownWebhook || e.code == codeInvalidToken
}

func (e *requestError) cause() string {
	switch {
	case e.code != 0:
		return strconv.Itoa(e.code)
	case e.status != 0:
		return strconv.Itoa(e.status)
	}
	return "unreachable"
}

// rest sends single requests.
type rest struct {
	session *discordgo.Session
	base    string
	token   string
	onError func(cause string)
}

func newREST(options Options) *rest {
	// discordgo: its client keeps two idle connections, so a busy bot would redial for most presses.
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConns, transport.MaxIdleConnsPerHost = 256, 256
	session := newDiscordgo(options.Token)
	session.Client = &http.Client{Transport: transport, Timeout: requestTimeout}
	return &rest{session, options.APIURL + "/api/v10", options.Token, options.OnError}
}

func newDiscordgo(token string) *discordgo.Session {
	session, _ := discordgo.New("Bot " + token) // It never fails.
	// discordgo: it retries a 429 without limit and past any deadline, and repeats a POST on 502.
	session.ShouldRetryOnRateLimit, session.MaxRestRetries = false, 0
	// discordgo: it logs tokens, and a false error for every V2 message.
	session.LogLevel = -1
	return session
}

// A request is encoded once, however often it is sent.
type request struct {
	method, path string
	secret       string // the interaction's token, if path holds one
	contentType  string
	payload      []byte
}

func newRequest(method, path, secret string, data any, uploads []*discordgo.File) request {
	r := request{method: method, path: path, secret: secret, contentType: "application/json"}
	// Our wire types always encode, and uploads are read from memory.
	if len(uploads) > 0 {
		r.contentType, r.payload, _ = discordgo.MultipartBodyWithJSON(data, uploads)
	} else if data != nil {
		r.payload, _ = json.Marshal(data)
	}
	return r
}

func (r *rest) send(ctx context.Context, req request) ([]byte, *requestError) {
	// discordgo: its own limiter keeps a bucket for each interaction for ever, and
	// has all edits share one lock. A throwaway bucket does neither.
	bucket := discordgo.NewRatelimiter().LockBucket("")
	response, err := r.session.RequestWithLockedBucket(req.method, r.base+req.path, req.contentType, req.payload, bucket, 0, discordgo.WithContext(ctx))
	if err == nil {
		return response, nil
	}
	failure := describe(err, r.token, req.secret)
	if !errors.Is(err, context.Canceled) {
		r.onError(failure.cause())
	}
	return nil, failure
}

// persist sends a request that is safe to repeat, a few times if that may help.
func (r *rest) persist(ctx context.Context, req request) ([]byte, *requestError) {
	for attempt := 1; ; attempt++ {
		response, failure := r.send(ctx, req)
		if failure == nil {
			return response, nil
		}
		pause, worthIt := failure.pause()
		if !worthIt || attempt == maxAttempts {
			return nil, failure
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return nil, failure
		}
	}
}

// discordgo: its errors hold the request's URL, and so the interaction's token.
func describe(err error, secrets ...string) *requestError {
	failure := &requestError{detail: err.Error()}
	if refusal, ok := errors.AsType[*discordgo.RESTError](err); ok {
		failure.status = refusal.Response.StatusCode
		if refusal.Message != nil {
			failure.code = refusal.Message.Code
		}
	} else if limit, ok := errors.AsType[*discordgo.RateLimitError](err); ok {
		failure.status, failure.retryAfter = http.StatusTooManyRequests, limit.RetryAfter
	} else if transport, ok := errors.AsType[*url.Error](err); ok {
		failure.detail = transport.Err.Error()
	} else if strings.Contains(failure.detail, "HTTP 502") { // discordgo: this status alone has no error type.
		failure.status = http.StatusBadGateway
	}
	for _, secret := range secrets {
		if secret != "" {
			failure.detail = strings.ReplaceAll(failure.detail, secret, "[token]")
		}
	}
	failure.detail = fmt.Sprintf("%.500s", strings.Join(strings.Fields(failure.detail), " "))
	return failure
}

func (r *rest) register(ctx context.Context, application string, commands []Command) error {
	for i := range commands {
		// In servers and the bot's DMs, installed to servers: user installs must first be switched on.
		commands[i].Contexts, commands[i].IntegrationTypes = []int{0, 1}, []int{0}
	}
	if _, failure := r.persist(ctx, newRequest(http.MethodPut, "/applications/"+application+"/commands", "", commands, nil)); failure != nil {
		return failure
	}
	return nil
}

// edit changes the message that in was answered with, or whose control it came from.
func (r *rest) edit(in *Interaction, message *Message) *requestError {
	b := message.body()
	_, failure := r.send(context.Background(),
		newRequest(http.MethodPatch, "/webhooks/"+in.application+"/"+in.token+"/messages/@original", in.token, b, b.uploads()))
	return failure
}

// replyInChat tries again only after a 429: any other failure may have posted the message.
func (r *rest) replyInChat(in *Interaction, message *Message) *requestError {
	b := message.body()
	b.ReplyTo = &reference{Message: in.id()}
	req := newRequest(http.MethodPost, "/channels/"+in.Channel+"/messages", "", b, b.uploads())
	_, failure := r.send(context.Background(), req)
	if failure != nil && failure.status == http.StatusTooManyRequests {
		if pause, worthIt := failure.pause(); worthIt {
			time.Sleep(pause)
			_, failure = r.send(context.Background(), req)
		}
	}
	return failure
}
