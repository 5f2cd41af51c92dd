package router

import (
	"cmp"
	"slices"
	"time"

	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// finish checks a handler's reply against the rules that hold for every command, and commits the request.
func (r *Request) finish(reply discord.Reply) (discord.Reply, error) {
	if err := r.Settle(); err != nil {
		return discord.Reply{}, err
	}
	reply.Status, reply.Retire = cmp.Or(reply.Status, discord.StatusPlayed), r.retirement(reply)
	r.keepToken(reply)
	changed := r.Changed()
	stores := len(changed) > 0 || r.HasWrites()
	// A refusal may store something too, such as a draft, but it has played nothing.
	plays := stores && reply.Status == discord.StatusPlayed
	if err := r.checkPublic(reply, plays, changed); err != nil {
		return discord.Reply{}, err
	}
	if r.repeats(reply, plays) {
		if r.Is(discord.Press) {
			return discord.Reply{Acknowledge: true, Status: discord.StatusRefused}, nil
		}
		return discord.Reply{}, view.Refuse("trouble.repeated")
	}
	r.putNames(reply.Send, reply.Update)
	r.storeName(plays)
	r.storeFocus()
	reply, err := r.commitInTime(reply)
	if err == nil {
		r.remember(reply, plays)
	}
	return reply, err
}

func sendsInPublic(reply discord.Reply) bool { return reply.Send != nil && !reply.Send.Private }

// checkPublic deals with a user who cannot act in public: one who is blocked, or whose message Discord would hide.
// What only shows something is turned private, and what would play something is refused.
func (r *Request) checkPublic(reply discord.Reply, plays bool, changed []*session.Game) error {
	isPublic := func(g *session.Game) bool { return g.Audience() != session.Private }
	sends, movesInPublic := sendsInPublic(reply), plays && slices.ContainsFunc(changed, isPublic)
	if !sends && !movesInPublic {
		return nil
	}
	refusal := r.CheckBlock()
	if refusal == nil && r.in.WouldHide(reply.Send) {
		refusal = r.onlyPrivate()
	}
	if refusal != nil && !plays && !r.Is(discord.ChatMessage) {
		reply.Send.Private = true
		return nil
	}
	return refusal
}

// CheckBlock refuses a user whom a moderator has blocked here.
func (r *Request) CheckBlock() error {
	blocked, err := r.router.config.Records.Blocked(r.Context(), r.in.Server)
	if slices.Contains(blocked, string(r.User)) {
		return view.Refuse("trouble.player_blocked")
	}
	return err
}

func (r *Request) onlyPrivate() view.Note {
	note := view.Refuse("trouble.only_private")
	offer := r.router.commands[r.Control.Command].InPrivate
	if offer.Label != "" {
		note.Buttons = []view.Button{offer}
	}
	return note
}

// A commit that its deadline has stopped takes this long at most to say so.
const stopWithin = 100 * time.Millisecond

// commitInTime returns by the request's deadline. If the database has not answered by then,
// the move may well be stored. So it does not apologise, and leaves the real answer to the reply's Later.
func (r *Request) commitInTime(reply discord.Reply) (discord.Reply, error) {
	done := make(chan error, 1)
	go func() { done <- r.router.core.Commit(r.Turn) }()
	select {
	case err := <-done:
		return reply, err
	case <-r.Context().Done():
	}
	select {
	case err := <-done:
		return reply, err
	case <-time.After(stopWithin):
	}
	expected := reply
	expected.Later = func() discord.Reply {
		if err := <-done; err != nil {
			return r.router.replyTo(r.in, err)
		}
		return reply
	}
	return expected, nil
}
