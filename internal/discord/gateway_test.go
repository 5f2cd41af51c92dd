package discord

import (
	"fmt"
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

var retryIn = regexp.MustCompile(`retry_in=(\S+)`)

// sitOut waits until the client backs off, lets that time pass, and returns it.
func (r *rig) sitOut() time.Duration {
	require.NoError(r.t, r.clock.BlockUntilContext(r.t.Context(), 1))
	require.Error(r.t, r.client.CheckGateway(r.t.Context()))
	logged := retryIn.FindAllStringSubmatch(r.output.String(), -1)
	wait, err := time.ParseDuration(logged[len(logged)-1][1])
	require.NoError(r.t, err)
	r.clock.Advance(wait + time.Millisecond)
	return wait
}

func (r *rig) comesBack(identifies, resumes int) {
	Eventually(r.t, "it is connected again", r.connected)
	r.echoes()
	assert.Equal(r.t, standin.GatewayStats{Identifies: identifies, Resumes: resumes, Connected: 1}, r.discord.Gateway())
	assert.Equal(r.t, 1, r.discord.Requests(standin.Registration))
}

func TestALostConnectionIsResumedWithWhatItMissed(t *testing.T) {
	for _, mishap := range []standin.Mishap{{Drop: true}, {Op: 7}, {Close: 4000}, {Close: 4008}} {
		t.Run(fmt.Sprint(mishap), func(t *testing.T) {
			play(t, standin.Options{}, func(t *testing.T, r *rig) {
				for round := range 2 {
					r.discord.Disturb(mishap)
					missed := r.ada.Send("/echo text:meanwhile")
					assert.Less(t, r.sitOut(), time.Second)
					Says(t, r.ada.Answer(missed), "meanwhile")
					r.comesBack(1, round+1)
				}
			})
		})
	}
}

func TestASilentGatewayIsLeftAndResumed(t *testing.T) {
	play(t, standin.Options{}, func(_ *testing.T, r *rig) {
		r.discord.Disturb(standin.Mishap{Silence: true})
		r.sitOut()
		r.comesBack(1, 1)
	})
}

func TestAQuietGatewayThatAnswersHeartbeatsIsKept(t *testing.T) {
	play(t, standin.Options{}, func(_ *testing.T, r *rig) {
		time.Sleep(time.Hour)
		r.comesBack(1, 0)
	})
}

func TestAnInvalidSessionIdentifiesAfresh(t *testing.T) {
	for _, mishap := range []standin.Mishap{{Op: 9}, {Close: 4007}, {Close: 4009}} {
		t.Run(fmt.Sprint(mishap), func(t *testing.T) {
			play(t, standin.Options{}, func(_ *testing.T, r *rig) {
				r.discord.SetGatewayPolicy(standin.GatewayPolicy{IdentifyGap: 5 * time.Second})
				r.discord.Disturb(mishap)
				r.sitOut()
				r.comesBack(2, 0)
			})
		})
	}
}

var inPlaceOfReady = []standin.Mishap{{Op: 7}, {Op: 11}, {Drop: true}, {Silence: true}}

func TestTroubleStraightAfterIdentify(t *testing.T) {
	for _, mishap := range append(inPlaceOfReady, standin.Mishap{Op: 9}) {
		t.Run(fmt.Sprint(mishap), func(t *testing.T) {
			prepare(t, standin.Options{}, func(_ *testing.T, r *rig) {
				r.discord.DisturbNext(mishap)
				r.launch().sitOut()
				r.comesBack(2, 0)
			})
		})
	}
}

func TestTroubleStraightAfterResume(t *testing.T) {
	for _, mishap := range inPlaceOfReady {
		t.Run(fmt.Sprint(mishap), func(t *testing.T) {
			play(t, standin.Options{}, func(t *testing.T, r *rig) {
				r.discord.DisturbNext(mishap)
				r.discord.Disturb(standin.Mishap{Drop: true})
				first := r.sitOut()
				assert.Less(t, first, r.sitOut(), "it backs off")
				r.comesBack(1, 1)
			})
		})
	}
}

func TestADayOfRefusalsStaysFarInsideTheIdentifyBudget(t *testing.T) {
	prepare(t, standin.Options{}, func(t *testing.T, r *rig) {
		refusals := make([]standin.Mishap, 1000)
		for i := range refusals {
			refusals[i].Op = 9
		}
		r.discord.DisturbNext(refusals...)
		r.launch()
		for waited := time.Duration(0); waited < 24*time.Hour; {
			waited += r.sitOut()
		}
		assert.InDelta(t, 140, r.discord.Gateway().Identifies, 10)
	})
}

func TestTheLastIdentifiesOfTheDayAreNotSpent(t *testing.T) {
	prepare(t, standin.Options{}, func(t *testing.T, r *rig) {
		r.discord.SetGatewayPolicy(standin.GatewayPolicy{Spent: 950})
		require.NoError(t, r.launch().clock.BlockUntilContext(t.Context(), 1))
		assert.Zero(t, r.discord.Gateway().Identifies)
		r.discord.SetGatewayPolicy(standin.GatewayPolicy{})
		assert.Equal(t, time.Hour, r.sitOut())
		r.comesBack(1, 0)
	})
}

func TestAnOutageOfTheAPIAfterTheStartIsSatOut(t *testing.T) {
	play(t, standin.Options{}, func(t *testing.T, r *rig) {
		r.discord.Inject(func(standin.Request) standin.Fault { return standin.Fault{Status: 502} })
		r.discord.Disturb(standin.Mishap{Op: 9})
		r.sitOut()
		require.NoError(t, r.clock.BlockUntilContext(t.Context(), 1))
		r.discord.Inject(nil)
		r.sitOut()
		r.comesBack(2, 0)
	})
}

func TestFatalCloseCodesEndTheRunAndSayWhatToChange(t *testing.T) {
	for code, advice := range map[int]string{
		4004: "reset it", 4010: "same shard_count", 4011: "raise shard_count",
		4012: "upgrade", 4013: "upgrade", 4014: "Message Content Intent",
	} {
		t.Run(fmt.Sprint(code, " at the start"), func(t *testing.T) {
			prepare(t, standin.Options{}, func(t *testing.T, r *rig) {
				r.discord.DisturbNext(standin.Mishap{Close: code})
				require.ErrorContains(t, <-r.launch().ended, advice)
			})
		})
		t.Run(fmt.Sprint(code, " later"), func(t *testing.T) {
			play(t, standin.Options{}, func(t *testing.T, r *rig) {
				r.discord.Disturb(standin.Mishap{Close: code})
				require.ErrorContains(t, <-r.ended, advice)
				assert.Equal(t, 1, r.discord.Gateway().Identifies)
			})
		})
	}
}
