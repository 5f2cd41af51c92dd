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
	folder     string
	discord    *standin.Discord
	process    *exec.Cmd
	tables     int
	presses    int
	unanswered int
}

// launch builds a package without cgo, and runs it in a new folder until it has registered its commands.
func launch(ctx context.Context, importPath string) (*subject, error) {
	folder, err := os.MkdirTemp("", "parlor-load")
	if err != nil {
		return nil, err
	}
	s := &subject{folder: folder}
	if err := s.start(ctx, importPath); err != nil {
		s.stop()
		return nil, fmt.Errorf("starting %s: %w", importPath, err)
	}
	return s, nil
}

func (s *subject) start(ctx context.Context, importPath string) (err error) {
	binary := filepath.Join(s.folder, path.Base(importPath))
	build := exec.CommandContext(ctx, "go", "build", "-o", binary, importPath)
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	if err := build.Run(); err != nil {
		return err
	}
	if s.discord, err = standin.Start(standin.Options{NoSchema: true, History: 3}); err != nil {
		return err
	}
	s.process = exec.CommandContext(ctx, binary)
	s.process.Dir, s.process.Stderr = s.folder, os.Stderr
	s.process.Env = []string{"DISCORD_API_URL=" + s.discord.URL, "DISCORD_TOKEN=" + s.discord.Token, "PARLOR_LOG_LEVEL=warn"}
	if err := s.process.Start(); err != nil {
		return err
	}
	for deadline := time.Now().Add(30 * time.Second); s.discord.Commands() == nil; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			return errors.New("it registered no commands")
		}
	}
	return nil
}

func (s *subject) stop() {
	if s.process != nil && s.process.Process != nil {
		_ = s.process.Process.Kill()
		_ = s.process.Wait()
	}
	if s.discord != nil {
		s.discord.Close()
	}
	_ = os.RemoveAll(s.folder)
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
