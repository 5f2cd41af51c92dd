package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	. "github.com/parlorbot/parlor/internal/playtest"
)

func TestADiskThatIsFullForAWhile(t *testing.T) {
	h := newHost(t)
	bot := h.start("PARLOR_DATABASE=" + SQLite(t))
	limitFiles := func(bytes uint64) {
		require.NoError(t, unix.Prlimit(bot.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}, nil))
	}
	h.ada.Type(endless)
	h.ada.Type(miss)
	limitFiles(0)
	Refused(t, h.ada.Type(miss), "Sorry")
	Refused(t, h.ada.Type("/mines"), "Sorry")
	limitFiles(unix.RLIM_INFINITY)
	assert.Equal(t, 2, guessesIn(t, h.ada.Type(miss)))
}
