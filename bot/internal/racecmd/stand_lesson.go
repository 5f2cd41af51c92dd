package racecmd

import (
	"encoding/json"
	"strconv"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

// lessonPositions are stored last stands, in each of which only one first blow wins.
var lessonPositions = []string{
	// One of the two enemies would kill with its first blow.
	`{"level": "easy", "way": [1], "lineUps": [
		[{"race": "orc", "life": 5}],
		[{"race": "undead", "life": 3}, {"race": "human", "life": 3}]]}`,
	// A strong blow is wasted on a weak enemy.
	`{"level": "easy", "way": [0], "lineUps": [
		[{"race": "undead", "leader": true, "life": 1}, {"race": "orc", "life": 1}],
		[{"race": "human", "life": 7}, {"race": "human", "life": 3}]]}`,
	// The kill that is on offer loses.
	`{"level": "easy", "way": [1, 1], "lineUps": [
		[{"race": "elf", "life": 4}, {"race": "orc", "life": 1}],
		[{"race": "undead", "life": 3}, {"race": "human", "life": 8}]]}`,
}

func drawLesson(language view.Language, l view.Lesson) *discord.Message {
	var game racewars.Stand
	if err := json.Unmarshal([]byte(lessonPositions[l.Position]), &game); err != nil {
		panic(err) // Only a bug in the positions above can cause this.
	}
	// A move that names no enemy is refused, and the position then shows as it began.
	enemy, _ := strconv.Atoi(l.Move)
	_, _, _ = game.Strike(enemy - 1)
	return render.StandLesson(language, l, positionView(&game))
}
