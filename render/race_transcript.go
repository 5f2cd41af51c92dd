package render

import (
	"fmt"
	"strings"

	"github.com/parlorbot/parlor/games/racewars"
)

// Transcript renders a whole battle as plain text.
func Transcript(language Language, battle racewars.Battle) string {
	w := wordsIn(language).plain()
	swords := func(n int) string { return strings.Repeat("⚔️", n) }
	names := map[racewars.Creature]string{}
	for _, squad := range battle.Squads {
		for _, c := range squad.Creatures() {
			if names[c] = w.text(followerName(c.Race())); c.IsLeader() {
				names[c] = "🌟 " + w.text(leaderName(c.Race())) + " " + names[c]
			}
		}
	}
	describe := func(c racewars.Creature, hp racewars.HP) string {
		if hp == 0 {
			return names[c] + " ☠☠☠"
		}
		return fmt.Sprintf("%s [%s]", names[c], hp)
	}

	var text lines
	for index, round := range battle.Rounds {
		text.add("---------" + w.say("race.transcript.round", "Number", index+1) + "-------")
		for side, squad := range battle.Squads {
			text.add(w.say("race.transcript.squad", "Name", w.squadName(squad)), "  "+w.say("race.transcript.size", "Size", living(round.Before[side])))
			for place, creature := range squad.Creatures() {
				if hp := round.Before[side][place]; hp > 0 {
					text.add("    " + describe(creature, hp))
				}
			}
			text.add("")
		}
		text.add(swords(7) + " " + w.say("race.transcript.fight") + " " + swords(7))
		for _, a := range round.Attacks {
			attacker := describe(a.Attacker.Creature, a.Attacker.HP)
			if a.ByGhost {
				attacker = "👻 " + w.say("race.ghost")
			}
			text.add(attacker+" ⚔️ "+describe(a.Target.Creature, a.Target.HP)+" -> "+w.say("race.transcript.damage", "Damage", a.Damage.String()),
				"   "+attacker+", "+describe(a.Target.Creature, a.Left()))
		}
		text.add(swords(18))
	}
	text.add("---------"+w.say("race.transcript.end")+"-------", w.say("race.transcript.winner", "Name", w.squadName(battle.Squads[battle.Winner])), "")
	return text.join()
}
