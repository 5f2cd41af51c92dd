package bot

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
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

		Says(t, p.ada.Fill(withButton(classic, "guess:c1s6lrrwszr4:ask"), "it", "number", "320"), p.bob.Mention()+": 1 was too low", "3 guesses")

		shared := p.ada.Press(withButton(board, "mines:c1s6lrs6sl4z:mode:open"), "it")
		Says(t, shared, "Mittel", "19 Minen übrig", "C3 bis G7", "Glück")
		assert.Equal(t, "!????", drawn(shared)[0])
		assert.Equal(t, gameOf(shared), gameOf(p.ada.Type("/mines")))
		Says(t, p.sweep(p.german, shared), "Geräumt", p.german.Name, p.bob.Mention())
		Says(t, p.sweep(p.bob, p.bob.Type("/mines private:true")), "Cleared", "record")

		var attacks []string
		for _, page := range p.ada.PageThrough(withButton(classic, "race:c1s6lrtuq5fl:fight")) {
			if Offers(page, "Details") {
				lines := strings.Split(p.ada.Press(page, "Details").Text(), "\n")
				attacks = append(attacks, slices.DeleteFunc(lines, func(line string) bool { return !strings.Contains(line, "→") })...)
			}
		}
		assert.Equal(t, readFile(t, "testdata/schema1-attacks.txt"), strings.Join(attacks, "\n")+"\n")
		Says(t, p.ada.Press(withButton(classic, "race:c1s6lrtuq5fl:first"), "it"), "Crypt", "Odds")
	})
}
