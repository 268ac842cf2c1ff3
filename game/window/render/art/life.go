package art

import (
	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
	"tiptoe/levels"
)

const (
	ticking ui.Color = 0x8d93a3ff
	soup    ui.Color = 0xd9853bff
)

// Bed draws a cot, with its pillow ahead.
func (p Pen) Bed() {
	p.shadow(-0.1, 0, 0.58, 0.36, 0.05, 0.15)
	p.solid(-0.1, 0, 0.59, 0.38, 0.05, oldWood)
	p.box(-0.1, 0, 0.53, 0.32, 0.06, ticking)
	p.box(0.28, 0, 0.13, 0.24, 0.08, linen)
}

// Stool draws a seat.
func (p Pen) Stool() {
	p.shadow(0, 0, 0.2, 0.2, 0.2, 0.15)
	p.ball(0, 0, 0.21, wood)
	p.ring(0, 0, 0.13, 0.025, oldWood)
}

// Workbench draws a small bench just ahead.
func (p Pen) Workbench() {
	p.shadow(0.55, 0, 0.17, 0.34, 0.03, 0.2)
	p.solid(0.55, 0, 0.18, 0.36, 0.03, wood)
	p.solid(0.55, 0.08, 0.08, 0.13, 0.02, steel)
}

// Sleeper draws somebody under a blanket, head first along the pen. A dog just lies down.
func (p Pen) Sleeper(look levels.Look) {
	if look.Figure == levels.DogFigure || look.Figure == levels.CameraFigure {
		p.Body(look)
		return
	}
	p.ball(0.25, 0, 0.135, skin)
	p.box(0.315, 0, 0.07, 0.12, 0.07, hair)
	p.solid(-0.2, 0, 0.34, 0.25, 0.12, outfitOf(look).coat)
	p.box(0.09, 0, 0.05, 0.24, 0.03, linen)
}

// Snores draws the letters that rise from a sleeper.
func (p Pen) Snores(time float32) {
	for i := 0; i < 2 && p.fine(); i++ {
		age := paint.Fract(time/3 + 0.5*float32(i))
		z, c := p.Moved(0.2+0.25*age, -0.15-0.5*age).Scaled(0.06+0.07*age), ui.Paper.Fade(2.5*min(age, 1-age))
		z.line(-1, -1, 1, -1, 0.5, c)
		z.line(1, -1, -1, 1, 0.5, c)
		z.line(-1, 1, 1, 1, 0.5, c)
	}
}

// utensils draws what a pastime puts in the right hand and before it.
func (p Pen) utensils(activity view.Activity, hand geom.Vec) {
	switch activity {
	case view.Eating:
		p.ball(0.58, -0.03, 0.17, linen)
		p.disc(0.58, -0.03, 0.115, soup)
		p.limb(hand.X, hand.Y, hand.X+0.15, hand.Y-0.1, 0.04, steel)
	case view.Working:
		p.limb(hand.X, hand.Y, hand.X+0.2, hand.Y-0.06, 0.045, oldWood)
		p.solid(hand.X+0.2, hand.Y-0.06, 0.045, 0.09, 0.02, steel)
	}
}

// Clock draws a dial that shows an hour and its fraction.
func (p Pen) Clock(c ui.Color, hour float32) {
	p.ring(0, 0, 0.44, 0.08, c)
	p.turned(30*hour-90).line(0, 0, 0.19, 0, 0.1, c)
	p.turned(360*paint.Fract(hour)-90).line(0, 0, 0.3, 0, 0.07, c)
}
