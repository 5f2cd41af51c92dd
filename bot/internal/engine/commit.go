package engine

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

const (
	// At its deadline a write is cancelled, which takes a moment.
	cancelWithin            = 100 * time.Millisecond
	checkEvery, checkWithin = 250 * time.Millisecond, 10 * time.Second
)

// changes returns the writes of all that the turn has changed.
func (t *Turn) changes(reply discord.Reply) (writes []store.Write, err error) {
	// A game that gives up its slot goes before the one that takes it.
	slices.SortStableFunc(t.games, func(a, b *record) int { return cmp.Compare(a.row.Slot, b.row.Slot) })
	for _, game := range t.games {
		writes = append(writes, game.changes(t, reply)...)
	}
	ledger, err := t.engine.Records.Open(t.ctx, slices.Concat(t.withdrawn, t.results))
	if err != nil {
		return nil, err
	}
	for _, result := range t.results {
		ledger.Add(result)
	}
	for _, result := range t.withdrawn {
		ledger.Withdraw(result)
	}
	return slices.Concat(writes, ledger.Writes(), t.writes), nil
}

func (t *Turn) commit(writes []store.Write) error {
	err := t.engine.Store.Commit(t.ctx, t.Now, writes...)
	if errors.Is(err, store.ErrUnconfirmed) {
		err = t.checkCommit(err)
	}
	if err != nil {
		return err
	}
	if t.scheduled {
		t.engine.wakeJobs()
	}
	t.afterCommit()
	return nil
}

func (t *Turn) afterCommit() {
	for _, then := range t.committed {
		then()
	}
}

// finish commits an interaction's turn, unless it only repeats the one before.
func (t *Turn) finish(reply discord.Reply) (discord.Reply, error) {
	reply.Status = cmp.Or(reply.Status, discord.StatusPlayed)
	writes, err := t.changes(reply)
	if err != nil {
		return discord.Reply{}, err
	}
	changes := len(writes) > 0 && reply.Status == discord.StatusPlayed
	if t.in.OnlyPrivate && postsInPublic(reply) {
		if changes {
			return discord.Reply{}, t.onlyPrivate()
		}
		reply.Send.Private = true
	}
	reply.Retire = t.retire
	switch repeats := t.repeats(reply, changes); {
	case repeats && t.Is(discord.Press):
		return discord.Reply{Acknowledge: true, Status: discord.StatusRefused}, nil
	case repeats:
		return discord.Reply{}, errRepeated
	}
	if changes {
		if err := t.checkShared(reply); err != nil {
			return discord.Reply{}, err
		}
	}
	t.putNames(reply.Send, reply.Update)
	reply, err = t.commitInTime(reply, slices.Concat(writes, t.focusChange(), t.nameChanges(changes)))
	if err == nil {
		t.remember(reply, changes)
	}
	return reply, err
}

func (t *Turn) onlyPrivate() view.Note {
	note := view.Refuse("trouble.only_private")
	if offer := t.engine.command(view.ParseID(t.in.Name).Command).InPrivate; offer.Label != "" {
		note.Buttons = []view.Button{offer}
	}
	return note
}

// commitInTime returns by the turn's deadline. If the database has not answered by
// then, the move may well be stored, so the reply waits and is no apology.
func (t *Turn) commitInTime(reply discord.Reply, writes []store.Write) (discord.Reply, error) {
	if len(writes) == 0 {
		t.afterCommit()
		return reply, nil
	}
	done := make(chan error, 1)
	go func() { done <- recovering(func() error { return t.commit(writes) }) }()
	select {
	case err := <-done:
		return reply, err
	case <-t.ctx.Done():
	}
	select {
	case err := <-done:
		return reply, err
	case <-time.After(cancelWithin):
	}
	expected := reply
	expected.Later = func() discord.Reply {
		if err := <-done; err != nil {
			return t.engine.replyTo(t.in, err)
		}
		return reply
	}
	return expected, nil
}

// checkCommit finds out how an unconfirmed commit went, from whether its game knows the interaction.
func (t *Turn) checkCommit(unconfirmed error) error {
	index := slices.IndexFunc(t.games, func(r *record) bool { return r.changed && r.state != nil })
	if index < 0 || t.in == nil {
		return unconfirmed
	}
	ctx, cancel := context.WithTimeout(context.Background(), checkWithin)
	defer cancel()
	for saved := t.games[index].row; ctx.Err() == nil; {
		time.Sleep(checkEvery) // The server may still be at it.
		row, err := t.engine.Store.Game(ctx, saved.Kind, saved.ID)
		switch {
		case err == nil && hasHandled(row, t.interaction):
			return nil
		case err == nil, errors.Is(err, store.ErrNotFound):
			return errors.New("the connection broke before the commit")
		}
	}
	return unconfirmed
}
