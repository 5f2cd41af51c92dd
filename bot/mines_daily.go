package bot

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

// enterDaily shows the user's game on today's board, and begins it if it is their first sight.
func enterDaily(t *turn, w wish[*board]) (discord.Reply, error) {
	if w.replace {
		return discord.Reply{}, view.Refuse("mines.refuse.daily_size")
	}
	if t.given(privateOption) && !w.private {
		return discord.Reply{}, view.Refuse("mines.refuse.daily_shared")
	}
	today := store.DayOf(t.now)
	slot, err := minesTable.slotNamed(t, fmt.Sprint("daily:", today, ":", t.in.User))
	used := view.Refuse("mines.refuse.daily_used", "Time", (today + 1).Start())
	switch {
	case err != nil:
		return discord.Reply{}, err
	case slot.running() != nil:
		return minesTable.grant(t, slot, w)
	case slot.game != nil:
		return minesTable.post(t, slot.game), nil
	case slot.row != nil:
		return discord.Reply{}, used
	case w.move != nil:
		return discord.Reply{}, view.Refuse("mines.refuse.daily_unseen")
	}
	fresh, err := dailyBoard(t, today)
	if err != nil {
		return discord.Reply{}, err
	}
	s := newSession(t, minesTable.kind, true, fresh)
	s.row.Slot, s.row.TryOf = slot.name, today
	s.moved(t) // Having seen the board is having played it.
	if err = t.save(s.encode(t)); errors.Is(err, store.ErrTried) {
		err = used
	}
	return minesTable.post(t, s), err
}

// dailyBoard is drawn by chance and stored, so that neither the date nor the source gives it away.
func dailyBoard(t *turn, day store.Day) (*board, error) {
	saved, err := t.store.Daily(t.ctx, minesTable.kind, day, func() string {
		// None of these can fail: the size is a preset, and the cell is on it.
		game, _ := mines.New(mines.Medium())
		b := newBoard(game)
		first := b.Frame.At(t.random.IntN(view.FrameSide), t.random.IntN(view.FrameSide))
		_ = game.Open(first, t.random)
		b.follow(first)
		encoded, _ := json.Marshal(b)
		return string(encoded)
	})
	b := &board{Day: day, Began: t.now.UTC()}
	if err == nil {
		err = json.Unmarshal([]byte(saved), b)
	}
	return b, err
}
