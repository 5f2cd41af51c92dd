package bot

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/host"
	"github.com/parlorbot/parlor/internal/locale"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

// A step names a screen, and says what brings it up: a slash command, or the verb of a control of the
// last command's game. Options follow either, as name:value.
type step struct{ name, does string }

func tour() []step {
	return []step{
		{"help", "/help"},
		{"number", "/guess max:1000000 number:50"},
		{"code", "/guess code:true private:true number:1234"},
		{"small board", "/mines size:small"},
		{"puzzle", "/mines puzzle:medium solo:true"},
		{"puzzle's hint", view.GiveHint},
		{"board's lesson", view.Teach},
		{"expert board, of 40 components", "/mines size:expert open:H8 private:true"},
		{"board as text", view.ShowText},
		{"ended board", view.SubmitGiveUp + " " + view.GiveUpField + ":true"},
		{"animated review", view.Review},
		{"lock", "/guess puzzle:hard"},
		{"duel", "/mines duel:easy"},
		{"battle's line-up", "/race"},
		{"battle's round", view.Fight},
		{"battle's result", view.LastPage},
		{"transcript file", view.GetTranscript},
		{"last stand", "/race puzzle:hard"},
		{"underdog", "/race underdog:true"},
		{"dailies", "/daily"},
		{"match's lobby", "/match"},
		{"match's round", view.Start},
		{"statistics", "/stats"},
		{"leaderboard", "/leaderboard"},
	}
}

// screens plays the tour on a scratch database, so they are the real ones.
func (b *bot) screens(ctx context.Context) (screens []host.Screen, err error) {
	folder, err := os.MkdirTemp("", "parlor-check")
	if err != nil {
		return nil, fmt.Errorf("cannot make a scratch folder (%w): set TMPDIR to one that this user can write", err)
	}
	defer os.RemoveAll(folder)
	db, err := store.Open(ctx, filepath.Join(folder, "scratch.db"))
	if err != nil {
		return nil, err
	}
	defer db.Close() //nolint:errcheck // It is deleted next.
	handler, err := b.newRouter(ctx, db)
	if err != nil {
		return nil, err
	}
	var game view.ID
	for i, step := range tour() {
		in := step.interaction(i, game)
		reply := handler.Handle(ctx, in)
		message := cmp.Or(reply.Send, reply.Update)
		if message == nil || reply.Status != discord.StatusPlayed {
			return nil, fmt.Errorf("cannot draw the %s", step.name)
		}
		if controls := disable(message.Components); in.Kind == discord.SlashCommand && len(controls) > 0 {
			game = controls[0]
		}
		screens = append(screens, host.Screen{Name: step.name, Message: message})
	}
	now := b.clock.Now()
	post := render.DailyPost(locale.Default, view.DailyPost{Day: score.DayOf(now), Next: now.AddDate(0, 0, 1)})
	disable(post.Components)
	return append(screens, host.Screen{Name: "daily post", Message: post}), nil
}

func (s step) interaction(number int, game view.ID) *discord.Interaction {
	const minuteInID = 60_000 << 22 // so that no step is taken for a second tap
	words := strings.Fields(s.does)
	in := &discord.Interaction{
		ID: uint64(number+1) * minuteInID, Kind: discord.Press, Name: game.To(words[0]).String(),
		Server: "1", Channel: "1", User: "1", Names: map[string]string{"1": "Parlor"}, Values: map[string]string{},
	}
	if command, ok := strings.CutPrefix(words[0], "/"); ok {
		in.Kind, in.Name = discord.SlashCommand, command
	}
	for _, option := range words[1:] {
		name, value, _ := strings.Cut(option, ":")
		in.Values[name] = value
	}
	return in
}

// disable switches off the controls, whose games will be gone, and returns their ids.
func disable(components []discord.Component) (ids []view.ID) {
	for i, component := range components {
		if component.CustomID != "" {
			components[i].Disabled, ids = true, append(ids, view.ParseID(component.CustomID))
		}
		ids = append(ids, disable(component.Components)...)
	}
	return ids
}
