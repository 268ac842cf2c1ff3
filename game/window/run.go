// Package window is the game on screen. [Run] opens it.
//
// The window shows one scene under a stack of menus. A scene is a match being played, a recorded
// track or the title's backdrop. The top menu, if there is one, gets the input.
package window

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/term"

	"tiptoe/ai/fact"
	"tiptoe/game/internal/browser"
	"tiptoe/game/internal/signals"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/catalog"
	"tiptoe/game/window/menu"
	"tiptoe/levels"
)

// Options says what the window starts with.
type Options struct {
	// Level is a built-in level or a file. Without one the game starts on its title screen.
	Level string
	// Guards is how many guards that level gets, or -1 for its own.
	Guards int
	Seed   uint64
	// Skill, if set, stands in for the one in the settings.
	Skill *view.Skill
	// Debug opens the overlay, Poll gives every tree a pass every tick, and Mute leaves the sound device alone.
	Debug, Poll, Mute bool
	// Record is a file to save the latest run in, and Replay a file to play back.
	Record, Replay string
	// At, if set, is the tick at which the replay opens, paused and with the overlay open.
	At *fact.Tick
	// Inspect is the name or number of a guard of the replay to open the inspector on.
	Inspect string
	// CheckLevel, if set, may refuse a level before it is played.
	CheckLevel func(*levels.Level) error
	// Extensions are those of the program.
	Extensions sim.Extensions
	// Listen, if set, hears of every event.
	Listen func(sim.Event)
}

// Run opens the window and returns when it is closed. A level or a replay that does not
// load is reported before any window opens, unless nobody would see that.
func Run(options Options) error {
	a := newApp(options)
	if browser.Present {
		a.begin = a.followLink
		return a.run()
	}
	switch first, err := a.options.firstSession(); {
	case err != nil && hasConsole():
		return err
	case err != nil:
		a.begin = func() { a.showError(notLoaded, err.Error()) }
	case first != nil:
		a.begin = func() { a.play(first) }
	default:
		a.begin = a.showTitle
	}
	return a.run()
}

// ShowUnseen opens the title screen with an error, if nobody would see it on standard error.
func ShowUnseen(mistake error, extensions sim.Extensions) error {
	if hasConsole() {
		return nil
	}
	a := newApp(Options{Guards: levels.OwnGuards, Seed: 1, Extensions: extensions})
	a.begin = func() { a.showError("Tiptoe cannot do that", mistake.Error()) }
	return a.run()
}

// hasConsole is false in a browser, and in a program that Windows started from its icon, whose console Ebitengine closes.
func hasConsole() bool {
	if runtime.GOOS != "windows" {
		return !browser.Present
	}
	info, err := os.Stderr.Stat()
	return err == nil && (info.Mode()&os.ModeCharDevice == 0 || term.IsTerminal(int(os.Stderr.Fd())))
}

// followLink opens what the page's address names or holds. It loads behind the loading screen, since a page has only one thread.
func (a *app) followLink() {
	switch from, err := catalog.Linked(browser.Fragment()); {
	case err != nil:
		a.showError(notLoaded, err.Error())
	case from.Name != "":
		a.open(from, "A shared level")
	case a.options.Level != "":
		a.open(catalog.Source{Name: a.options.Level}, ui.Capitalize(a.options.Level))
	default:
		a.showTitle()
	}
}

func (a *app) run() error {
	signal.Notify(a.stop, signals.Stopping()...)
	defer signal.Stop(a.stop)
	ebiten.SetWindowTitle("Tiptoe")
	ebiten.SetWindowIcon(menu.Icons())
	ebiten.SetWindowSize(windowSize())
	ebiten.SetWindowSizeLimits(leastWidth, leastHeight, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetScreenClearedEveryFrame(false) // Every scene fills it.
	// A browser goes full screen only in answer to a key or a click.
	ebiten.SetFullscreen(a.prefs.Fullscreen && !browser.Present)
	err := ebiten.RunGame(a)
	a.sound.SetVolume(0) // Saving may take a moment.
	if a.begin != nil && err != nil {
		return fmt.Errorf("there is no display to open a window on; -bench and -check run without one (%w)", err)
	}
	message, closeErr := a.closeScene()
	if message != "" {
		fmt.Fprintln(os.Stderr, message)
	}
	return errors.Join(err, closeErr)
}
