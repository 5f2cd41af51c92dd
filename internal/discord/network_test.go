package discord

import (
	"bufio"
	"crypto/tls"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

// overTLS is prepare on a stand-in that speaks TLS and HTTP/2.
func overTLS(t *testing.T, test func(*testing.T, *rig)) {
	issuer := httptest.NewTLSServer(nil)
	issuer.Close()
	trusted := issuer.Client().Transport.(*http.Transport).TLSClientConfig.RootCAs
	prepare(t, standin.Options{TLS: issuer.TLS}, func(t *testing.T, r *rig) {
		r.transport().TLSClientConfig = &tls.Config{RootCAs: trusted, NextProtos: []string{"h2", "http/1.1"}}
		test(t, r)
	})
}

func (r *rig) transport() *http.Transport { return r.client.rest.client.Transport.(*http.Transport) }

func TestADeadHTTP2ConnectionIsLeftWithinSevenSeconds(t *testing.T) {
	overTLS(t, func(t *testing.T, r *rig) {
		Eventually(t, "it is connected", r.launch().connected)
		r.echoes()
		r.discord.BlackHole()
		var lost []*standin.Exchange
		for range 3 {
			lost = append(lost, r.ada.Send("/echo"))
		}
		for _, x := range lost {
			require.NotEmpty(t, x.Wait().Failure)
		}
		time.Sleep(4100 * time.Millisecond)
		require.Error(t, r.client.CheckAnswers(t.Context()))
		r.echoes()
		require.NoError(t, r.client.CheckAnswers(t.Context()))
	})
}

func TestTheGatewayTakesTheProxyThatRequestsDo(t *testing.T) {
	overTLS(t, func(t *testing.T, r *rig) {
		proxy, _ := r.network.Listen("", "")
		t.Cleanup(func() { _ = proxy.Close() })
		var tunnels atomic.Int32
		go func() {
			for client, err := proxy.Accept(); err == nil; client, err = proxy.Accept() {
				if request, err := http.ReadRequest(bufio.NewReader(client)); assert.NoError(t, err) {
					server, _ := r.network.Dial(t.Context(), "tcp", request.Host)
					fmt.Fprint(client, "HTTP/1.1 200 OK\r\n\r\n")
					tunnels.Add(1)
					Relay(client, server)
				}
			}
		}()
		r.transport().Proxy = http.ProxyURL(&url.URL{Scheme: "http", Host: proxy.Addr().String()})
		Eventually(t, "it is connected", r.launch().connected)
		r.discord.Disturb(standin.Mishap{Op: 7})
		r.sitOut()
		r.comesBack(1, 1)
		assert.EqualValues(t, 3, tunnels.Load(), "one for the requests, and one for each socket")
	})
}

func TestAResumeWaitsForNothingButItsBackOff(t *testing.T) {
	play(t, standin.Options{}, func(t *testing.T, r *rig) {
		dropped := time.Now()
		r.discord.Disturb(standin.Mishap{Drop: true})
		assert.InDelta(t, 312*time.Millisecond, r.sitOut(), float64(63*time.Millisecond))
		Eventually(t, "it is connected again", r.connected)
		assert.Less(t, time.Since(dropped), 10*time.Millisecond, "the back-off was on the other clock")
		r.comesBack(1, 1)
	})
}

func TestAPingDoesNotDropTheConnection(t *testing.T) {
	play(t, standin.Options{}, func(_ *testing.T, r *rig) {
		r.discord.Disturb(standin.Mishap{Ping: true})
		time.Sleep(2 * gatewayPatience)
		r.comesBack(1, 0)
	})
}

func TestShardsThatStartTogetherTakeTurns(t *testing.T) {
	for _, atOnce := range []int{1, 4} {
		t.Run(fmt.Sprint(atOnce), func(t *testing.T) {
			prepare(t, standin.Options{}, func(t *testing.T, r *rig) {
				const shards = 8
				r.discord.SetGatewayPolicy(standin.GatewayPolicy{IdentifyGap: 5 * time.Second, MaxConcurrency: atOnce})
				for id := range shards {
					options := r.client.Options
					options.ShardID, options.ShardCount = id, shards
					(&rig{t: t, client: New(options), ended: make(chan error, 1)}).launch()
				}
				for range shards / atOnce * int(identifyTurn/(100*time.Millisecond)) {
					Settle()
					r.clock.Advance(100 * time.Millisecond)
				}
				Settle()
				assert.Equal(t, standin.GatewayStats{Identifies: shards, Connected: shards}, r.discord.Gateway())
			})
		})
	}
}

func TestAPassingFaultAtTheStartIsSatOut(t *testing.T) {
	for _, route := range []standin.Route{standin.GatewayInfo, standin.CommandList, standin.Registration} {
		for _, fault := range []standin.Fault{
			{Status: 429, RetryAfter: 20}, {Status: 429, RetryAfter: 20, Cloudflare: true}, {Status: 500}, {Hang: true},
		} {
			t.Run(fmt.Sprint(route, fault), func(t *testing.T) {
				prepare(t, standin.Options{}, func(t *testing.T, r *rig) {
					r.discord.Inject(func(request standin.Request) standin.Fault {
						return map[standin.Route]standin.Fault{route: fault}[request.Route]
					})
					r.launch()
					Eventually(t, "it says that it will try again", func() bool {
						return retryIn.MatchString(r.output.String())
					})
					assert.Equal(t, route != standin.GatewayInfo, r.client.CheckGateway(t.Context()) == nil,
						"play does not wait for the commands")
					assert.Equal(t, fault.Cloudflare, strings.Contains(r.output.String(), "Cloudflare"))
					r.discord.Inject(nil)
					wait, err := time.ParseDuration(retryIn.FindStringSubmatch(r.output.String())[1])
					require.NoError(t, err)
					assert.GreaterOrEqual(t, wait.Seconds(), fault.RetryAfter)
					time.Sleep(wait)
					r.clock.Advance(wait + time.Millisecond)
					Eventually(t, "it is connected", r.connected)
					r.echoes()
				})
			})
		}
	}
}

func TestCommandsAreWrittenOnlyIfChangedAndKeepTheEntryPoint(t *testing.T) {
	prepare(t, standin.Options{}, func(t *testing.T, r *rig) {
		r.discord.SwitchOnActivities()
		r.client.Commands = append(r.client.Commands,
			Command{Name: "other", Description: "Other", Descriptions: map[string]string{"de": "Anders"}})
		for i, translation := range []string{"Anders", "Anders", "Sonst", "Sonst"} {
			r.client.Commands[1].Descriptions["de"] = translation
			require.Nil(t, r.client.syncCommands(t.Context(), Application{ID: r.discord.Bot.ID}))
			assert.Equal(t, 1+i/2, r.discord.Requests(standin.Registration))
		}
	})
}

func TestClocksThatHaveDriftedApartCostOnePress(t *testing.T) {
	play(t, standin.Options{}, func(t *testing.T, r *rig) {
		r.echoes()
		r.client.ages.epoch = r.client.ages.epoch.Add(-time.Minute)
		Refused(t, r.ada.Type("/echo"), string(Late))
		r.echoes()
	})
}
