// Package display runs a package's tests inside a hidden window, since pixels can be read only there.
//
// Call [Run] from TestMain, and [Need] first in each test that draws.
package display

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// Run runs the tests and returns their exit status. Without a display it starts
// the test binary again under xvfb-run, and without that it runs them with no window.
func Run(m *testing.M) int {
	status, err := run(m)
	if err != nil {
		fmt.Fprintln(os.Stderr, "cannot open a window for the tests:", err)
		return 1
	}
	return status
}

// Need skips a test that has no window, or fails it if CI is set.
func Need(t testing.TB) {
	t.Helper()
	const reason = "this test needs a display or xvfb-run"
	switch {
	case present():
	case os.Getenv("CI") != "":
		t.Fatal(reason)
	default:
		t.Skip(reason)
	}
}

func present() bool {
	return runtime.GOOS == "windows" || runtime.GOOS == "darwin" || os.Getenv("DISPLAY") != ""
}

func run(m *testing.M) (int, error) {
	if present() {
		h := &host{tests: m}
		ebiten.SetWindowVisible(false)
		err := ebiten.RunGameWithOptions(h, &ebiten.RunGameOptions{InitUnfocused: true})
		return h.status, err
	}
	if xvfb, err := exec.LookPath("xvfb-run"); err == nil {
		return runUnder(xvfb)
	}
	return m.Run(), nil
}

func runUnder(xvfb string) (int, error) {
	// By default the server resets when its last client leaves, and refuses the next one meanwhile.
	again := exec.Command(xvfb, append([]string{"--auto-servernum", "--server-args=-screen 0 1280x1024x24 -noreset"}, os.Args...)...)
	again.Stdout, again.Stderr = os.Stdout, os.Stderr
	err := again.Run()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode(), nil
	}
	return 0, err
}

// host runs all the tests within its first update.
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
