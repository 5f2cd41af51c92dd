package bot

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

func TestADuelOfOwnSquads(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		challenge := p.ada.Type("/race squad:orc 1300, undead 700 name:@everyone opponent:@Bob")
		assert.Equal(t, []string{p.bob.ID}, challenge.Pinged)
		assert.Contains(t, challenge.Content, p.bob.Mention())
		Says(t, challenge, "brings **orcs and undead**", "**humans and night elves**",
			"Not ranked: each brings their own")
		assert.NotContains(t, challenge.Text(), "1300")
		for _, other := range []Player{p.ada, p.moderator} {
			Refused(t, other.Press(challenge, "Accept"), "Only "+p.bob.Mention())
			Refused(t, other.Press(challenge, "Decline"), "Only "+p.bob.Mention())
		}
		p.restart()
		p.clock.Advance(time.Hour)

		refusal := p.bob.Fill(challenge, "Accept", "squad", "orks 500", "name", "Mine")
		Refused(t, refusal, "Both squads have orcs", "`humans 1000, night elves 1000`", "Nothing was played")
		again, spare := p.bob.Tap(refusal, "Try again"), p.bob.Tap(challenge, "Accept")
		assert.Equal(t, "orks 500", again.Wait().Modal.Components[0].Component.Value)
		spare.Wait()
		assert.Equal(t, []string{p.ada.ID}, p.bob.Submit(again, "squad", "Menschen").Pinged)
		duel := p.discord.Current(challenge)
		Says(t, duel, "🔴 Mine", "Led by "+p.bob.Name, "Back a side!")
		assert.NotContains(t, duel.Text(), "lapses")

		assert.Equal(t, duel.Text(), p.bob.Submit(spare, "squad", "elf").Text())
		assert.Equal(t, duel.Text(), p.bob.Press(challenge, "Decline").Text())
		Refused(t, p.bob.Press(refusal, "Try again"), "accepted the duel")
		result := p.bob.Press(p.bob.Press(duel, "Fight"), "⏭️")
		Says(t, result, p.bob.Name+" wins the duel", "Not ranked")

		Refused(t, p.moderator.Press(result, "Rematch"), "for its two players")
		Says(t, p.bob.Press(result, "Rematch"), p.ada.Mention()+", "+p.bob.Name+" challenges you", "brings **humans**")
	})
}

func TestADuelThatIsAcceptedLateGetsAMessageOfItsOwn(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		challenge := p.ada.Type("/race squad:orc opponent:@Bob")
		refusal := p.bob.Fill(challenge, "Accept", "squad", "dwarves")
		p.clock.Advance(time.Hour)
		duel := p.bob.Fill(refusal, "Try again", "squad", "elf")
		assert.False(t, duel.Private())
		Says(t, duel, "Back a side!")
		copied := p.bob.Press(p.bob.Press(challenge, "Accept"), "Show me the battle")
		assert.True(t, copied.Private())
		assert.False(t, Offers(copied, "Fight") || Offers(copied, "Back red"))
	})
}

// accept returns the line-up that a challenge turns into.
func (p *parlor) accept(player Player, challenge *message, control string) *message {
	player.Press(challenge, control)
	return p.discord.Current(challenge)
}

func TestOneCutsAndTheOtherChooses(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		challenge := p.ada.Type("/race squad:human enemy:orc opponent:@Bob")
		Says(t, challenge, "Choose the squad", "16 humans", "11 orcs", "more than a 70% chance")
		duel := p.accept(p.bob, challenge, "Take blue")
		assert.Equal(t, duel.Text(), p.bob.Press(challenge, "Take red").Text())
		p.clock.Advance(picksOpen)
		Says(t, p.ada.Press(p.comesTo(duel, "Round 1"), "⏭️"), p.bob.Name+" wins the duel")
	})
}

func TestAnOpponentAloneIsOfferedAClosePair(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		challenge := p.ada.Type("/race opponent:@Bob")
		Says(t, challenge, "A fair duel: it counts")
		duel := p.accept(p.bob, challenge, "Take red")
		assert.Regexp(t, `\*\*[3-6]\d%\*\* for blue`, duel.Text())
		again := p.ada.Press(p.ada.Press(p.ada.Press(duel, "Fight"), "⏭️"), "Rematch")
		assert.Equal(t, challenge.Embeds[0].Fields, again.Embeds[0].Fields)
		assert.Equal(t, []string{p.bob.ID}, again.Pinged)
	})
}

func TestAChallengerWithOnlyAnEnemyGetsTheFormFirst(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		refusal := p.german.Submit(p.german.Send("/race opponent:@Bob name:Meine enemy:orc"), "squad", "Untote 100")
		Refused(t, refusal, "keine Untoten")
		challenge := p.german.Fill(refusal, "muster", "squad", "Elfen")
		assert.Equal(t, []string{p.bob.ID}, challenge.Pinged)
		Refused(t, p.german.Press(refusal, "muster"), "schon ausgesprochen")
		Says(t, p.accept(p.bob, challenge, "take:0"), "🔵 Meine")
	})
}

func TestAChallengeEndsWithItsChallengersWish(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		withdrawn, forgotten := p.ada.Type("/race opponent:@Bob"), p.ada.Type("/race opponent:@Bob")
		Refused(t, p.bob.Press(withdrawn, "Withdraw"), "Only "+p.ada.Name)
		assert.False(t, Offers(p.ada.Press(withdrawn, "Withdraw"), "Take red"))
		Says(t, p.bob.Press(withdrawn, "Take red"), "was withdrawn")
		p.forget(p.ada)
		Says(t, p.bob.Press(forgotten, "Take red"), "was withdrawn")
	})
}

func TestDecliningAndLapsing(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		declined, ignored := p.ada.Type("/race squad:orc opponent:@Bob"), p.ada.Type("/race squad:orc opponent:@Bob")
		after := p.bob.Press(declined, "Decline")
		Says(t, after, "declined")
		assert.False(t, Offers(after, "Accept"))
		assert.Empty(t, after.Pinged)
		Says(t, p.bob.Press(declined, "Accept"), "declined")

		p.bob.PlayEverything()
		p.clock.Advance(challengeLife - time.Second)
		form := p.bob.Tap(ignored, "Accept")
		form.Wait()
		p.clock.Advance(time.Second)
		Says(t, p.bob.Submit(form, "squad", "elf"), "lapsed")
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

func TestThePingOfAnAcceptedDuelLeadsToItsBattle(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		for _, mistypes := range []bool{false, true} {
			challenge := p.ada.Type("/race squad:orc opponent:@Bob")
			p.clock.Advance(time.Hour)
			on, button := challenge, "Accept"
			if mistypes {
				on, button = p.bob.Fill(challenge, "Accept", "squad", "dwarves"), "Try again"
			}
			ping := p.bob.Fill(on, button, "squad", "elf")
			assert.Equal(t, []string{p.ada.ID}, ping.Pinged)
			Says(t, ping, "(https://discord.com/channels/"+Lobby.Server+"/"+Lobby.ID+"/"+challenge.ID+")")
			// The button works even if the edit that the link leads to has been lost.
			Refused(t, p.ada.Press(ping, "Show me the battle"), "Led by "+p.bob.Name)
		}
	})
}

func TestAnOpponentWithoutUseExternalAppsCanAcceptADuel(t *testing.T) {
	playAnywhere(t, func(t *testing.T, p *parlor) {
		ada, bob := p.ada.In(Foreign), p.bob.In(Foreign)
		bob.Lacks = standin.UseExternalApps
		challenge := ada.Type("/race opponent:@Bob")
		duel := bob.Press(challenge, "Take red")
		assert.Equal(t, challenge.ID, duel.ID)
		Says(t, ada.Press(ada.Press(duel, "Fight"), "⏭️"), "wins the duel")

		challenge = ada.Type("/race squad:orc opponent:@Bob")
		refusal := bob.Fill(challenge, "Accept", "squad", "dwarves")
		Refused(t, bob.Fill(refusal, "Try again", "squad", "elf"), "accepted the duel")
		p.comesTo(challenge, "Back a side!")

		challenge = ada.Type("/race squad:orc opponent:@Bob")
		refusal = bob.Fill(challenge, "Accept", "squad", "dwarves")
		p.clock.Advance(time.Hour)
		Refused(t, bob.Fill(refusal, "Try again", "squad", "elf"), "on the challenge itself")
		Says(t, bob.Fill(challenge, "Accept", "squad", "elf"), "Back a side!")
	})
}

func TestBothDuellistsPressingRematchMakesOneChallenge(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		duel := p.accept(p.bob, p.ada.Type("/race opponent:@Bob"), "Take red")
		result := p.ada.Press(p.ada.Press(duel, "Fight"), "⏭️")
		declined := p.ada.Press(result, "Rematch")
		p.bob.Press(p.bob.Press(result, "Rematch"), "Decline")
		p.comesTo(declined, "declined")

		challenge := p.ada.Press(result, "Rematch")
		Refused(t, p.ada.Press(result, "Rematch"), "challenges you")
		copied := p.bob.Press(result, "Rematch")
		Refused(t, copied, p.ada.Name+" challenges you")
		assert.Empty(t, copied.Pinged)
		assert.Equal(t, 3, p.count("games"))
		assert.Equal(t, []string{p.ada.ID}, p.bob.Press(copied, "Take blue").Pinged)
		p.comesTo(challenge, "Back a side!")
	})
}

func TestAChallengeReadsWellWithoutItsOpponentsName(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		challenge := p.ada.Type("/race opponent:@Bob")
		p.exec(`DELETE FROM names WHERE name = $1`, p.bob.Name)
		p.restart()
		Refused(t, p.moderator.Press(challenge, "Take red"), "Only "+p.bob.Mention()+" can answer")
		withdrawn := p.ada.Press(challenge, "Withdraw")
		Says(t, withdrawn, "The duel between "+p.ada.Name+" and "+p.bob.Mention()+" was withdrawn.")
		assert.Empty(t, withdrawn.Pinged)
	})
}
