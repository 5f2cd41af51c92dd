package render_test

import (
	"fmt"
	"strings"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/render"
)

func ExampleTranscript() {
	crypt, _ := racewars.NewSquad("Gruft", racewars.Investment{Race: racewars.Undead, Amount: 210})
	tower, _ := racewars.NewSquad("Turm", racewars.Investment{Race: racewars.Human, Amount: 220})
	battle, _ := racewars.Pairing{Squads: [2]racewars.Squad{crypt, tower}}.Fight(racewars.Seeded(4))

	transcript := render.Transcript(render.Language("de"), battle)
	lines := strings.Split(strings.TrimSpace(transcript), "\n")
	fmt.Println(lines[len(lines)-1])
	// Output: Sieger: Turm
}
