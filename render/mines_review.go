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
	// The lines that name the bot, and the embed's title and margins.
	const frameHeight = 90
	w := wordsIn(language)
	text := append(w.reviewedMoves(r), w.reviewedPlayers(r)...)
	if r.Partial {
		text.add(small(w.say("mines.review.partial")))
	}
	rows := w.buttonRows([]view.Button{{ID: r.ID.To(view.SameBoard), Label: "mines.same", Style: view.Blue}})
	film := discord.File{
		Name: "review.gif", ContentType: "image/gif", Description: w.say("mines.review.alt"),
		Data: drawFilm(r, roomAbove(text, rows)-frameHeight),
	}
	embed := &discordgo.MessageEmbed{
		Title: facts(w.say("mines.review"), w.boardTitle(r.Mines)), Description: text.join(), Color: colourParlor,
		Image: &discordgo.MessageEmbedImage{URL: film.URL()},
	}
	return &discord.Message{
		Embeds: []*discordgo.MessageEmbed{embed}, Files: []discord.File{film}, Private: true, Components: rows,
	}
}

// reviewedMoves says who made a move only where several played. Their names leave room for fewer guesses.
func (w words) reviewedMoves(r view.MinesReview) (text lines) {
	shared, guessesShown := len(r.Players) > 1, 8
	if shared {
		guessesShown = 2
	}
	guessesShown = max(0, guessesShown-len(r.Hits))
	add := func(line string, by view.User) {
		if shared {
			line += " (" + w.value(shortName(by)) + ")"
		}
		text.add(line)
	}
	if r.Think > 0 {
		add("🤔 "+w.say("mines.review.think", "Time", r.Think, "Cell", r.ThinkCell), r.Thinker)
	}
	for _, mistake := range r.Hits {
		add("💥 "+w.say("mines.review.mistake", "Cell", mistake.Cell), mistake.By)
	}
	for _, guess := range r.Guesses[:min(len(r.Guesses), guessesShown)] {
		add("🎲 "+w.say("mines.review.guess", "Cell", guess.Cell, "Risk", view.Chance(guess.Risk)), guess.By)
	}
	if len(r.Guesses) > guessesShown {
		text.add("🎲 " + w.say("mines.review.guesses", "Count", len(r.Guesses)))
	} else if len(r.Guesses)+len(r.Hits) == 0 && !r.Partial {
		text.add("🧠 " + w.say("mines.review.no_guess"))
	}
	return text
}

// reviewedPlayers is the key to the film's colours, which a game of one does not have.
func (w words) reviewedPlayers(r view.MinesReview) (text lines) {
	if len(r.Players) < 2 {
		return nil
	}
	text.add(w.say("mines.review.opened"))
	for i, credit := range r.Players[:min(len(r.Players), len(playerEmoji))] {
		text.add(playerEmoji[i] + " " + w.say("mines.credit", "User", shortName(credit.User), "Count", credit.Opened))
	}
	if len(r.Players) > len(playerEmoji) {
		text.add("▫️ " + w.say("others", "Count", len(r.Players)-len(playerEmoji)))
	}
	return text
}

// drawFilm redraws only what each move changed: first lit up, and then as it stays.
func drawFilm(r view.MinesReview, room int) []byte {
	const length, hold = 25 * time.Second, 4 * time.Second
	const shortest, longest = 40 * time.Millisecond, 700 * time.Millisecond
	t, v := minesTiles(), wholeBoard(r.Mines).fitting(room)
	beat := max(shortest, min(length/time.Duration(len(r.Steps)+1), longest))
	screen, end := t.palette.Tile(v.size()), r.Mines
	end.Frame, end.Fresh, end.Mistake = noFrame, nil, nil
	ending := t.palette.Collage(v.size())
	t.drawCells(ending, end, v)
	ending.DrawOn(screen, 0)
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
	ending.DrawOn(screen, 0)
	for cell := range openers {
		sign(cell)
	}
	film.Add(screen, screen.Bounds(), hold)
	return film.GIF()
}
