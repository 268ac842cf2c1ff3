package render

import "tiptoe/game/sim/view"

// gear adds what a guard on its feet carries.
func (f *frame) gear(g *view.Guard) {
	if g.Lamp {
		f.figure(g.Place, g.Facing).HandLamp(f.time)
	}
}
