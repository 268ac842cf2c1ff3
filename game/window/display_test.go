package window

import (
	"image"
	"testing"

	"tiptoe/game/window/settings"
)

func TestMenusFitAtEveryWindowSizeAndInterfaceSize(t *testing.T) {
	for _, window := range []image.Point{{640, 400}, {800, 500}, {1280, 720}, {1600, 900}, {900, 1600}, {3840, 2160}} {
		for _, density := range []float32{1, 1.25, 2} {
			scale := uiScale(window, density, settings.MaxUISize)
			if scale*menuWidth > float32(window.X)+1 || scale*menuHeight > float32(window.Y)+1 {
				t.Errorf("%v at density %v gets scale %v", window, density, scale)
			}
		}
	}
}
