//go:build !js

package windowtest

import (
	"bytes"
	"errors"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"tiptoe/game/internal/e2e/windowtest/display"
)

// patience bounds every wait. It is long because it matters only when something hangs.
const patience = 90 * time.Second

// Game is a running copy of the game. Its methods fail the test when something goes wrong.
type Game struct {
	Home
	session *vmhost.GuestSession
	process *exec.Cmd
	output  bytes.Buffer
	exited  chan error
	screen  *ebiten.Image
	fingers int // How many are down.
	// drawn says that there has been no update since the last frame.
	drawn bool
}

// Start runs the game, muted, in a new home. See [Home.Start].
func Start(t *testing.T, args ...string) *Game {
	t.Helper()
	return NewHome(t).Start(args...)
}

// Start runs the game, muted and at 1280x720, with the given arguments. It has
// had no update yet, and it is closed at the end of the test.
func (h Home) Start(args ...string) *Game {
	h.t.Helper()
	display.Need(h.t)
	binary := builtGame(h.t)
	// A socket's path must be short, so it lies beside the binary and not in the home.
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Net: "unix", Name: filepath.Join(filepath.Dir(binary), "socket")})
	h.must(err)
	defer func() { _ = listener.Close() }()
	endpoint, err := vmhost.EndpointURLFromAddr(listener.Addr())
	h.must(err)

	g := &Game{Home: h, process: exec.Command(binary, append([]string{"-mute"}, args...)...)}
	g.process.Dir, g.process.Stdout, g.process.Stderr = h.Dir, &g.output, &g.output
	g.process.Env = append(os.Environ(), "EBITENGINE_VM_ENDPOINT="+endpoint,
		"HOME="+h.Dir, "XDG_CONFIG_HOME="+h.Path("config"), "AppData="+h.Path("config"))
	h.must(g.process.Start())
	g.exited = make(chan error, 1)
	go func() {
		err := g.process.Wait()
		_ = listener.Close() // Ends the wait for a game that never connects.
		g.exited <- err
	}()
	h.t.Cleanup(g.Close)
	h.must(listener.SetDeadline(time.Now().Add(patience)))
	connection, err := listener.Accept()
	h.must(err)
	g.session, err = vmhost.NewGuestSession(connection, &vmhost.NewGuestSessionOptions{IdleTimeout: patience})
	h.must(err)
	g.Resize(1280, 720)
	return g
}

// Close shuts the window and waits for the game to finish its files and exit cleanly.
func (g *Game) Close() {
	g.t.Helper()
	if g.exited == nil {
		return
	}
	if g.session != nil {
		_ = g.session.Close()
	}
	watchdog := time.AfterFunc(patience, func() { _ = g.process.Process.Kill() })
	defer watchdog.Stop()
	if err := <-g.exited; err != nil {
		g.t.Errorf("the game ended with %v:\n%s", err, &g.output)
	}
	g.exited = nil
}

// End sends the game a signal and waits for it to exit. It returns all that the game printed, and how it exited.
func (g *Game) End(signal os.Signal) (output string, err error) {
	g.t.Helper()
	g.must(g.process.Process.Signal(signal))
	// The game looks for signals when it updates.
	for deadline := time.Now().Add(patience); g.session.WaitTicks(); time.Sleep(time.Second / 10) {
		if g.session.AdvanceTicks(1); time.Now().After(deadline) {
			g.t.Fatalf("the game outlived the signal %v", signal)
		}
	}
	_ = g.session.Close()
	err, g.exited = <-g.exited, nil
	return g.output.String(), err
}

// Quit reports whether the game has ended by its own choice.
func (g *Game) Quit() bool { return errors.Is(g.session.Err(), ebiten.Termination) }

// Tick runs a number of updates and draws nothing. Sixty make a second of play.
func (g *Game) Tick(updates int) {
	g.t.Helper()
	g.drawn = false
	g.session.AdvanceTicks(updates)
	g.check(g.session.WaitTicks())
}

// Until runs an update at a time, at the game's own pace, until done returns
// true. Use it for what happens off the game's goroutine: loading and reloading.
func (g *Game) Until(what string, done func() bool) {
	g.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(time.Second / 60) {
		if time.Now().After(deadline) {
			g.Keep("timeout")
			g.t.Fatalf("gave up waiting until %s", what)
		}
		g.Tick(1)
	}
}

func (g *Game) check(ok bool) {
	g.t.Helper()
	if !ok && !g.Quit() {
		g.t.Fatalf("the game stopped: %v", g.session.Err())
	}
}
