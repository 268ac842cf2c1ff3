package window

import (
	"fmt"
	"image"
	"math"
	"os"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"tiptoe/game/ui"
	"tiptoe/game/window/settings"
	"tiptoe/game/window/sound"
)

// The window size, in points, that has a scale of 1, and the room that the largest menu needs.
const (
	designWidth, designHeight = 1280, 720
	menuWidth, menuHeight     = 940, 560
)

// scene is what lies under the menus.
type scene interface {
	// update gets no input while a menu covers the scene.
	update(covered bool)
	draw(screen *ebiten.Image, covered bool)
	// close returns what the user must be told of the scene's end, if anything.
	close() (said string, err error)
}

// app implements ebiten.Game.
type app struct {
	options  Options
	settings *settings.File
	input    *input
	mixer    *sound.Mixer
	fonts    ui.Fonts
	theme    *ui.Theme
	notices  notices

	// size is the window's, in the display's own pixels; density is how many make one of the system's.
	size    image.Point
	density float32

	first *loaded // The match that the command line named.
	scene scene   // Nil until the first update.
	menus []*menu
	// loading, if set, stands in for the scene and the menus.
	loading *loading
	// interrupted hears Ctrl-C and the like, which close the window in good order.
	interrupted chan os.Signal
	quit        bool
}

func newApp(options Options, first *loaded) *app {
	a := &app{options: options, first: first, mixer: &sound.Mixer{}, interrupted: make(chan os.Signal, 1)}
	a.settings = settings.Open(settings.UserStorage(), a.notices.warn)
	a.input = newInput(bindingsFrom(a.settings.Keys))
	return a
}

// start waits for the first update, so that a run without a display touches neither the sound device nor a recording.
func (a *app) start() {
	if !a.options.Mute {
		a.mixer = sound.Open()
	}
	a.mixer.SetVolume(a.settings.Volume)
	if a.first == nil {
		a.showTitle()
		return
	}
	a.play(a.first)
	a.first = nil
}

func (a *app) Update() error {
	if len(a.interrupted) > 0 {
		return ebiten.Termination
	}
	a.rescale()
	if a.scene == nil {
		a.start()
	}
	a.input.update()
	a.notices.update()
	a.watchFullscreen()
	if a.loading != nil {
		a.loading.update(a)
		return nil
	}
	a.acceptDrop()
	covered := a.top() != nil
	if covered {
		a.top().update(a)
	}
	a.scene.update(covered)
	if a.quit {
		return ebiten.Termination
	}
	return nil
}

func (a *app) Draw(screen *ebiten.Image) {
	if a.scene == nil {
		return
	}
	a.rescale()
	if a.loading != nil {
		a.loading.draw(screen, a.theme)
		return
	}
	top := a.top()
	a.scene.draw(screen, top != nil)
	if top != nil {
		top.draw(a, screen)
	}
	a.notices.draw(screen, a.theme, top != nil)
}

// LayoutF asks for one pixel for each of the display's own, so that nothing is stretched.
func (a *app) LayoutF(width, height float64) (float64, float64) {
	density := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		density = monitor.DeviceScaleFactor()
	}
	width, height = max(1, width*density), max(1, height*density)
	a.size, a.density = image.Pt(int(math.Ceil(width)), int(math.Ceil(height))), float32(density)
	return width, height
}

// Layout is never called, since there is LayoutF.
func (a *app) Layout(width, height int) (int, int) { return width, height }

func (a *app) rescale() {
	if scale := uiScale(a.size, a.density, a.settings.UISize); a.theme == nil || a.theme.Scale != scale {
		a.theme = ui.NewTheme(&a.fonts, scale)
		a.theme.OnPress = func() { a.mixer.Click() }
	}
}

// uiScale grows with the window, stays readable in a small one, and always lets the menus fit.
func uiScale(window image.Point, density float32, percent int) float32 {
	width, height := float32(window.X), float32(window.Y)
	wanted := max(min(width/designWidth, height/designHeight), 0.9*density) * float32(percent) / 100
	// In steps, so that dragging the window's edge seldom rebuilds the menus.
	const steps = 20
	return max(0.5, float32(int(min(wanted, width/menuWidth, height/menuHeight)*steps+0.01))/steps)
}

// setScene closes the scene and all menus, and then opens the next, which may record to the same file.
func (a *app) setScene(open func() scene) {
	var said string
	var err error
	if a.scene != nil {
		said, err = a.scene.close()
	}
	a.menus, a.notices.standing = nil, notice{}
	a.scene = open()
	// These come last, so that the new level's warnings cannot crowd them out.
	a.notices.warn(said)
	a.notices.report(err)
}

func (a *app) saveSettings() { a.notices.report(a.settings.Save()) }

func (a *app) watchFullscreen() {
	if inpututil.IsKeyJustPressed(fullscreenKey) {
		a.setFullscreen(!ebiten.IsFullscreen())
	}
}

func (a *app) setFullscreen(on bool) {
	ebiten.SetFullscreen(on)
	a.settings.Fullscreen = on
	a.saveSettings()
}

func (a *app) close() error {
	a.mixer.Close()
	if a.scene == nil {
		return nil
	}
	said, err := a.scene.close()
	if said != "" {
		fmt.Fprintln(os.Stderr, said)
	}
	return err
}
