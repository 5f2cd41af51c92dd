package engine

import (
	"errors"
	"time"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/store"
)

// Schedule has the command's Job run at a time, in place of any job of that name that the game has.
func (g *Game[S]) Schedule(name string, at time.Time) {
	g.record.writes = append(g.record.writes, store.Schedule(g.job(name, at)))
	g.turn.scheduled = true
}

// Cancel drops the game's job of that name, if it has one.
func (g *Game[S]) Cancel(name string) {
	g.record.writes = append(g.record.writes, store.Cancel(g.job(name, time.Time{})))
}

func (g *Game[S]) job(name string, at time.Time) store.Job {
	row := g.record.row
	return store.Job{Command: row.Kind, Subject: row.ID, Name: name, Server: row.Server, Channel: g.turn.Channel, Due: at}
}

// KeepMessage makes the message of this turn's reply the one that the game's jobs
// edit. They can for a quarter of an hour.
func (g *Game[S]) KeepMessage() {
	g.record.keepToken, g.record.Editable = true, g.turn.Now.Add(discord.TokenLife-tokenMargin)
}

// Retire gives the message that the game's jobs have been editing its last edit, after a while, if its token still works.
func (g *Game[S]) Retire(last *discord.Message, after time.Duration) error {
	t := g.turn
	token, err := t.engine.Store.Token(t.ctx, t.Now, g.record.row.ID)
	if err == nil {
		t.putNames(last)
		t.retire = &discord.Retirement{Token: discord.Token(token), Message: last, After: after}
	} else if !errors.Is(err, store.ErrNotFound) {
		return err
	}
	return nil
}

// EditableFor returns how much longer the game's jobs can edit its message.
func (g *Game[S]) EditableFor() time.Duration { return g.record.Editable.Sub(g.turn.Now) }
