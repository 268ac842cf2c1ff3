package art

import (
	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
)

// HandLamp draws the lantern in the left hand of a figure that was drawn with the same pen.
func (p Pen) HandLamp(time float32) {
	p.Moved(0.26, -0.4+0.02*paint.Wave(time)).Scaled(0.7).Lamp(true, time)
}

// Bolt draws an iron bar across a shut door in a wall that runs along the pen.
func (p Pen) Bolt() {
	p = p.unlit()
	p.solid(0, 0, 0.56, 0.055, 0.02, steel)
	for _, x := range [...]float32{-0.36, 0.36} {
		p.solid(x, 0, 0.06, 0.2, 0.02, ui.Danger)
	}
	p.upright().Scaled(0.5).padlock(steel)
}
