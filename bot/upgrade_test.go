package bot

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/standin"
)

func readFile(t testing.TB, path string) string {
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(content)
}

func TestGamesOfSchemaOneGoOnFromTheirButtons(t *testing.T) {
	prepare(t, standin.Options{}, func(t *testing.T, p *parlor) {
		Migrate(t, p.settings.Database, os.DirFS("../internal/store/migrations"), 1)
		p.exec(readFile(t, "testdata/schema1.sql"))
		p.start()
		classic, board := p.ada.In(Garden).Type("/guess"), p.ada.In(Garden).Type("/mines")

		guessed := p.ada.Fill(withButton(classic, "guess:c1s6lrrwszr4:ask"), "it", "number", "320")
		Says(t, guessed, p.bob.Mention()+": 1 was too low", "3 guesses")

		shared := p.ada.Press(withButton(board, "mines:c1s6lrs6sl4z:mode:open"), "it")
		Says(t, shared, "Mittel", "19 Minen übrig", "C3 bis G7", "Glück")
		assert.Equal(t, "!????", drawn(shared)[0])
		assert.Equal(t, gameOf(shared), gameOf(p.ada.Type("/mines")))
		Says(t, p.sweep(p.german, shared), "Geräumt", p.german.Name, p.bob.ID+">")
		Says(t, p.sweep(p.bob, p.bob.Type("/mines private:true")), "Cleared", "record")

		var attacks []string
		for _, page := range p.ada.PageThrough(withButton(classic, "race:c1s6lrtuq5fl:fight")) {
			if Offers(page, "Details") {
				lines := strings.Split(p.ada.Press(page, "Details").Text(), "\n")
				isNoAttack := func(line string) bool { return !strings.Contains(line, "→") }
				attacks = append(attacks, slices.DeleteFunc(lines, isNoAttack)...)
			}
		}
		assert.Equal(t, readFile(t, "testdata/schema1-attacks.txt"), strings.Join(attacks, "\n")+"\n")
		Says(t, p.ada.Press(withButton(classic, "race:c1s6lrtuq5fl:first"), "it"), "Crypt", "Odds")
	})
}

func TestTheMigrationLosesNoStreak(t *testing.T) {
	prepare(t, standin.Options{}, func(t *testing.T, p *parlor) {
		Migrate(t, p.settings.Database, os.DirFS("../internal/store/migrations"), 2)
		today := score.DayOf(Noon)
		result := func(user, server string, daysAgo, streak int, points any) {
			p.exec(`INSERT INTO results VALUES ($1, $2, 'mines.daily', $3, $4, $5, NULL, NULL, $6, $7, $8)`,
				user, server, fmt.Sprint("g", 9-daysAgo), streak > 0, points,
				int(today)-daysAgo, streak, Noon.AddDate(0, 0, -daysAgo).UnixMilli())
		}
		result(Ada.ID, Lobby.Server, 5, 0, nil)
		result(Ada.ID, Lobby.Server, 3, 1, 9000)
		result(Ada.ID, Lobby.Server, 2, 2, nil)
		result(Ada.ID, Abroad.Server, 1, 1, 9000)
		result(Bob.ID, Lobby.Server, 1, 40, 9000)
		for i, user := range []string{Bob.ID, German.ID, Moderator.ID} {
			result(user, Lobby.Server, 3, 1, 1000*(i+1))
		}
		p.start()
		Says(t, p.winDaily(p.ada, 1), "4 days in a row")
		Says(t, p.winDaily(p.bob.In(DM), 1), "41 days in a row")
		Says(t, p.bob.Stats(), "Champion of April 2026")
		Says(t, allTimeList(p.bob, "points"), "🥇 Ada · "+stars("10"), "🥈 Bob · "+stars("9"), "7003> · "+stars("5"))
	})
}
