package discord

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
)

const (
	maxAttempts  = 3
	retryPause   = 200 * time.Millisecond
	longestPause = 5 * time.Second
)

// Discord's error codes that change what we do next.
const (
	codeUnknownMessage     = 10008
	codeUnknownWebhook     = 10015
	codeUnknownInteraction = 10062
	codeAlreadyAnswered    = 40060
	codeMissingAccess      = 50001
	codeMissingPermissions = 50013
	codeInvalidToken       = 50027
	codeAutoMod            = 200000
)

// A requestError is a failed request, without any token in it.
type requestError struct {
	status     int // 0 if Discord gave none
	code       int
	retryAfter time.Duration
	global     bool // the rate limit is on all of the bot's own requests
	banned     bool // the rate limit is Cloudflare's, on everything from this address
	detail     string
	transport  error // why there is no status
}

// IsFinal reports whether a failed request would only fail again.
func IsFinal(err error) bool {
	failure, ok := errors.AsType[*requestError](err)
	return ok && failure.refused()
}

// IsGone reports whether a request failed because its message or its token is no more.
func IsGone(err error) bool {
	failure, ok := errors.AsType[*requestError](err)
	return ok && failure.gone()
}

// RefusalCode returns Discord's error code for a failed request, or 0 if it gave none.
func RefusalCode(err error) int {
	if failure, ok := errors.AsType[*requestError](err); ok {
		return failure.code
	}
	return 0
}

// retryAfter returns how long Discord has asked us to wait, or 0.
func retryAfter(err error) time.Duration {
	if failure, ok := errors.AsType[*requestError](err); ok {
		return failure.retryAfter
	}
	return 0
}

func (e *requestError) Error() string { return e.detail }

func (e *requestError) Unwrap() error { return e.transport }

// pause returns how long to wait before another try, if one can help.
func (e *requestError) pause() (wait time.Duration, worthIt bool) {
	return max(e.retryAfter, retryPause), !e.refused() && e.retryAfter <= longestPause
}

// refused reports that Discord has judged the request, and will again.
func (e *requestError) refused() bool {
	return e.status >= 400 && e.status < 500 && e.status != http.StatusTooManyRequests
}

// refusedContent reports that Discord might take another message in the same place.
func (e *requestError) refusedContent() bool {
	return e.refused() && !e.gone() &&
		e.code != codeUnknownInteraction && e.code != codeAlreadyAnswered && e.code != codeAutoMod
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

// unreachable drops the request's URL, which may hold an interaction's token.
func unreachable(err error) *requestError {
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err
	}
	return &requestError{detail: err.Error(), transport: err}
}

func refusal(response *http.Response, payload []byte) *requestError {
	var said struct {
		Code       int     `json:"code"`
		RetryAfter float64 `json:"retry_after"`
		Global     bool    `json:"global"`
	}
	fromDiscord := json.Unmarshal(payload, &said) == nil
	failure := &requestError{
		status: response.StatusCode, code: said.Code, global: said.Global,
		retryAfter: time.Duration(said.RetryAfter * float64(time.Second)),
		detail:     fmt.Sprintf("HTTP %s, %s", response.Status, payload),
	}
	if failure.retryAfter == 0 {
		failure.retryAfter = headerSeconds(response.Header, "Retry-After")
	}
	if failure.status == http.StatusTooManyRequests && !fromDiscord {
		failure.banned = true
		failure.detail = fmt.Sprintf(
			"Cloudflare has blocked this host's address for %s, after too many failed requests from it",
			failure.retryAfter)
	}
	return failure
}

func headerSeconds(header http.Header, name string) time.Duration {
	seconds, _ := strconv.ParseFloat(header.Get(name), 64)
	return time.Duration(seconds * float64(time.Second))
}

// redact also makes one short line of it: an error page may repeat the request's path.
func (e *requestError) redact(secrets ...string) {
	for _, secret := range secrets {
		if secret != "" {
			e.detail = strings.ReplaceAll(e.detail, secret, "[token]")
		}
	}
	e.detail = fmt.Sprintf("%.500s", strings.Join(strings.Fields(e.detail), " "))
}
