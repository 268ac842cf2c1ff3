package window

import (
	"io/fs"
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/internal/browser"
	"tiptoe/game/internal/userfiles"
	"tiptoe/game/ui"
	"tiptoe/game/window/catalog"
	"tiptoe/game/window/input"
	"tiptoe/game/window/menu"
	"tiptoe/game/window/notice"
	"tiptoe/game/window/settings"
	"tiptoe/game/window/sound"
)

// scene is what lies under the menus.
type scene interface {
	// update gets no input while a menu covers the scene.
	update(covered bool)
	draw(screen *ebiten.Image, covered bool)
	// close returns what the user must be told of the scene's end, if anything.
	close() (message string, err error)
}

// app implements ebiten.Game. It holds the parts that scenes share, and switches between scenes.
type app struct {
	display
	options Options
	input   input.Devices
	sound   sound.Player
	notices notice.Board
	menus   menu.Stack
	prefs   menu.Preferences

	// begin opens the first scene. It is nil from the first update on.
	begin   func()
	scene   scene    // Nil until there is a first.
	loading *loading // If set, it stands in for the scene and the menus.
	drops   catalog.Drops
	// stop receives Ctrl-C and the like, which close the window in good order.
	stop chan os.Signal
	quit bool
	// clickGuard counts down the updates after a menu in which a click may be the second of a double click on it.
	clickGuard int
}

func newApp(options Options) *app {
	a := &app{options: options, stop: make(chan os.Signal, 1)}
	a.prefs = menu.Preferences{File: settings.Open(userfiles.Settings(), a.notices.Warn), Menus: &a.menus, Sound: &a.sound, Notices: &a.notices}
	if options.Skill != nil {
		a.prefs.Assume(*options.Skill)
	}
	a.options.Skill = &a.prefs.Skill // A level starts at the skill that is chosen by then.
	a.input.Bindings, a.input.Buttons, a.menus.Input = input.LoadBindings(a.prefs.Keys), input.LoadButtons(a.prefs.Buttons), &a.input
	if browser.HasTouchScreen() {
		a.input.Using = input.Touch
	}
	return a
}

// start waits for the first update, so that a run without a display touches neither the sound device nor a recording.
func (a *app) start() {
	a.sound.SetMusicVolume(a.prefs.Music)
	if a.sound.SetVolume(a.prefs.Volume); !a.options.Mute {
		a.sound.Open()
	}
	a.begin()
	a.begin = nil
}

func (a *app) Update() error {
	if len(a.stop) > 0 {
		return ebiten.Termination
	}
	a.input.Update()
	if a.rescale(&a.prefs); a.begin != nil {
		a.start()
	}
	a.notices.Update()
	if a.input.KeyPressed(input.FullscreenKey) {
		a.prefs.SetFullscreen(!ebiten.IsFullscreen())
	}
	const doubleClick = 24 // In updates.
	if a.clickGuard = max(a.clickGuard-1, 0); a.menus.IsOpen() {
		a.clickGuard = doubleClick
	}
	if a.loading != nil {
		a.awaitLevel()
		return nil
	}
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		a.openDropped(dropped)
	}
	covered := a.menus.IsOpen()
	if covered {
		a.menus.Update(a.theme)
	}
	if a.scene.update(covered); a.quit {
		return ebiten.Termination
	}
	return nil
}

func (a *app) Draw(screen *ebiten.Image) {
	if a.begin != nil {
		return
	}
	if a.rescale(&a.prefs); a.loading != nil {
		menu.DrawLoading(screen, a.theme, a.loading.title, a.loading.updates)
		return
	}
	covered := a.menus.IsOpen()
	if a.scene.draw(screen, covered); covered {
		a.menus.Draw(screen, a.theme)
	}
	a.notices.Draw(screen, a.theme, covered)
}

// setScene closes the scene and all menus, and then opens the next, which may record to the same file.
func (a *app) setScene(open func() scene) {
	message, err := a.closeScene()
	a.menus.Clear()
	a.notices.Status = notice.Notice{}
	a.scene = open()
	// These come last, so that the new level's warnings cannot crowd them out.
	a.notices.Warn(message)
	a.notices.Error(err)
}

func (a *app) closeScene() (message string, err error) {
	if a.scene == nil {
		return "", nil
	}
	return a.scene.close()
}

func (a *app) play(s *session) { a.setScene(func() scene { return newPlay(a, s) }) }

func (a *app) showTitle() {
	a.setScene(func() scene { return newBackdrop(a) })
	a.menus.ShowTitle(&a.prefs, a.pushLevels, a.pushContracts, func() { a.quit = true })
}

func (a *app) showLevels() {
	a.showTitle()
	a.pushLevels()
}

func (a *app) pushContracts() { a.menus.ShowContracts(&a.prefs, 1, a.open) }

func (a *app) pushLevels() { a.menus.ShowLevels(&a.prefs, a.options.Extensions.ThingTypes(), a.open) }

// open loads a level in the background, and then plays it. The scene stands still meanwhile, and goes on if the level does not load.
func (a *app) open(from catalog.Source, title string) {
	a.loading = &loading{from: from, title: title}
}

// openDropped opens the level among dropped files, or asks which if there are several.
func (a *app) openDropped(files fs.FS) {
	switch found, err := a.drops.Add(files); {
	case err != nil:
		a.notices.Error(err)
	case len(found) == 1:
		a.open(found[0].Source, found[0].Title)
	default:
		a.menus.ShowDropped(&a.prefs, a.options.Extensions.ThingTypes(), a.open, found)
	}
}

func (a *app) awaitLevel() {
	l := a.loading
	if !l.update(a.options) {
		return
	}
	a.drops.Opened(l.from)
	if a.loading = nil; l.err != nil {
		a.showError(notLoaded, l.from.Shorten(l.err.Error()))
	} else {
		l.session.briefFirst = menu.HasBriefing(l.session.match().Origin()) && (a.scene != nil || !a.options.Debug)
		a.play(l.session)
	}
}

const notLoaded = "This level did not load"

// showError shows an error over the scene, or over the title if there is none yet.
func (a *app) showError(title, reason string) {
	if a.scene == nil {
		a.showTitle()
	}
	a.menus.ShowError(title, ui.Capitalize(reason))
}
