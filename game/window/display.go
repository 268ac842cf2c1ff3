package window

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/ui"
	"tiptoe/game/window/menu"
)

// The window size, in points, that has a scale of 1, and the least room that the menus reflow to.
const (
	designWidth, designHeight = 1280, 720
	leastWidth, leastHeight   = 330, 250
)

// display tracks the window's size, and keeps a theme of the right scale for it.
type display struct {
	// size is in the monitor's own pixels; density is how many make one of the system's.
	size    image.Point
	density float32
	fonts   ui.Fonts
	theme   *ui.Theme
}

// LayoutF asks for one pixel for each of the monitor's own, so that nothing is stretched.
func (d *display) LayoutF(width, height float64) (float64, float64) {
	density := ui.Density()
	width, height = max(1, width*density), max(1, height*density)
	d.size, d.density = image.Pt(int(math.Ceil(width)), int(math.Ceil(height))), float32(density)
	return width, height
}

// Layout is never called, since there is LayoutF.
func (d *display) Layout(width, height int) (int, int) { return width, height }

func (d *display) rescale(prefs *menu.Preferences) {
	scale := uiScale(d.size, d.density, prefs.UISize)
	if room := ui.Room(d.size, scale); d.theme == nil || d.theme.Scale != scale || d.theme.Room != room {
		d.theme = ui.NewThemeIn(&d.fonts, scale, room)
		d.theme.OnPress = prefs.Sound.Click
	}
}

// uiScale grows with the window, and stays readable in a small one.
func uiScale(window image.Point, density float32, percent int) float32 {
	width, height := float32(window.X), float32(window.Y)
	wanted := max(min(width/designWidth, height/designHeight), 0.9*density) * float32(percent) / 100
	// In steps, so that dragging the window's edge seldom rebuilds the menus.
	const steps = 20
	return max(0.5, float32(int(min(wanted, width/leastWidth, height/leastHeight)*steps+0.01))/steps)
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
