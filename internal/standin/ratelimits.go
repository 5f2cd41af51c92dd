package standin

import (
	"fmt"
	"net/http"
	"strconv"
	"time"
)

// The global limit is documented. A channel's is what Discord's headers are reported to say.
const (
	globalRequests, globalWindow   = 50, time.Second
	channelRequests, channelWindow = 5, 5 * time.Second
	reactionWindow                 = 250 * time.Millisecond
)

type rateLimits struct {
	global  bucket
	buckets map[string]*bucket
	broken  int
}

type bucket struct {
	used  int
	reset time.Time
}

// take reports false if the bucket is spent.
func (b *bucket) take(requests int, window time.Duration) bool {
	if now := time.Now(); !now.Before(b.reset) {
		b.used, b.reset = 0, now.Add(window)
	}
	b.used++
	return b.used <= requests
}

// RateLimited returns how many requests have broken a rate limit. Injected faults do not count.
func (d *Discord) RateLimited() int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.limits.broken
}

// spend counts a request that the bot makes in its own name, and sets the headers that say what is left.
func (l *rateLimits) spend(header http.Header, name string, requests int, window time.Duration) error {
	if l.buckets[name] == nil {
		l.buckets[name] = &bucket{}
	}
	b := l.buckets[name]
	if !l.global.take(globalRequests, globalWindow) {
		b = &l.global
	} else {
		allowed := b.take(requests, window)
		header.Set("X-RateLimit-Remaining", strconv.Itoa(max(0, requests-b.used)))
		header.Set("X-RateLimit-Reset-After", fmt.Sprintf("%.3f", time.Until(b.reset).Seconds()+0.0005))
		if allowed {
			return nil
		}
	}
	l.broken++
	return &apiError{
		status: 429, Message: errRateLimited.Message, RetryAfter: time.Until(b.reset).Seconds(), Global: b == &l.global,
	}
}
