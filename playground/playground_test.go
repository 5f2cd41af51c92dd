package playground

import (
	"context"
	"io"
	"log/slog"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/playtest"
)

// serve returns the address of a new playground.
func serve(t *testing.T) string { return serveWith(t, Run) }

func serveWith(t *testing.T, run func(context.Context, string, io.Writer, *slog.Logger) error) string {
	ctx, stop := context.WithCancel(context.Background())
	output, ended := playtest.Watch(t), make(chan error, 1)
	go func() { ended <- run(ctx, "127.0.0.1:0", output, slog.New(slog.NewTextHandler(output, nil))) }()
	t.Cleanup(func() {
		stop()
		assert.NoError(t, <-ended)
		assert.NotContains(t, output.String(), "ERROR")
	})
	address := regexp.MustCompile(`http://[\d.:]+`)
	playtest.Eventually(t, "it prints its address", func() bool { return address.MatchString(output.String()) })
	return address.FindString(output.String())
}

func TestOnlyItsOwnPageIsAnswered(t *testing.T) {
	address := serve(t)
	status := func(host, origin, text string) int {
		body := strings.NewReader(`{"player":"` + players[0].ID + `","text":"` + text + `"}`)
		request, err := http.NewRequest(http.MethodPost, address+"/api/say", body)
		require.NoError(t, err)
		request.Host = host
		request.Header.Set("Origin", origin)
		response, err := http.DefaultClient.Do(request)
		require.NoError(t, err)
		defer response.Body.Close()
		return response.StatusCode
	}
	assert.Equal(t, http.StatusOK, status("", address, "hi"))
	assert.Equal(t, http.StatusOK, status("localhost:8080", "http://localhost:8080", "hi"))
	assert.Equal(t, http.StatusForbidden, status("other.example", "http://other.example", "hi"))
	assert.Equal(t, http.StatusForbidden, status("", "http://other.example", "hi"))
	assert.Equal(t, http.StatusForbidden, status("", "null", "hi"))
	assert.Equal(t, http.StatusRequestEntityTooLarge, status("", "", strings.Repeat("x", largestRequest)))
}

func TestABusyPortGetsAClearMessage(t *testing.T) {
	taken := strings.TrimPrefix(serve(t), "http://")
	err := Run(t.Context(), taken, io.Discard, slog.New(slog.DiscardHandler))
	require.ErrorContains(t, err, taken+" is in use")
	assert.ErrorContains(t, err, "--listen")
}
