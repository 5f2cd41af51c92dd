package render

import (
	"fmt"
	"strings"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
)

// Transcript renders a whole battle as plain text.
func Transcript(language Language, battle racewars.Battle) string {
	w := wordsIn(language).plain()
	swords := func(n int) string { return strings.Repeat("⚔️", n) }
	names := map[racewars.Creature]string{}
	for _, squad := range battle.Squads {
		for _, c := range squad.Creatures() {
			names[c] = w.text(followerName(c.Race()))
			if c.IsLeader() {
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
			text.add(w.say("race.transcript.squad", "Name", w.squadName(squad)),
				"  "+w.say("race.transcript.size", "Size", living(round.Before[side])))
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
			damage := w.say("race.transcript.damage", "Damage", a.Damage.String())
			text.add(attacker+" ⚔️ "+describe(a.Target.Creature, a.Target.HP)+" -> "+damage,
				"   "+attacker+", "+describe(a.Target.Creature, a.Left()))
		}
		text.add(swords(18))
	}
	text.add("---------"+w.say("race.transcript.end")+"-------",
		w.say("race.transcript.winner", "Name", w.squadName(battle.Squads[battle.Winner])), "")
	return text.join()
}

// TranscriptNote renders a private note with a battle's transcript, and the command that replays it.
func TranscriptNote(language Language, battle racewars.Battle, seed uint64) *discord.Message {
	w := wordsIn(language)
	text := lines{w.say("race.transcript.here"), w.say("race.replay"), w.replayCommand(battle.Pairing, seed)}
	file := discord.File{
		Name: "racewars.txt", ContentType: "text/plain; charset=utf-8", Data: []byte(Transcript(language, battle)),
	}
	return &discord.Message{Content: text.join(), Files: []discord.File{file}, Private: true}
}

func (w words) replayCommand(pairing racewars.Pairing, seed uint64) string {
	parts := []string{"/race"}
	for side, options := range [2][2]string{{"squad", "name"}, {"enemy", "enemy_name"}} {
		squad := pairing.Squads[side]
		parts = append(parts, options[0]+":"+w.plain().investments(squad.Investments()))
		if squad.Name() != "" {
			parts = append(parts, options[1]+":"+isolated(squad.Name())) // Reading a name drops the isolates.
		}
	}
	parts = append(parts, fmt.Sprint("seed:", seed))
	if pairing.Ghosts {
		parts = append(parts, "ghosts:true")
	}
	line := strings.Join(parts, " ")
	if strings.Contains(line, "`") { // A name would end the code span.
		return markup.ReplaceAllString(line, `\$0`)
	}
	return "`" + line + "`"
}
