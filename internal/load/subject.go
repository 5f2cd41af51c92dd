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

// A subject is a bot's own process, on a stand-in of its own.
type subject struct {
	discord *standin.Discord
	process *exec.Cmd
	tables  int
	presses int
}

// launch builds a package as the Dockerfile does, and runs it in folder until it has registered its commands.
func launch(ctx context.Context, folder, importPath, database string) (*subject, error) {
	binary := filepath.Join(folder, path.Base(importPath))
	build := exec.CommandContext(ctx, "go", "build", "-o", binary, importPath)
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	if err := build.Run(); err != nil {
		return nil, fmt.Errorf("building %s: %w", importPath, err)
	}
	discord, err := standin.Start(standin.Options{NoSchema: true, History: 3})
	if err != nil {
		return nil, err
	}
	s := &subject{discord: discord, process: exec.CommandContext(ctx, binary)}
	s.process.Dir, s.process.Stderr = folder, os.Stderr
	s.process.Env = []string{"DISCORD_API_URL=" + discord.URL, "DISCORD_TOKEN=" + discord.Token, "PARLOR_DATABASE=" + database, "PARLOR_LOG_LEVEL=warn"}
	if err := s.process.Start(); err != nil {
		discord.Close()
		return nil, err
	}
	for deadline := time.Now().Add(30 * time.Second); discord.Commands() == nil; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.stop()
			return nil, errors.New(importPath + " did not start")
		}
	}
	return s, nil
}

func (s *subject) stop() {
	_ = s.process.Process.Kill()
	_ = s.process.Wait()
	s.discord.Close()
}

// A reading is what a subject has used up to now.
type reading struct {
	cpu            time.Duration // user and system, of all threads
	resident, peak float64       // MiB
	requests       int
}

func (s *subject) read() (reading, error) {
	process, err := procfs.NewProc(s.process.Process.Pid)
	if err != nil {
		return reading{}, fmt.Errorf("measuring needs Linux's /proc: %w", err)
	}
	stat, statErr := process.Stat()
	status, statusErr := process.NewStatus()
	return reading{
		cpu:      time.Duration(stat.CPUTime() * float64(time.Second)),
		resident: float64(status.VmRSS) / (1 << 20), peak: float64(status.VmHWM) / (1 << 20),
		requests: s.discord.Requests(standin.Callback) + s.discord.Requests(standin.Edit) + s.discord.Requests(standin.ChatMessage),
	}, errors.Join(statErr, statusErr)
}
