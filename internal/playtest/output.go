package playtest

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"
)

// Output collects what a running bot writes.
type Output struct {
	mu   sync.Mutex
	text strings.Builder
}

// Watch returns an Output, and fails the test if a token of either kind ever shows in it.
func Watch(t testing.TB) *Output {
	output := &Output{}
	t.Cleanup(func() { assert.NotRegexp(t, `(standin|interaction)\.[A-Z2-7]{8}`, output.String()) })
	return output
}

func (o *Output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.Write(p)
}

func (o *Output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.String()
}

// Eventually waits for a condition, far longer than it should take.
func Eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(2 * time.Millisecond) {
		require.True(t, time.Now().Before(deadline), "waited in vain until %s", what)
	}
}

// WithoutLeaks runs a package's tests, and fails if a goroutine outlives them.
func WithoutLeaks(m *testing.M) {
	code := m.Run()
	// The fuzzer leaves a signal handler behind.
	leaks := func() error { return goleak.Find(goleak.IgnoreAnyFunction("os/signal.NotifyContext.func1")) }
	// Connections take a moment to close.
	for deadline := time.Now().Add(10 * time.Second); code == 0 && leaks() != nil; {
		if time.Now().After(deadline) {
			fmt.Println(leaks())
			code = 1
		}
	}
	os.Exit(code)
}

// Skip skips a test that needs what this machine lacks. CI, which installs it all, fails instead.
func Skip(t testing.TB, reason string) {
	t.Helper()
	require.Empty(t, os.Getenv("PARLOR_TEST_NO_SKIP"), reason)
	t.Skip(reason)
}

// Long skips a test under -short.
func Long(t testing.TB) {
	if testing.Short() {
		t.Skip("it takes long")
	}
}
