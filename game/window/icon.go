package window

import (
	"image"

	"tiptoe/ai/geom"
	"tiptoe/game/ui"
)

// icons returns the window's icon in several sizes: the wordmark's o.
func icons() []image.Image {
	var pictures []image.Image
	for _, side := range []int{16, 32, 64} {
		picture, radius := image.NewNRGBA(image.Rect(0, 0, side, side)), float32(side)/2
		for y := range side {
			for x := range side {
				pixel := geom.C(x, y).Center()
				inside := func(centerX, size float32) float32 {
					return size*radius - pixel.Dist(geom.V(centerX*radius, radius)) + 0.5
				}
				picture.Set(x, y, ui.Paper.Mix(ui.Night, inside(1, 0.72)).Mix(ui.Player, inside(1.2, 0.36)).Fade(inside(1, 1)))
			}
		}
		pictures = append(pictures, picture)
	}
	return pictures
}
