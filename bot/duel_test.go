package bot

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
	"github.com/parlorbot/parlor/internal/view"
)

type peekedDuel struct {
	Mines, Moves []string
	First        int
}

func (p *parlor) peekDuel(m *message) peekedDuel {
	var stored struct{ State struct{ Game peekedDuel } }
	require.NoError(p.t, json.Unmarshal([]byte(p.stored(m)), &stored))
	return stored.State.Game
}

// hiddenInDuel cheats, and names the buttons of the hidden mines or of the other hidden cells.
func (p *parlor) hiddenInDuel(m *message, mine bool) (names []string) {
	laid := p.peekDuel(m).Mines
	for _, control := range m.Controls() {
		id := view.ParseID(control.CustomID)
		if control.Emoji.Name == "❔" && slices.Contains(laid, id.Arg()) == mine {
			names = append(names, strings.Join(id.Args, ":"))
		}
	}
	return names
}

func (p *parlor) openMine(player Player, m *message) *message {
	return player.Press(m, p.hiddenInDuel(m, true)[0])
}

func (p *parlor) openNumber(player Player, m *message) *message {
	return player.Press(m, p.hiddenInDuel(m, false)[0])
}

func duelBetween(challenger, opponent Player) *message {
	return opponent.Press(challenger.Type("/mines opponent:@"+opponent.Name), "accept")
}

// byTurn returns two players with the one on turn first.
func byTurn(m *message, a, b Player) (moves, waits Player) {
	if strings.Contains(m.Text(), a.Name+", your turn") {
		return a, b
	}
	return b, a
}

// winDuel plays a new duel to an end at which both have moved.
func (p *parlor) winDuel(m *message, winner, loser Player) *message {
	if first, _ := byTurn(m, winner, loser); first.ID == winner.ID {
		m = p.openNumber(winner, m)
	}
	return p.findMines(winner, p.openNumber(loser, m))
}

func (p *parlor) findMines(player Player, m *message) *message {
	for !Offers(m, "rematch") {
		m = p.openMine(player, m)
	}
	return m
}

// awaitDueJobs returns once those that are due have run.
func (p *parlor) awaitDueJobs() {
	Eventually(p.t, "the jobs have run", func() bool {
		return p.count("jobs WHERE claim <> 0 OR due_at <= $1", p.clock.Now().UnixMilli()) == 0
	})
}

func TestADuelFromItsChallengeToItsRematch(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		challenge := p.ada.Type("/mines opponent:@Bob")
		assert.Equal(t, []string{p.bob.ID}, challenge.Pinged)
		Refused(t, p.ada.Press(challenge, "Accept"), "your own challenge")
		Refused(t, p.moderator.Press(challenge, "Accept"), "can answer this challenge")
		Refused(t, p.moderator.Press(challenge, "Decline"), "can answer this challenge")
		Refused(t, p.bob.Press(challenge, "Withdraw"), "Only Ada")
		m := p.bob.Press(challenge, "Accept")
		Says(t, m, "Find 4 of the 7 mines", "🔷 **0**/4 Ada", "🟠 **0**/4 Bob", "has not moved yet")
		assert.Equal(t, m.Text(), p.ada.Press(challenge, "Withdraw").Text())

		first, second := byTurn(m, p.ada, p.bob)
		Refused(t, p.openMine(second, m), "not your turn")
		Refused(t, p.openMine(p.moderator, m), "its two players")
		Refused(t, p.moderator.Press(m, "Give up"), "its two players")
		assert.Empty(t, p.peekDuel(m).Moves)

		m = p.openMine(first, m)
		Says(t, m, "**1**/4 "+first.Name, first.Name+", your turn")
		assert.Equal(t, m.Text(), first.Press(m, p.peekDuel(m).Moves[0]+":1").Text(), "an open cell does nothing")
		m = p.openNumber(first, m)
		moves := p.peekDuel(m).Moves
		Says(t, m, "hit "+moves[0]+"; missed at "+moves[1]+" (green).", second.Name+", your turn")
		p.restart()
		end := p.findMines(second, m)
		Says(t, end, second.Name+" wins!", second.Name+" · rating 1662 (+162)", first.Name+" · rating 1338 (-162)")
		assert.Zero(t, p.count("jobs"))
		Refused(t, first.Press(end, "Review"), "helped the other most")
		assert.Regexp(t, `E1 top right\.\n\S+ [A-E]\d \*\*hit\*\* at 28%\n.* missed at `,
			first.Press(end, "Review").Text(), "the key comes first, and no cell was likelier than the first")

		Refused(t, p.moderator.Press(end, "Rematch"), "its two players")
		for range 2 {
			Says(t, first.Press(end, "Rematch"), "wants a rematch", "wins!")
		}
		rematch := second.Press(end, "Rematch")
		series := map[string]string{"Ada": "wins: 🔷1, 🟠0", "Bob": "wins: 🔷0, 🟠1"}
		Says(t, rematch, second.Name+", your turn", series[second.Name])
		assert.Equal(t, gameOf(rematch), gameOf(first.Press(end, "Rematch")))
		assert.Equal(t, 2, p.count("games"))
		Says(t, p.winDuel(rematch, first, second), "wins: 🔷1, 🟠1")
	})
}

func TestADuelsPressCountsOnlyOnTheBoardThatItWasMeantFor(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		old := duelBetween(p.ada, p.bob)
		first, second := byTurn(old, p.ada, p.bob)
		laid := p.hiddenInDuel(old, true)
		x := first.Tap(old, laid[0])
		x.Wait()
		time.Sleep(200 * time.Millisecond)
		first.Tap(old, laid[0]).Wait()
		first.Tap(p.discord.Current(old), p.hiddenInDuel(p.discord.Current(old), true)[0]).Wait()
		p.discord.Redeliver(x)
		time.Sleep(time.Second)
		Refused(t, first.Press(old, laid[1]), "had changed")
		assert.Len(t, p.peekDuel(old).Moves, 1)

		p.openNumber(first, p.discord.Current(old))
		Refused(t, second.Press(old, laid[1]), "had changed")
		assert.Len(t, p.peekDuel(old).Moves, 2)

		second.GiveUp(p.discord.Current(old))
		Says(t, second.Press(old, laid[1]), first.Name+" wins!", "gave up", "one of you never moved")
		assert.Equal(t, 2, p.count("results"))
		assert.Zero(t, p.count("ratings"))
	})
}

func TestAnOpenSeatGoesToTheFirstWhoAccepts(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		challenge := p.ada.Type("/mines duel:anyone")
		assert.Empty(t, challenge.Pinged)
		assert.False(t, Offers(challenge, "Decline"))
		p.clock.Advance(23 * time.Hour)
		assert.Equal(t, []string{p.ada.ID}, p.bob.Press(challenge, "Accept").Pinged)
		Refused(t, p.moderator.Press(challenge, "Accept"), "its two players")
		p.clock.Advance(2 * time.Hour)
		Says(t, p.bob.Press(challenge, "Accept"), "Bob", "your turn")
	})
}

func TestAChallengeThatComesToNothingChangesNoRecord(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		declined, withdrawn := p.ada.Type("/mines opponent:@Bob"), p.ada.Type("/mines opponent:@Bob")
		ignored, unplayed := p.ada.Type("/mines opponent:@Bob"), duelBetween(p.ada, p.bob)
		Says(t, p.bob.Press(declined, "Decline"), "Bob declined")
		Says(t, p.ada.Press(withdrawn, "Withdraw"), "withdrawn")
		Says(t, p.bob.Press(withdrawn, "Accept"), "withdrawn")
		p.clock.Advance(challengeLife)
		p.awaitDueJobs()
		assert.Zero(t, p.count("games WHERE NOT ended"))
		Says(t, p.bob.Press(ignored, "Accept"), "lapsed")
		Says(t, p.bob.Press(unplayed, "Claim win"), "lapsed")
		assert.Zero(t, p.count("results")+p.count("jobs"))
		Says(t, p.ada.Press(p.discord.Current(declined), "Play a duel"), "Parlor", "your turn")
	})
}

func TestWhatMakesNoDuelIsRefused(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.discord.Introduce(standin.User{ID: "7100", Name: "Robot", Bot: true})
		for options, why := range map[string]string{
			"opponent:@Ada": "yourself", "opponent:@Robot": "That bot", "opponent:@Bob duel:easy": "not both",
			"duel:easy size:large": "no `size`", "duel:anyone private:true": "private challenge",
		} {
			Refused(t, p.ada.Type("/mines "+options), why)
		}
		Refused(t, p.ada.In(DM).Type("/mines duel:anyone"), "Nobody else")
		assert.Zero(t, p.count("games"))
	})
}

func TestThePlayerWhoWaitsClaimsAfterFiveMinutes(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := duelBetween(p.ada, p.bob)
		first, second := byTurn(m, p.ada, p.bob)
		p.clock.Advance(time.Hour)
		m = p.openNumber(second, p.openNumber(first, m))
		p.clock.Advance(5*time.Minute - time.Second)
		Refused(t, second.Press(m, "Claim win"), "after five minutes")
		p.clock.Advance(time.Second)
		Refused(t, first.Press(m, "Claim win"), "your turn")
		Says(t, second.Press(m, "Claim win"), second.Name+" wins!", "five minutes", "(+162)")
	})
}

func TestADuelThatLiesIdleForADayIsLostByThePlayerOnTurn(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := duelBetween(p.ada, p.bob)
		first, second := byTurn(m, p.ada, p.bob)
		p.clock.Advance(time.Hour)
		m = p.openNumber(second, p.openNumber(first, m))
		p.clock.Advance(day - time.Second)
		p.awaitDueJobs()
		assert.Zero(t, p.count("results"))
		p.clock.Advance(time.Second)
		p.awaitDueJobs()
		assert.Equal(t, 1, p.count("ratings WHERE value > 1500 AND user_id = $1", second.ID))
		Says(t, p.openMine(first, m), second.Name+" wins!", "for a day", "(+162)")
	})
}

func TestBeatingParlorOffersTheNextLevel(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/mines duel:easy private:true")
		for _, next := range []string{"Medium", "Hard"} {
			m = p.ada.Press(p.findMines(p.ada, m), next)
			Refused(t, m, next, "Ada, your turn", "/4 Parlor")
		}
		end := p.findMines(p.ada, m)
		assert.False(t, Offers(end, view.NextLevel))
		m = p.ada.Press(end, "Rematch")
		assert.NotEqual(t, p.peekDuel(end).First, p.peekDuel(m).First)
		for !Offers(m, "Rematch") {
			Says(t, m, "Ada, your turn")
			m = p.openNumber(p.ada, m)
		}
		Says(t, m, "Parlor wins!", "wins: 🔷1, 🟠1")
		assert.NotContains(t, m.Text(), "<@")
		Says(t, p.ada.Stats(), "Parlor · easy\n1 won, 0 lost", "Parlor · hard\n1 won, 1 lost")
		assert.Zero(t, p.count("ratings"))

		medium := p.ada.Type("/mines opponent:@Parlor")
		Says(t, medium, "Medium", "/4 Parlor")
		assert.False(t, Offers(p.ada.GiveUp(medium), view.NextLevel))
	})
}

func TestTheDuelsButtonLeadsToADuelEverywhere(t *testing.T) {
	playAnywhere(t, func(t *testing.T, p *parlor) {
		muted := p.ada.In(Foreign)
		muted.Lacks = standin.UseExternalApps
		p.moderator.Press(p.moderator.Type("/stats player:@Bob"), "Block")
		for _, try := range []struct {
			player    Player
			id, shows string
			private   bool
		}{
			{p.ada, "duel", "Easy", false}, {p.ada, "duel:hard", "Hard", false},
			{p.ada, "duel:anyone", "anyone here", false}, {p.ada.In(DM), "duel:anyone", "Nobody else", true},
			{muted, "duel:anyone", "to you alone", true}, {p.bob, "duel:medium", "Medium", true},
			{p.ada, "duel:evil", "do not know", true},
		} {
			m := try.player.Press(withButton(try.player.Type("/help"), "mines:-:"+try.id), "it")
			Says(t, m, try.shows)
			assert.Equal(t, try.private, m.Private(), try.id)
		}
		Refused(t, muted.Press(muted.Type("/mines duel:anyone"), "Play a duel"), "Ada, your turn")
	})
}

func TestAnOpponentWithoutExternalAppsPlaysByUpdates(t *testing.T) {
	playAnywhere(t, func(t *testing.T, p *parlor) {
		ada, bob := p.ada.In(Foreign), p.bob.In(Foreign)
		bob.Lacks = standin.UseExternalApps
		challenge := ada.Type("/mines opponent:@Bob")
		p.clock.Advance(time.Hour)
		end := p.winDuel(bob.Press(challenge, "Accept"), bob, ada)
		Says(t, end, "Bob wins!", "(+162)")
		p.clock.Advance(time.Hour)
		rematch := bob.Press(ada.Press(end, "Rematch"), "Rematch")
		Says(t, rematch, "your turn")
		assert.False(t, rematch.Private())
	})
}

func TestButtonsAloneLeadFromABoardToADuelWithParlorAndOnToOneWithAPerson(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		for _, size := range []string{"small", "large"} {
			Says(t, p.ada.Press(p.ada.Type("/mines size:"+size), "Duel"), "Duel", "Parlor")
		}
		end := p.findMines(p.ada, p.ada.Press(helpOn(p.ada, "🥊 The duel"), "Duel Parlor"))
		Says(t, end, "A duel with me is not rated.")
		for _, offer := range []*message{end, helpOn(p.ada, "🥊 The duel")} {
			Says(t, p.bob.Press(p.ada.Press(offer, "Duel a person"), "Accept"), "Ada", "Bob", "your turn")
		}
	})
}

func TestADuelSaysWhoGoesAgainAfterAMine(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := duelBetween(p.ada, p.bob)
		first, second := byTurn(m, p.ada, p.bob)
		m = p.openMine(first, m)
		Says(t, m, "found a mine, and goes again", first.Name+", your turn")
		m = p.openNumber(second, p.openNumber(first, m))
		Says(t, m, " missed at ", "(green)", first.Name+", your turn")
		assert.Len(t, greenCells(m), 1)
		assert.Empty(t, greenCells(first.GiveUp(m)), "the mines that nobody found are no last move")
	})
}

func greenCells(m *message) (ids []string) {
	for _, button := range m.Controls()[:25] {
		if button.Style == int(view.Green) {
			ids = append(ids, button.CustomID)
		}
	}
	return ids
}
