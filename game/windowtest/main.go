//go:build !js

// Package windowtest drives the real game binary from tests: it presses keys,
// clicks, advances ticks and takes screenshots. The game runs as a guest of
// Ebitengine's exp/vmhost, so it moves only when told to.
//
// Call [Main] from TestMain and [Start] in each test. Tests must not be parallel.
// With TIPTOE_SHOTS set to a folder, [Game.Keep] saves its pictures there.
package windowtest

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// binaryVariable passes the built game from [Main] to [Start]. It is unset when there is no display.
const binaryVariable = "TIPTOE_TEST_BINARY"

// Main builds the game, runs the tests and returns their exit status. Without
// a display it runs them again under xvfb-run. Without that too, [Start] skips
// its test, or fails it if CI is set.
func Main(m *testing.M) int {
	status, err := run(m)
	if err != nil {
		fmt.Fprintln(os.Stderr, "windowtest:", err)
		return 1
	}
	return status
}

func run(m *testing.M) (int, error) {
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" && os.Getenv("DISPLAY") == "" {
		if xvfb, err := exec.LookPath("xvfb-run"); err == nil {
			return runUnder(xvfb)
		}
		return m.Run(), nil
	}
	dir, err := os.MkdirTemp("", "tiptoe")
	if err != nil {
		return 0, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	binary := filepath.Join(dir, "tiptoe.exe")
	build := exec.Command("go", "build", "-tags=ebitenginevmguest", "-buildvcs=false", "-ldflags=-w", "-o", binary, "tiptoe")
	if out, err := build.CombinedOutput(); err != nil {
		return 0, fmt.Errorf("building the game: %w\n%s", err, out)
	}
	if err := os.Setenv(binaryVariable, binary); err != nil {
		return 0, err
	}
	h := &host{tests: m}
	ebiten.SetWindowVisible(false)
	err = ebiten.RunGameWithOptions(h, &ebiten.RunGameOptions{InitUnfocused: true})
	return h.status, err
}

func runUnder(xvfb string) (int, error) {
	again := exec.Command(xvfb, append([]string{"--auto-servernum"}, os.Args...)...)
	again.Stdout, again.Stderr = os.Stdout, os.Stderr
	err := again.Run()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode(), nil
	}
	return 0, err
}

// host runs all the tests within its first update, where images can be read.
type host struct {
	tests  *testing.M
	status int
}

func (h *host) Update() error {
	h.status = h.tests.Run()
	return ebiten.Termination
}

func (*host) Draw(*ebiten.Image) {}

func (*host) Layout(width, height int) (int, int) { return width, height }
