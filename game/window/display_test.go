package window

import (
	"image"
	"testing"

	"tiptoe/game/ui"
	"tiptoe/game/window/settings"
)

func TestTextCanBeReadAndTheInterfaceSizeCountsInASmallWindow(t *testing.T) {
	for _, points := range []image.Point{{390, 844}, {844, 390}, {400, 300}, {500, 900}, {800, 450}, {1280, 720}, {3840, 2160}} {
		for _, density := range []int{1, 2, 3} {
			window := points.Mul(density)
			scale := func(percent int) float32 { return uiScale(window, float32(density), percent) }
			least, usual, most := scale(settings.MinUISize), scale(100), scale(settings.MaxUISize)
			if room := ui.Room(window, most); usual < 0.9*float32(density) || least >= usual || most <= usual || room.X < leastWidth || room.Y < leastHeight {
				t.Errorf("%v at density %d gets the scales %v, %v and %v, and at least %v points", points, density, least, usual, most, room)
			}
		}
	}
}
