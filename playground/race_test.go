package playground

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheLargestDuelFitsAPhone(t *testing.T) {
	// These two players have the longest names, and the battle's message is the one with an embed.
	const challenger, opponent, battle = 6, 5, "article:has(.embed) "
	page := openTab(browser(t), t, serve(t)+"?language=de", phoneWidth)
	press := func(idEnding, says string) {
		page.click(battle + `[data-custom-id$=":` + idEnding + `"]`)
		page.awaits(battle, says)
		height := js[float64](page, `document.querySelector(%s).getBoundingClientRect().height`, battle)
		assert.LessOrEqual(t, height, 560.0, says)
		t.Log(says, height)
	}
	name := strings.Repeat("Wunderbar ", 3) + "Wunderbare"
	page.become(challenger)
	page.send("/race squad:orc 300, undead 1200, elf 440 enemy:human ghosts:true name:" + name +
		" enemy_name:" + name + " opponent:@" + players[opponent-1].Name)
	page.become(opponent)
	press("take:0", "Jetzt setzen")
	press("back:0", "Setzt darauf: Hedgehog")
	page.become(challenger)
	press("back:1", "Setzt darauf: xX")
	press("fight", "Runde 1")
	press("last", "Sieg für")
}
