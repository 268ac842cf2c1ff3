package art

import (
	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
)

// Table draws a length of a table that runs along the pen. It joins the next
// on each side that is not an end. Look, from 0 to 1, picks what lies on it.
func (p Pen) Table(backEnd, frontEnd bool, look float32) {
	back, front := float32(-0.51), float32(0.51)
	if backEnd {
		back = -0.44
	}
	if frontEnd {
		front = 0.44
	}
	middle, half := (back+front)/2, (front-back)/2
	if !p.fine() {
		p.box(middle, 0, half, 0.38, 0, oldWood)
		return
	}
	p.shadow(middle, 0, half-0.05, 0.38, 0, 0.25)
	p.box(middle, 0, half, 0.41, 0, outline)
	for plank := range 3 {
		p.box(middle, 0.255*float32(plank-1), half, 0.12, 0, wood.Mix(oldWood, 0.3+0.15*float32(plank%2)))
	}
	for i, end := range [...]bool{backEnd, frontEnd} {
		if end {
			p.solid(0.4*float32(2*i-1), 0, 0.045, 0.38, 0.02, wood)
		}
	}
	p.Moved(0, 0.24*paint.Fract(look*53)-0.12).oddment(look)
}

// Sandbags draws low cover that runs along the pen. Look, from 0 to 1, varies it.
func (p Pen) Sandbags(look float32) {
	const sack ui.Color = 0xa79a76ff
	if !p.fine() {
		p.box(0, 0, 0.5, 0.4, 0.15, 0x877c60ff)
		return
	}
	p.shadow(0, 0, 0.5, 0.42, 0.15, 0.35)
	for i, y := range [...]float32{-0.25, 0.25, 0} {
		luck := paint.Fract(look * 7 * float32(i+1))
		bag, cloth := p.Moved(0.05*luck-0.025, y).turned(8*luck-4), sack.Mix(outline, 0.24+0.1*luck)
		if y == 0 {
			bag, cloth = bag.Scaled(0.92), sack
		}
		bag.solid(0, 0, 0.47, 0.175, 0.15, cloth)
		bag.line(-0.26, -0.05, 0.16, -0.05, 0.07, white&^0xff|0x20)
		bag.box(0.33, 0, 0.016, 0.16, 0, oldWood)
	}
}

// Crate draws low cover that stands by itself. Look, from 0 to 1, varies it.
func (p Pen) Crate(look float32) {
	timber := wood.Mix(0x8a7358ff, look)
	if !p.fine() {
		p.box(0, 0, 0.44, 0.44, 0.05, timber.Mix(oldWood, 0.4))
		return
	}
	p = p.turned(90*float32(int(look*4)) + 7*paint.Fract(look*31) - 3.5)
	p.shadow(0, 0, 0.44, 0.44, 0.02, 0.4)
	p.solid(0, 0, 0.43, 0.43, 0.03, timber)
	p.box(0, 0, 0.33, 0.33, 0, timber.Mix(outline, 0.5))
	for i := range 3 {
		p.box(0, float32(i-1)*0.215, 0.315, 0.095, 0, timber.Mix(oldWood, 0.55))
	}
	p.line(-0.31, -0.31, 0.31, 0.31, 0.11, timber)
}
