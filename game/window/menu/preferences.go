package menu

import (
	"fmt"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/internal/browser"
	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/notice"
	"tiptoe/game/window/settings"
	"tiptoe/game/window/sound"
)

const settingsWidth = 472

// Preferences lets the player change the settings, and applies and saves each change.
type Preferences struct {
	*settings.File
	Menus   *Stack
	Sound   *sound.Player
	Notices *notice.Board
}

// Store saves the settings, and shows a failure to do so.
func (p *Preferences) Store() { p.Notices.Error(p.Save()) }

// SetFullscreen enters or leaves full screen.
func (p *Preferences) SetFullscreen(on bool) {
	if !browser.AllowsFullscreen() {
		return
	}
	ebiten.SetFullscreen(on)
	p.Fullscreen = on
	p.Store()
}

func (p *Preferences) volumeSlider(t *ui.Theme, label string, setting *float32, apply func(float32)) ui.Widget {
	return t.Slider(ui.Slider{
		Label: label, Width: min(240, t.Fit(settingsWidth)-120), Step: 0.1,
		Get: func() float32 { return *setting },
		Set: func(volume float32) {
			*setting = volume
			apply(volume)
		},
		Done: p.Store,
	})
}

// ShowSettings opens the settings screen.
func (p *Preferences) ShowSettings() {
	p.Menus.Push(&Menu{Build: func(t *ui.Theme) *ui.Screen {
		sneaking := t.Choice("Sneak key", []string{"Hold", "Toggle"},
			func() int { return slices.Index([]bool{false, true}, p.SneakToggles) },
			func(chosen int) {
				p.SneakToggles = chosen == 1
				p.Store()
			})
		return Dialog(t, settingsWidth, "Settings", t.Row(p.Menus.backButton(t)),
			p.volumeSlider(t, "Volume", &p.Volume, p.Sound.SetVolume),
			p.volumeSlider(t, "Music", &p.Music, p.Sound.SetMusicVolume),
			t.Toggle("Full screen", ebiten.IsFullscreen, p.SetFullscreen).EnabledWhen(browser.AllowsFullscreen),
			p.sizeChoice(t),
			sneaking,
			t.Toggle("Show your best run as a ghost", func() bool { return !p.HideGhost }, func(shown bool) {
				p.HideGhost = !shown
				p.Store()
			}),
		)
	}})
}

// skillButton steps through the skills, and says what each means. It takes no arrow keys, so it can stand in a row.
func (p *Preferences) skillButton(t *ui.Theme) *ui.Control {
	meanings := map[view.Skill]string{view.Easy: "slow eyes, 5 hits", view.Normal: "3 hits", view.Hard: "quick eyes, 2 hits"}
	return t.Control(250, 42, func(dst *ebiten.Image, area image.Rectangle) {
		area = area.Inset(t.Px(14))
		t.Strong.DrawIn(dst, skillLabel(p.Skill), area)
		t.Small.Right().DrawIn(dst, meanings[p.Skill], area)
	}, func() {
		p.Skill = view.Skills[(slices.Index(view.Skills[:], p.Skill)+1)%len(view.Skills)]
		p.Store()
	})
}

func (p *Preferences) sizeChoice(t *ui.Theme) *ui.Control {
	const step = 10
	var sizes []string
	for percent := settings.MinUISize; percent <= settings.MaxUISize; percent += step {
		sizes = append(sizes, fmt.Sprintf("%d%%", percent))
	}
	return t.Choice("Interface size", sizes,
		func() int { return (p.UISize - settings.MinUISize) / step },
		func(chosen int) {
			p.UISize = settings.MinUISize + chosen*step
			p.Store()
		})
}
