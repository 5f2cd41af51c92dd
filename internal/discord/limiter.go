package discord

import (
	"context"
	"net/http"
	"time"

	"golang.org/x/time/rate"

	"github.com/parlorbot/parlor/internal/cache"
)

const (
	// Discord allows a bot 50 requests a second, over all its shards. Interactions' routes do not count.
	requestsPerSecond, requestsAtOnce = 40, 5
	bucketsKept                       = 4096
	everyBucket                       = ""
)

// A limiter paces the requests that the bot makes in its own name.
//
// discordgo: its limiter sleeps through a cancelled context, never drops a bucket,
// and learns of the global limit only by breaking it.
type limiter struct {
	pace *rate.Limiter
	// resets holds the time at which each spent bucket fills again.
	resets cache.Cache[string, time.Time]
}

func newLimiter(shards int) *limiter {
	resets := cache.New[string, time.Time](bucketsKept, 24*time.Hour)
	return &limiter{rate.NewLimiter(requestsPerSecond/rate.Limit(shards), max(1, requestsAtOnce/shards)), resets}
}

func (l *limiter) resetIn(bucket string) time.Duration {
	reset, _ := l.resets.Get(bucket)
	return max(0, time.Until(reset))
}

// wait returns how long a request to a bucket would be held back.
func (l *limiter) wait(bucket string) time.Duration {
	return max(l.resetIn(bucket), l.resetIn(everyBucket))
}

// sendLimited waits for its turn, and tries again only after a 429. The requests of one bucket must come one at a time.
func (r *rest) sendLimited(ctx context.Context, bucket string, req request) *requestError {
	_, failure := r.askLimited(ctx, bucket, req)
	return failure
}

func (r *rest) askLimited(ctx context.Context, bucket string, req request) (response, *requestError) {
	for attempt := 1; ; attempt++ {
		err := sleep(ctx, r.limiter.wait(bucket))
		if err == nil {
			err = r.limiter.pace.Wait(ctx)
		}
		if err != nil {
			return response{}, unreachable(err)
		}
		got, failure := r.send(ctx, req)
		if got.header.Get("X-RateLimit-Remaining") == "0" {
			r.limiter.resets.Add(bucket, time.Now().Add(headerSeconds(got.header, "X-RateLimit-Reset-After")))
		}
		if failure == nil || failure.status != http.StatusTooManyRequests {
			return got, failure
		}
		reset := time.Now().Add(max(failure.retryAfter, retryPause))
		if failure.global {
			r.limiter.resets.Add(everyBucket, reset)
		} else {
			r.limiter.resets.Add(bucket, reset)
		}
		if attempt == maxAttempts {
			return got, failure
		}
	}
}
