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
	folder    string
	discord   *standin.Discord
	processes []*exec.Cmd
	tables    int
}

// launch builds a package without cgo, and runs it in a new folder until it has registered its commands.
func launch(ctx context.Context, importPath string, shards int, settings ...string) (*subject, error) {
	folder, err := os.MkdirTemp("", "parlor-load")
	if err != nil {
		return nil, err
	}
	s := &subject{folder: folder}
	if err := s.start(ctx, importPath, shards, settings); err != nil {
		s.stop()
		return nil, fmt.Errorf("starting %s: %w", importPath, err)
	}
	return s, nil
}

func (s *subject) start(ctx context.Context, importPath string, shards int, settings []string) (err error) {
	binary := filepath.Join(s.folder, path.Base(importPath))
	build := exec.CommandContext(ctx, "go", "build", "-o", binary, importPath)
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	if err := build.Run(); err != nil {
		return err
	}
	s.discord, err = standin.Start(standin.Options{History: 2, Tokens: 2000})
	if err != nil {
		return err
	}
	for shard := range shards {
		process := exec.CommandContext(ctx, binary)
		process.Dir, process.Stderr = s.folder, os.Stderr
		process.Env = append([]string{
			"DISCORD_API_URL=" + s.discord.URL, "DISCORD_TOKEN=" + s.discord.Token, "PARLOR_LOG_LEVEL=warn",
			fmt.Sprint("PARLOR_SHARD_ID=", shard), fmt.Sprint("PARLOR_SHARD_COUNT=", shards),
		}, settings...)
		if err := process.Start(); err != nil {
			return err
		}
		s.processes = append(s.processes, process)
	}
	deadline := time.Now().Add(30 * time.Second)
	for s.discord.Commands() == nil || s.discord.Gateway().Connected < shards {
		if time.Now().After(deadline) {
			return errors.New("it registered no commands")
		}
		time.Sleep(10 * time.Millisecond)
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
	for _, route := range []standin.Route{standin.Callback, standin.Edit, standin.ChatMessage} {
		r.requests += s.discord.Requests(route)
	}
	for _, each := range s.processes {
		process, err := procfs.NewProc(each.Process.Pid)
		if err != nil {
			return r, fmt.Errorf("measuring needs Linux's /proc: %w", err)
		}
		stat, statErr := process.Stat()
		status, err := process.NewStatus()
		if statErr != nil || err != nil {
			return r, errors.Join(statErr, err)
		}
		r.cpu += time.Duration(stat.CPUTime() * float64(time.Second))
		r.resident = max(r.resident, float64(status.VmRSS)/(1<<20))
		r.peak = max(r.peak, float64(status.VmHWM)/(1<<20))
	}
	return r, nil
}
