package discord

import (
	"context"
	"errors"
	"sync"
	"time"
)

// CheckGateway returns an error unless the gateway is delivering events.
func (c *Client) CheckGateway(context.Context) error {
	if !c.connected.Load() {
		return errors.New("not connected")
	}
	return nil
}

// CheckAnswers returns an error while Discord takes none of our answers.
func (c *Client) CheckAnswers(context.Context) error {
	const tooMany, forgottenAfter = 3, time.Minute
	c.failures.mu.Lock()
	defer c.failures.mu.Unlock()
	if c.failures.inARow >= tooMany && time.Since(c.failures.last) < forgottenAfter {
		return errors.New("answers are failing")
	}
	return nil
}

// failures counts the interactions that have gone unanswered since one was answered.
type failures struct {
	mu     sync.Mutex
	inARow int
	last   time.Time
}

// report counts how an interaction ended.
func (c *Client) report(in *Interaction, status Status) {
	c.OnAnswer(status, time.Since(in.received))
	c.failures.mu.Lock()
	defer c.failures.mu.Unlock()
	if status == StatusUnanswered {
		c.failures.inARow, c.failures.last = c.failures.inARow+1, time.Now()
	} else {
		c.failures.inARow = 0
	}
}
