//go:build !js

// Package signals lists the signals that end a run in good order.
package signals

import (
	"os"
	"os/signal"
	"syscall"
)

// Stopping returns Ctrl-C, SIGTERM and, unless the program runs under nohup, SIGHUP.
func Stopping() []os.Signal {
	if signal.Ignored(syscall.SIGHUP) {
		return []os.Signal{os.Interrupt, syscall.SIGTERM}
	}
	return []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}
}
