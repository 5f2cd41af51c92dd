package engine

import (
	"context"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/store"
)

// A Post is a message that a job sends to a channel, once the job's writes are stored.
type Post struct {
	Channel string
	// Key is the same for every try at one post, so that Discord drops the repeats.
	Key     string
	Message *discord.Message
	// Then runs in a turn of its own, with what discord.Client.Post returned. If it reports false, the job runs again.
	Then func(t *Turn, sent error) (done bool, err error)
}

// Post has a job send one.
func (t *Turn) Post(post Post) {
	t.putNames(post.Message)
	t.post = &post
}

// sendPost goes on through a stop of the bot, so that its outcome is recorded.
func (e *Engine) sendPost(ctx context.Context, job store.Job, post *Post, client *discord.Client) error {
	sent := client.Send(ctx, post.Channel, post.Key, post.Message)
	if sent != nil {
		e.Log.Warn("Discord did not take a post", "command", job.Command, "channel", post.Channel, "error", sent)
	}
	ctx, cancel := context.WithTimeout(context.Background(), jobTimeout)
	defer cancel()
	return retrying(func() error {
		t := e.turnFor(ctx, job)
		done, err := post.Then(t, sent)
		if err != nil {
			return err
		}
		if done {
			t.Write(store.Finish(job))
		}
		return t.commit(t.writes)
	})
}
