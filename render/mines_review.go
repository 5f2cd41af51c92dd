package render

import (
	"image"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render/internal/canvas"
)

// playerEmoji match boardTiles.players.
var playerEmoji = []string{"🟦", "🟥", "🟩", "🟨", "🟪", "🟧"}

// MinesReview renders a finished board's film, and what stood out, in private.
func MinesReview(language view.Language, r view.MinesReview) *discord.Message {
	w := wordsIn(language)
	var text lines
	if r.Think > 0 {
		text.add("🤔 " + w.say("mines.review.think", "Time", r.Think, "Cell", r.ThinkCell, "User", r.Thinker))
	}
	for _, mistake := range r.Hits {
		text.add("💥 " + w.say("mines.review.mistake", "Cell", mistake.Cell, "User", mistake.By))
	}
	const guessesShown = 20
	for _, guess := range r.Guesses[:min(len(r.Guesses), guessesShown)] {
		risk := view.Chance(guess.Risk)
		text.add("🎲 " + w.say("mines.review.guess", "Cell", guess.Cell, "Risk", risk, "User", guess.By))
	}
	if more := len(r.Guesses) - guessesShown; more > 0 {
		text.add("🎲 " + w.say("others", "Count", more))
	} else if len(r.Guesses)+len(r.Hits) == 0 && !r.Partial {
		text.add("🧠 " + w.say("mines.review.no_guess"))
	}
	if len(r.Players) > 0 {
		text.add(w.say("mines.review.opened"))
	}
	for i, credit := range r.Players[:min(len(r.Players), namesShown)] {
		emoji := "▫️"
		if i < len(playerEmoji) && len(r.Players) > 1 {
			emoji = playerEmoji[i]
		}
		text.add(emoji + " " + w.say("mines.credit", "User", credit.User, "Count", credit.Opened))
	}
	if r.Partial {
		text.add(small(w.say("mines.review.partial")))
	}
	film := discord.File{
		Name: "review.gif", ContentType: "image/gif", Description: w.say("mines.review.alt"), Data: drawFilm(r),
	}
	embed := &discordgo.MessageEmbed{
		Title: facts(w.say("mines.review"), w.boardTitle(r.Mines)), Description: text.join(), Color: colourParlor,
		Image: &discordgo.MessageEmbedImage{URL: film.URL()},
	}
	return &discord.Message{
		Embeds: []*discordgo.MessageEmbed{embed}, Files: []discord.File{film}, Private: true,
		Components: w.buttonRows([]view.Button{{ID: r.ID.To(view.SameBoard), Label: "mines.same", Style: view.Blue}}),
	}
}

// drawFilm redraws only what each move changed: first lit up, and then as it stays.
func drawFilm(r view.MinesReview) []byte {
	const length, hold = 25 * time.Second, 4 * time.Second
	const shortest, longest = 40 * time.Millisecond, 700 * time.Millisecond
	t, v := minesTiles(), wholeBoard(r.Mines)
	beat := max(shortest, min(length/time.Duration(len(r.Steps)+1), longest))
	screen, end := t.palette.Tile(v.size()), r.Mines
	end.Frame, end.Fresh, end.Mistake = noFrame, nil, nil
	t.drawCells(screen, end, v)
	for cell := range r.Cells() {
		screen.Stamp(t.hidden, v.box(cell).Min)
	}
	var film canvas.Animation
	film.Add(screen, screen.Bounds(), longest)
	openers := map[mines.Cell]int{}
	sign := func(cell mines.Cell) {
		if player, known := openers[cell]; known && len(r.Players) > 1 && player >= 0 && player < len(t.players) {
			screen.Fill(canvas.Box(v.box(cell).Min.X+1, v.box(cell).Max.Y-6, cellSide-2, 5), t.players[player])
		}
	}
	for _, step := range r.Steps {
		for _, pass := range []struct {
			numbers [9]canvas.Canvas
			lasts   time.Duration
		}{{t.fresh, beat}, {t.numbers, shortest / 2}} {
			var changed image.Rectangle
			for cell, face := range step.Faces {
				tile := map[mines.Face]canvas.Canvas{mines.Hidden: t.hidden, mines.Marked: t.marked}[face]
				if face.IsNumber() {
					tile, openers[cell] = pass.numbers[face], step.Player
				}
				screen.Stamp(tile, v.box(cell).Min)
				sign(cell)
				changed = changed.Union(v.box(cell))
			}
			film.Add(screen, changed, pass.lasts)
		}
	}
	t.drawCells(screen, end, v)
	for cell := range openers {
		sign(cell)
	}
	film.Add(screen, screen.Bounds(), hold)
	return film.GIF()
}
