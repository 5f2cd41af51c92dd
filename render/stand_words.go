package render

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/view"
)

// standWords are words that know the player's line-up, and so can name each creature of a last stand.
type standWords struct {
	words
	yours []racewars.Unit
}

func (w words) naming(l view.StandLineUps) standWords { return standWords{w, l.Yours} }

// enemyLetter tells enemies apart. A number would get lost among their attacks and lives.
func enemyLetter(enemy racewars.Unit) string { return string(rune('A' + enemy.Place)) }

func sideOfUnit(u racewars.Unit) racewars.Side {
	if u.Enemy {
		return racewars.Second
	}
	return racewars.First
}

// name gives an enemy its letter, and numbers the player's creatures where there are several of a kind.
func (w standWords) name(u racewars.Unit) string {
	name := w.text(followerName(u.Race()))
	if u.IsLeader() {
		name = w.text(leaderName(u.Race()))
	}
	if u.Enemy {
		return name + "\u00a0" + enemyLetter(u)
	}
	var alike, number int
	for _, other := range w.yours {
		if other.Creature == u.Creature {
			alike++
		}
		if other.Place == u.Place {
			number = alike
		}
	}
	if alike == 1 {
		return name
	}
	return name + "\u00a0" + strconv.Itoa(number)
}

// lineUps gives each creature a line, the enemies first. striker may be nil.
func (w standWords) lineUps(l view.StandLineUps, striker *racewars.Unit) (text lines) {
	for _, lineUp := range [][]racewars.Unit{l.Enemies, l.Yours} {
		for _, u := range lineUp {
			figures := fmt.Sprintf("%s ⚔ %d ❤ %d", w.name(u), u.Attack, u.Life)
			switch {
			case u.Life == 0:
				text.add("💀 ~~" + w.name(u) + "~~")
			case striker != nil && u == *striker:
				text.add(sideEmoji[racewars.First] + " **" + figures + "** 👈")
			default:
				text.add(sideEmoji[sideOfUnit(u)] + " " + figures)
			}
		}
	}
	return text
}

func (w standWords) doubled(blows []racewars.Blow) (text lines) {
	for _, b := range blows {
		text.add(small("❗ " +
			w.say("stand.doubled", "Attacker", w.name(b.Attacker), "Target", w.name(b.Target), "Damage", b.Damage)))
	}
	return text
}

func (w standWords) question(striker racewars.Unit) string {
	return w.say("stand.question", "Striker", w.name(striker))
}

func (w standWords) blow(b racewars.Blow) string {
	key := "stand.blow.hits"
	if b.Kills() {
		key = "stand.blow.kills"
	}
	return w.say(key, "Attacker", w.name(b.Attacker), "Target", w.name(b.Target), "Damage", b.Damage)
}

// story runs the blows together, since a line for each would not fit a phone.
func (w standWords) story(blows []racewars.Blow) string {
	var sentences []string
	for _, b := range blows {
		sentences = append(sentences, w.blow(b))
	}
	return small("💥 " + strings.Join(sentences, " "))
}

func (w standWords) mistake(m racewars.Mistake) string {
	return "❌ " + w.say("stand.mistake", "Target", w.name(m.Blow.Target), "Count", m.Standing, "Life", m.LifeLeft)
}

func (w standWords) hint(h racewars.Hint) string {
	first := w.name(h.FallsFirst)
	switch {
	case h.Blow == nil:
		return w.say("stand.hint.first", "First", first)
	case h.Blow.Target.Place == h.FallsFirst.Place:
		return w.say("stand.hint.same", "First", first)
	}
	return w.say("stand.hint.other", "Target", w.name(h.Blow.Target), "First", first)
}
