package main

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/parlorbot/parlor/internal/standin"
)

// match has a full channel play the same round, each player at a press a second.
func (p plan) match(ctx context.Context, parlor *subject) error {
	const players, pressesEach = 200, 12 // too few to finish the board
	tables := make([]*table, max(2, p.scaled(players)))
	for i := range tables {
		tables[i] = parlor.newTable()
	}
	host := tables[0]
	err := host.see(parlor.discord.Command(host.player, host.channel, "/match game:mines rounds:1"))
	public := host.board
	use := func(t *table, verb string) (*standin.Exchange, error) {
		controls := public.Controls()
		index := slices.IndexFunc(controls, func(c standin.Component) bool { return strings.HasSuffix(c.CustomID, ":"+verb) })
		if index < 0 {
			return nil, fmt.Errorf("the match offers no %s", verb)
		}
		return parlor.discord.Press(t.player, public, controls[index].CustomID, "")
	}
	if err == nil {
		time.Sleep(reactionTime)
		_, err = use(tables[1], "join")
	}
	if err == nil {
		time.Sleep(reactionTime)
		err = host.see(use(host, "start"))
		public = host.board
		time.Sleep(reactionTime)
	}
	for i := 0; err == nil && i < len(tables); i++ {
		tables[i].private = true
		err = tables[i].see(use(tables[i], "play"))
	}
	if err != nil {
		return fmt.Errorf("beginning a match: %w", err)
	}
	round := &trial{name: "in one match", bot: parlor, tables: tables}
	defer parlor.leave(tables)
	return round.measureWaits(ctx, len(tables)*pressesEach, len(tables))
}
