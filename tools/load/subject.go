package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"time"

	"github.com/prometheus/procfs"

	"github.com/parlorbot/parlor/internal/standin"
)

// A subject is a bot's own processes, one for each shard, on a stand-in of its own.
type subject struct {
	folder     string
	discord    *standin.Discord
	processes  []*exec.Cmd
	tables     int
	presses    int
	unanswered int
}

// launch builds a package without cgo, and runs it in a new folder until it has registered its commands.
func launch(ctx context.Context, importPath string, shards int, setting string) (*subject, error) {
	folder, err := os.MkdirTemp("", "parlor-load")
	if err != nil {
		return nil, err
	}
	s := &subject{folder: folder}
	if err := s.start(ctx, importPath, shards, setting); err != nil {
		s.stop()
		return nil, fmt.Errorf("starting %s: %w", importPath, err)
	}
	return s, nil
}

func (s *subject) start(ctx context.Context, importPath string, shards int, setting string) (err error) {
	binary := filepath.Join(s.folder, path.Base(importPath))
	build := exec.CommandContext(ctx, "go", "build", "-o", binary, importPath)
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	if err := build.Run(); err != nil {
		return err
	}
	if s.discord, err = standin.Start(standin.Options{History: 2, Tokens: 2000}); err != nil {
		return err
	}
	for shard := range shards {
		process := exec.CommandContext(ctx, binary)
		process.Dir, process.Stderr = s.folder, os.Stderr
		process.Env = []string{
			"DISCORD_API_URL=" + s.discord.URL, "DISCORD_TOKEN=" + s.discord.Token, "PARLOR_LOG_LEVEL=warn",
			fmt.Sprint("PARLOR_SHARD_ID=", shard), fmt.Sprint("PARLOR_SHARD_COUNT=", shards), setting,
		}
		if err := process.Start(); err != nil {
			return err
		}
		s.processes = append(s.processes, process)
	}
	for deadline := time.Now().Add(30 * time.Second); s.discord.Commands() == nil || s.discord.Gateway().Connected < shards; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			return errors.New("it registered no commands")
		}
	}
	return nil
}

func (s *subject) stop() {
	for _, process := range s.processes {
		_ = process.Process.Kill()
		_ = process.Wait()
	}
	if s.discord != nil {
		s.discord.Close()
	}
	_ = os.RemoveAll(s.folder)
}

// A reading is what a subject has used up to now.
type reading struct {
	cpu            time.Duration // user and system, of all threads
	resident, peak float64       // MiB, of the largest process
	requests       int
}

func (s *subject) read() (r reading, err error) {
	r.requests = s.discord.Requests(standin.Callback) + s.discord.Requests(standin.Edit) + s.discord.Requests(standin.ChatMessage)
	for _, each := range s.processes {
		process, err := procfs.NewProc(each.Process.Pid)
		if err != nil {
			return r, fmt.Errorf("measuring needs Linux's /proc: %w", err)
		}
		stat, statErr := process.Stat()
		status, err := process.NewStatus()
		if err = errors.Join(statErr, err); err != nil {
			return r, err
		}
		r.cpu += time.Duration(stat.CPUTime() * float64(time.Second))
		r.resident, r.peak = max(r.resident, float64(status.VmRSS)/(1<<20)), max(r.peak, float64(status.VmHWM)/(1<<20))
	}
	return r, nil
}
