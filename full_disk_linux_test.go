package main

import (
	"net/http"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	. "github.com/parlorbot/parlor/internal/playtest"
)

func TestADiskThatIsFullForAWhile(t *testing.T) {
	h := newServer(t)
	bot := h.start("PARLOR_DATABASE="+SQLite(t), "PARLOR_LISTEN=127.0.0.1:0")
	limitFiles := func(bytes uint64) {
		require.NoError(t, unix.Prlimit(bot.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{
			Cur: bytes, Max: unix.RLIM_INFINITY,
		}, nil))
	}
	health := func() int {
		response, err := http.Get("http://" + regexp.MustCompile(`address=(\S+)`).FindStringSubmatch(bot.output.String())[1] + "/healthz")
		require.NoError(t, err)
		defer response.Body.Close()
		return response.StatusCode
	}
	h.ada.Type(endless)
	h.ada.Type(miss())
	limitFiles(0)
	Refused(t, h.ada.Type(miss()), "Sorry")
	Refused(t, h.ada.Type("/mines"), "Sorry")
	assert.Equal(t, http.StatusServiceUnavailable, health())
	limitFiles(unix.RLIM_INFINITY)
	assert.Equal(t, http.StatusOK, health())
	assert.Equal(t, 2, guessesIn(t, h.ada.Type(miss())))
}
