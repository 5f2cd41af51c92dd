package main

import (
	"context"
	"fmt"
	"time"

	"github.com/parlorbot/parlor/internal/standin"
	"github.com/parlorbot/parlor/internal/view"
)

// match has a full channel play the same round, each player at a press a second.
func (p plan) match(ctx context.Context, parlor *subject, _ []*table) error {
	const players, pressesEach = 200, 8 // They are too few to finish the board.
	tables := make([]*table, max(2, p.scaled(players)))
	for i := range tables {
		tables[i] = parlor.newTable(boardMoves)
	}
	defer parlor.leave(tables)
	if err := beginRound(parlor.discord, tables); err != nil {
		return fmt.Errorf("beginning a match: %w", err)
	}
	var s sample
	if err := parlor.play(ctx, &s, tables, p.scaled(players*pressesEach), len(tables)); err != nil {
		return err
	}
	fmt.Printf("%d players in one match: %s\n", len(tables), s.describeWaits())
	return s.failure
}

// beginRound gives each table its player's attempt at a round in the first table's channel.
func beginRound(discord *standin.Discord, tables []*table) error {
	host, guest := tables[0], tables[1]
	press := func(t *table, on *standin.Message, wanted string) (*standin.Message, error) {
		return answerTo(discord.Press(t.player, on, choose(on, verb(wanted)), ""))
	}
	lobby, err := answerTo(discord.Command(host.player, host.channel, "/match game:mines level:hard rounds:1"))
	if err != nil {
		return err
	}
	time.Sleep(reactionTime)
	if _, err := press(guest, lobby, view.Join); err != nil {
		return err
	}
	time.Sleep(reactionTime)
	round, err := press(host, lobby, view.Start)
	if err != nil {
		return err
	}
	time.Sleep(reactionTime)
	for _, t := range tables {
		if err := t.see(press(t, round, view.Play)); err != nil {
			return err
		}
	}
	return nil
}
