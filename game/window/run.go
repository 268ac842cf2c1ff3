// Package window is the game on screen: its loop, screens, input and camera. [Run] is all of its API.
//
// The window shows one scene, which is a match being played or the one behind
// the title, under a stack of menus. The top menu, if there is one, gets the input.
package window

import (
	"errors"
	"fmt"
	"os/signal"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/internal/signals"
)

// Run opens the window and returns when it is closed. A level or a replay
// that does not load is reported before any window opens.
func Run(options Options) error {
	first, err := options.firstMatch()
	if err != nil {
		return err
	}
	a := newApp(options, first)
	signal.Notify(a.interrupted, signals.Stopping()...)
	defer signal.Stop(a.interrupted)
	ebiten.SetWindowTitle("Tiptoe")
	ebiten.SetWindowIcon(icons())
	ebiten.SetWindowSize(windowSize())
	ebiten.SetWindowSizeLimits(640, 400, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetScreenClearedEveryFrame(false) // Every scene fills it.
	// A browser goes full screen only in answer to a key or a click.
	ebiten.SetFullscreen(a.settings.Fullscreen && runtime.GOOS != "js")
	err = ebiten.RunGame(a)
	if err != nil && a.scene == nil {
		err = fmt.Errorf("there is no display to open a window on; -bench and -check run without one (%w)", err)
	}
	return errors.Join(err, a.close())
}

// windowSize returns the design size, or as much of it as the monitor has room for.
func windowSize() (width, height int) {
	share := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		if w, h := monitor.Size(); w > 0 && h > 0 {
			share = min(1, float64(w)/designWidth, float64(h)/designHeight)
		}
	}
	return int(share * designWidth), int(share * designHeight)
}
