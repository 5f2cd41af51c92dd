package bot

import (
	"fmt"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

// nth injects faults into a route's requests by their number, from 1.
func (p *parlor) nth(route standin.Route, fault func(n int, r standin.Request) standin.Fault) {
	n := 0
	p.discord.Inject(func(r standin.Request) standin.Fault {
		if r.Route != route || r.Channel == Garden.ID {
			return standin.Fault{}
		}
		n++
		return fault(n, r)
	})
}

func (p *parlor) markingBoard(player Player) *message {
	return player.Press(player.Type("/mines size:large"), "Mark")
}

// crowd has twenty players mark a cell each, all within a second.
func (p *parlor) crowd(m *message) (presses []*standin.Exchange) {
	for i, button := range m.Controls()[:20] {
		x, err := p.discord.Press(standin.User{ID: strconv.Itoa(i + 1)}, m, button.CustomID, "")
		require.NoError(p.t, err)
		presses = append(presses, x)
		time.Sleep(45 * time.Millisecond)
	}
	return presses
}

// endsOn lets the bot finish what is in flight, and asserts the marks that the message is left with.
func (p *parlor) endsOn(m *message, marks int) *message {
	Eventually(p.t, "every move is stored", func() bool { return len(p.peek(m).cells("?")) == marks })
	p.stop()
	final := p.discord.Current(m)
	Says(p.t, final, fmt.Sprintf(" %d mines left", 45-marks))
	return final
}

func TestACrowdOnASlowDiscord(t *testing.T) {
	prepare(t, standin.Options{Schema: NoSchema}, func(t *testing.T, p *parlor) {
		p.start()
		m, elsewhere := p.markingBoard(p.ada), p.markingBoard(p.ada.In(Garden))
		p.nth(standin.Callback, func(int, standin.Request) standin.Fault {
			return standin.Fault{Delay: 400 * time.Millisecond}
		})
		presses := p.crowd(m)
		p.ada.Hasty().Press(elsewhere, "H8")
		assert.NotContains(t, p.discord.Current(m).Text(), "25 mines left", "the other channel was answered first")
		for _, x := range presses {
			assert.Empty(t, x.Wait().Failure)
		}
		p.endsOn(m, 20)
		assert.Zero(t, p.discord.Requests(standin.Edit), "nothing failed, so each press took one request")
	})
}

func TestACrowdWhoseAnswersOvertakeEachOtherOrNeverReturn(t *testing.T) {
	t.Parallel()
	for offset := range 4 {
		t.Run(strconv.Itoa(offset), func(t *testing.T) {
			prepare(t, standin.Options{Schema: NoSchema}, func(_ *testing.T, p *parlor) {
				p.start()
				m := p.markingBoard(p.ada)
				faults := []standin.Fault{
					{Delay: 2500 * time.Millisecond}, {Delay: 400 * time.Millisecond},
					{Hang: true}, {Linger: time.Hour},
				}
				p.nth(standin.Callback, func(n int, _ standin.Request) standin.Fault {
					return faults[(n+offset)%len(faults)]
				})
				p.crowd(m)
				p.endsOn(m, 20)
			})
		})
	}
}

func TestAnOlderUpdateThatLandsLastIsRepaired(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.markingBoard(p.ada)
		p.nth(standin.Callback, func(n int, _ standin.Request) standin.Fault {
			return map[int]standin.Fault{1: {Delay: 1600 * time.Millisecond}}[n]
		})
		p.ada.Tap(m, "F6")
		Eventually(t, "the first is on its way", func() bool { return p.discord.Requests(standin.Callback) == 3 })
		p.bob.Tap(m, "G6")
		p.endsOn(m, 2)
		assert.Equal(t, 1, p.discord.Requests(standin.Edit))
	})
}

func TestOneOfTwentyPressesComesTooLate(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.markingBoard(p.ada)
		p.nth(standin.Callback, func(n int, _ standin.Request) standin.Fault {
			return map[int]standin.Fault{7: {Status: 404, Code: 10062}}[n]
		})
		p.crowd(m)
		Says(t, p.ada.Press(m, "J10"), "24 mines left")
	})
}

// failingNewest lets a slow first press through, refuses the second, and leaves edits to onEdit.
func (p *parlor) failingNewest(onEdit func(standin.Request) standin.Fault) *message {
	m, answers := p.markingBoard(p.ada), 0
	p.discord.Inject(func(r standin.Request) standin.Fault {
		if r.Route == standin.Edit {
			return onEdit(r)
		}
		answers++
		return map[int]standin.Fault{1: {Linger: 800 * time.Millisecond}, 2: {Status: 404, Code: 10062}}[answers]
	})
	p.ada.Hasty().Press(m, "F6")
	p.bob.Tap(m, "G6")
	return m
}

func TestARepairDropsThePictureIfThatIsRefused(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.failingNewest(func(r standin.Request) standin.Fault {
			return map[int]standin.Fault{1: {Status: 400, Code: 50035}}[r.Files]
		})
		assert.Empty(t, p.endsOn(m, 2).Files)
	})
}

func TestRepairsAreBounded(t *testing.T) {
	t.Parallel()
	for fault, edits := range map[standin.Fault]int{
		{Status: 500}: 3, {Status: 404, Code: 10008}: 1, {Status: 401, Code: 50027}: 1,
	} {
		t.Run(fmt.Sprint(fault.Status), func(t *testing.T) {
			play(t, func(t *testing.T, p *parlor) {
				m := p.failingNewest(func(standin.Request) standin.Fault { return fault })
				Eventually(t, "both moves are stored", func() bool { return len(p.peek(m).cells("?")) == 2 })
				p.stop()
				assert.Equal(t, edits, p.discord.Requests(standin.Edit))
			})
		})
	}
}
