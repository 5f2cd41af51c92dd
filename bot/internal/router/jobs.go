package router

import (
	"cmp"
	"context"
	"errors"

	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/locale"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

// These two jobs show a game as it then stands, and change nothing.
// One edits its message, and the other sends a new one.
const showJob, announceJob = "show", "announce"

// A Delivery is a message that a job sends or edits in the bot's own name, after the job's writes are stored.
type Delivery struct {
	Channel string
	// Key is the same for every try at one new message, so that Discord drops the repeats.
	Key string
	// Edits, unless "", is the id of the message that this one replaces.
	Edits   string
	Message *discord.Message
	// Then gets a new message's id, or the error, in a request of its own. If it reports false, the job runs again.
	Then func(r *Request, id string, sendErr error) (done bool, err error)
}

// RunJobs runs the shard's jobs as they come due, until ctx ends. Each queues with its channel's presses.
func (rt *Router) RunJobs(ctx context.Context, client *discord.Client) {
	rt.core.RunJobs(ctx, func(job store.Job, done func()) {
		queued := client.Enqueue(cmp.Or(job.Channel, "chore:"+job.Subject), func() {
			defer done()
			rt.RunJob(job, client)
		})
		if !queued {
			done()
		}
	})
}

// RunJob makes one try at a claimed job. A job that fails is due again after its lease, however often it has failed.
func (rt *Router) RunJob(job store.Job, client *discord.Client) {
	ctx, cancel := context.WithTimeout(context.Background(), session.JobTimeout)
	defer cancel()
	err := session.Retry(func() error {
		r := rt.jobRequest(rt.core.BeginJob(ctx, job), job)
		_, ofGame := rt.kinds[job.Command]
		switch {
		case ofGame && job.Name == showJob:
			return r.show(job, client)
		case ofGame && job.Name == announceJob:
			return r.announce(job, client)
		case ofGame:
			return r.runGameJob(job)
		}
		return r.runCommandJob(job, client)
	})
	_, refused := errors.AsType[view.Note](err)
	switch {
	case err == nil, errors.Is(err, store.ErrJobGone):
	case errors.Is(err, session.ErrOverloaded): // It runs again after its lease.
	case refused: // Its game is gone or damaged, or its command has no jobs. Another try would not help.
		rt.finishJob(job)
	default:
		rt.config.Log.Error("a job failed, and will run again", "command", job.Command, "job", job.Name, "error", err)
	}
}

func (rt *Router) jobRequest(turn *session.Turn, job store.Job) *Request {
	return &Request{
		Turn: turn, Language: locale.Default, Control: view.ID{Command: job.Command, Verb: job.Name},
		router: rt, in: &discord.Interaction{},
	}
}

func (r *Request) runGameJob(job store.Job) error {
	g, err := r.load(job.Subject)
	if err != nil {
		return err
	}
	if err := r.router.kinds[g.Kind()].job(r, g, job.Name); err != nil {
		return err
	}
	r.Finish(job)
	return r.router.core.Commit(r.Turn)
}

func (r *Request) loadAndDraw(game string) (*discord.Message, error) {
	g, err := r.load(game)
	if err != nil {
		return nil, err
	}
	return r.draw(g)
}

// show edits a game's message, and saves no change to the game.
// Its job is finished only once Discord has taken the edit, or has refused it for good.
func (r *Request) show(job store.Job, client *discord.Client) error {
	token, err := r.router.config.Store.Token(r.Context(), r.Now, job.Subject)
	if errors.Is(err, store.ErrNotFound) {
		r.router.finishJob(job)
		return nil
	}
	if err != nil {
		return err
	}
	message, err := r.loadAndDraw(job.Subject)
	if err != nil {
		return err
	}
	r.putNames(message)
	client.Edit(discord.Token(token), message, func(err error) {
		switch {
		case discord.IsGone(err):
			r.router.finishJob(job, store.DropToken(job.Subject, token))
		case err == nil, discord.IsFinal(err):
			r.router.finishJob(job)
		}
	})
	return nil
}

// triesWithinNonce is how many tries of a job come soon enough for Discord to drop a repeated message.
const triesWithinNonce = 4

func (r *Request) announce(job store.Job, client *discord.Client) error {
	message, err := r.loadAndDraw(job.Subject)
	if err != nil {
		return err
	}
	return r.deliver(job, &Delivery{
		Channel: job.Channel, Key: job.Subject, Message: message,
		Then: func(_ *Request, _ string, sendErr error) (bool, error) {
			// One that got no answer has most likely arrived, and must not ping everybody twice.
			mayRepeat := errors.Is(sendErr, discord.ErrNoAnswer) && job.Attempts >= triesWithinNonce
			return sendErr == nil || discord.IsFinal(sendErr) || mayRepeat, nil
		},
	}, client)
}

func (r *Request) runCommandJob(job store.Job, client *discord.Client) error {
	run := r.router.commands[job.Command].Job
	if run == nil {
		return ErrUnknownControl
	}
	delivery, err := run(r, job)
	if err != nil {
		return err
	}
	if delivery == nil {
		r.Finish(job)
	}
	if err := r.router.core.Commit(r.Turn); err != nil || delivery == nil {
		return err
	}
	return r.deliver(job, delivery, client)
}

// deliver sends or edits a message, and then commits what its Then makes of Discord's answer.
// That commit has a deadline of its own, so a slow answer is still stored.
func (r *Request) deliver(job store.Job, delivery *Delivery, client *discord.Client) error {
	rt := r.router
	r.putNames(delivery.Message)
	var id string
	var sendErr error
	if delivery.Edits == "" {
		id, sendErr = client.Send(r.Context(), delivery.Channel, delivery.Key, delivery.Message)
	} else {
		sendErr = client.EditMessage(r.Context(), delivery.Channel, delivery.Edits, delivery.Message)
	}
	if sendErr != nil {
		rt.config.Log.Warn("Discord did not take a message",
			"job", job.Name, "channel", delivery.Channel, "error", sendErr)
	}
	ctx, cancel := context.WithTimeout(context.Background(), session.JobTimeout)
	defer cancel()
	return session.Retry(func() error {
		then := rt.jobRequest(rt.core.Begin(ctx, "", job.Server, job.Channel), job)
		done, err := delivery.Then(then, id, sendErr)
		if err != nil {
			return err
		}
		if done {
			then.Finish(job)
		}
		return rt.core.Commit(then.Turn)
	})
}

func (rt *Router) finishJob(job store.Job, more ...store.Write) {
	ctx, cancel := context.WithTimeout(context.Background(), session.JobTimeout)
	defer cancel()
	turn := rt.core.Begin(ctx, "", job.Server, job.Channel)
	turn.Write(more...)
	turn.Finish(job)
	if err := rt.core.Commit(turn); err != nil {
		rt.config.Log.Warn("cannot finish a job, so it will run again", "error", err)
	}
}
