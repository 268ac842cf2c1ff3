package window

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/ui"
	"tiptoe/game/window/settings"
)

func (a *app) settingsMenu() *menu {
	file := a.settings
	return &menu{build: func(t *ui.Theme) *ui.Screen {
		volume := t.Slider(ui.Slider{
			Label: "Volume", Width: 240, Step: 0.1,
			Get: func() float32 { return file.Volume },
			Set: func(volume float32) {
				file.Volume = volume
				a.mixer.SetVolume(volume)
			},
			Done: a.saveSettings,
		})
		sneaking := t.Choice("Sneak key", []string{"Hold", "Toggle"},
			func() int { return slices.Index([]bool{false, true}, file.SneakToggles) },
			func(chosen int) {
				file.SneakToggles = chosen == 1
				a.saveSettings()
			})
		return dialog(t, 520, "Settings",
			t.Space(0, 4),
			volume,
			t.Toggle("Full screen", ebiten.IsFullscreen, a.setFullscreen),
			a.sizeChoice(t),
			sneaking,
			t.Space(0, 4),
			t.Row(a.backButton(t)),
		)
	}}
}

func (a *app) sizeChoice(t *ui.Theme) *ui.Control {
	const step = 10
	var sizes []string
	for percent := settings.MinUISize; percent <= settings.MaxUISize; percent += step {
		sizes = append(sizes, fmt.Sprintf("%d%%", percent))
	}
	return t.Choice("Interface size", sizes,
		func() int { return (a.settings.UISize - settings.MinUISize) / step },
		func(chosen int) {
			a.settings.UISize = settings.MinUISize + chosen*step
			a.saveSettings()
		})
}
