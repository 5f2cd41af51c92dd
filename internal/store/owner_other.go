//go:build !unix

package store

// handOver has nothing to do where a new file takes its permissions from its folder.
func handOver(_, _ string) {}
