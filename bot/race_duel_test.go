package bot

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	. "github.com/parlorbot/parlor/internal/playtest"
)

func TestADuelOfOwnSquads(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		challenge := p.ada.Type("/race squad:orc 1300, undead 700 name:@everyone opponent:@Bob")
		assert.Equal(t, []string{p.bob.ID}, challenge.Pinged)
		assert.Contains(t, challenge.Content, p.bob.Mention())
		Says(t, challenge, "brings **orcs and undead**", "**humans and night elves**")
		assert.NotContains(t, challenge.Text(), "1300")
		for _, other := range []Player{p.ada, p.moderator} {
			Refused(t, other.Press(challenge, "Accept"), "Only "+p.bob.Mention())
			Refused(t, other.Press(challenge, "Decline"), "Only "+p.bob.Mention())
		}
		p.restart()

		refusal := p.bob.Fill(challenge, "Accept", "squad", "orks 500", "name", "Mine")
		Refused(t, refusal, "Both squads have orcs")
		again, spare := p.bob.Tap(refusal, "Try again"), p.bob.Tap(challenge, "Accept")
		assert.Equal(t, "orks 500", again.Wait().Modal.Components[0].Component.Value)
		spare.Wait()
		duel := p.bob.Submit(again, "squad", "Menschen")
		assert.NotEqual(t, challenge.ID, duel.ID)
		assert.False(t, duel.Private())
		assert.Empty(t, duel.Pinged)
		Says(t, duel, "🔴 Mine", "Led by "+p.bob.Mention())

		Refused(t, p.bob.Submit(spare, "squad", "elf"), "already answered")
		Refused(t, p.bob.Press(challenge, "Decline"), "already answered")
		Says(t, p.bob.Press(p.bob.Press(duel, "Fight"), "⏭️"), p.bob.Mention()+" wins the duel against "+p.ada.Mention())
	})
}

func TestOneCutsAndTheOtherChooses(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		challenge := p.ada.Type("/race squad:human enemy:orc opponent:@Bob")
		Says(t, challenge, "built both squads", "16 humans", "11 orcs")
		duel := p.bob.Press(challenge, "Take blue")
		Refused(t, p.bob.Press(challenge, "Take red"), "already answered")
		p.clock.Advance(picksOpen)
		Says(t, p.ada.Press(p.comesTo(duel, "Round 1"), "⏭️"), p.bob.Mention()+" wins the duel")
		Says(t, p.ada.Type("/help"), "the fair duel")
	})
}

func TestAChallengerWithoutASquadGetsTheFormFirst(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		refusal := p.german.Submit(p.german.Send("/race opponent:@Bob name:Meine"), "squad", "Orks, Untote, Menschen, Elfen")
		Refused(t, refusal, "alle vier Rassen")
		challenge := p.german.Fill(refusal, "Noch einmal", "squad", "Elfen")
		assert.Equal(t, []string{p.bob.ID}, challenge.Pinged)
		Refused(t, p.german.Press(refusal, "Noch einmal"), "schon ausgesprochen")
		Says(t, p.bob.Fill(challenge, "Annehmen", "squad", "orc"), "🔵 Meine")
	})
}

func TestDecliningAndLapsing(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		declined, ignored := p.ada.Type("/race squad:orc opponent:@Bob"), p.ada.Type("/race squad:orc opponent:@Bob")
		after := p.bob.Press(declined, "Decline")
		Says(t, after, "declined")
		assert.Empty(t, after.Controls())
		assert.Empty(t, after.Pinged)
		Refused(t, p.bob.Press(declined, "Accept"), "already answered")

		p.bob.PlayEverything()
		p.clock.Advance(challengeLife - time.Second)
		form := p.bob.Tap(ignored, "Accept")
		form.Wait()
		p.clock.Advance(time.Second)
		Refused(t, p.bob.Submit(form, "squad", "elf"), "lapsed")
	})
}

func TestWhoCannotBeChallenged(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		Refused(t, p.ada.Type("/race opponent:@Ada"), "yourself")
		Refused(t, p.ada.Type("/race squad:orc opponent:@Parlor"), "A bot cannot")
		Refused(t, p.ada.In(DM).Type("/race opponent:@Bob"), "server's channel")
		Refused(t, p.ada.Type("/race opponent:@Bob name:"+strings.Repeat("x", 41)), "41 characters")
		assert.Zero(t, p.count("games"))
	})
}

func TestAChallengeWithASeedSaysSo(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		Says(t, p.ada.Type("/race squad:orc enemy:elf opponent:@Bob seed:3"), "chose the seed")
		assert.NotContains(t, p.ada.Type("/race squad:orc enemy:elf opponent:@Bob").Text(), "seed")
	})
}
