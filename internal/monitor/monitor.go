// Package monitor tells an operator how the bot is doing, at /healthz and /metrics.
package monitor

import (
	"context"
	"fmt"
	"maps"
	"net"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// A Monitor counts what one bot does.
type Monitor struct {
	registry      *prometheus.Registry
	interactions  *prometheus.CounterVec
	answerSeconds prometheus.Histogram
	discordErrors *prometheus.CounterVec
}

// New returns a Monitor with nothing counted.
func New() *Monitor {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(),
		collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	metrics := promauto.With(registry)
	return &Monitor{
		registry: registry,
		interactions: metrics.NewCounterVec(prometheus.CounterOpts{
			Name: "parlor_interactions_total", Help: "Commands, presses and submitted forms, by how they ended.",
		}, []string{"outcome"}),
		answerSeconds: metrics.NewHistogram(prometheus.HistogramOpts{
			Name:    "parlor_answer_seconds",
			Help:    "Time from an interaction's arrival until Discord took its answer, or the bot gave up.",
			Buckets: []float64{.005, .01, .025, .05, .1, .25, .5, 1, 2, 3},
		}),
		discordErrors: metrics.NewCounterVec(prometheus.CounterOpts{
			Name: "parlor_discord_errors_total",
			Help: `Failed requests, by Discord's error code, else the HTTP status, else "unreachable".`,
		}, []string{"cause"}),
	}
}

// Answered counts an interaction.
func (m *Monitor) Answered(outcome string, took time.Duration) {
	m.interactions.WithLabelValues(outcome).Inc()
	m.answerSeconds.Observe(took.Seconds())
}

// Failed counts a request that Discord did not take.
func (m *Monitor) Failed(cause string) { m.discordErrors.WithLabelValues(cause).Inc() }

// Checks are what the bot's health depends on, by name.
type Checks map[string]func(context.Context) error

// ServeHTTP names what is down, and leaves the cause to the log: it may hold an address or a user name.
func (c Checks) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), time.Second)
	defer cancel()
	status, report := http.StatusOK, strings.Builder{}
	for _, name := range slices.Sorted(maps.Keys(c)) {
		state := "ok"
		if c[name](ctx) != nil {
			status, state = http.StatusServiceUnavailable, "down"
		}
		fmt.Fprintf(&report, "%s: %s\n", name, state)
	}
	w.WriteHeader(status)
	fmt.Fprint(w, report.String())
}

// Serve answers on a listener until the returned server is closed.
func (m *Monitor) Serve(listener net.Listener, checks Checks) *http.Server {
	mux := http.NewServeMux()
	mux.Handle("GET /healthz", checks)
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	server := &http.Server{
		Addr: listener.Addr().String(), Handler: mux, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute,
	}
	go server.Serve(listener) //nolint:errcheck // It ends with Close.
	return server
}
