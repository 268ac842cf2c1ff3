package art

import (
	"cmp"

	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
)

var (
	bindings = []ui.Color{0xb04848ff, 0x4a7ab0ff, 0x4f9468ff, 0xd2a650ff, 0x8a5c9cff, 0xd8ccb0ff, 0x8a4a34ff}
	produce  = []ui.Color{0xd9503cff, 0xf09a3cff, 0x8cbc50ff, 0xe8d070ff, 0x9458a8ff, 0xe8dcc0ff, 0x58a8b8ff}
)

// carcass draws an open cupboard that fills its tiles, as whatever blocks sight must.
func (p Pen) carcass(f Furnishing) (fine bool) {
	fine = p.block(f.Depth-0.02, f.Width-0.02, 0.02, 0.8, darker(f.timber(), 0.15))
	p.box(0, 0, f.Depth-0.1, f.Width-0.09, 0, darker(f.timber(), 0.72))
	return fine
}

func (p Pen) bookshelf(f Furnishing) {
	step := float32(0.5)
	if p.carcass(f) {
		step = 0.15
	}
	for row, x := range spaced(f.Depth-0.07, 0.43) {
		for i, y := range spaced(f.Width-0.11, step) {
			if luck := f.roll(row*40 + i); luck > 0.07 {
				tall := 0.115 + 0.05*paint.Fract(luck*13)
				p.box(x+0.16-tall, y, tall, 0.42*step, 0.012, pick(bindings, paint.Fract(luck*29)))
			}
		}
		p.box(x+0.195, 0, 0.035, f.Width-0.06, 0, f.timber())
	}
}

func (p Pen) shelves(f Furnishing) {
	p.carcass(f)
	for row, x := range spaced(f.Depth-0.07, 0.43) {
		for i, y := range spaced(f.Width-0.11, 0.3) {
			luck := f.roll(row*40 + i)
			p.box(x+0.02, y, 0.125, 0.115, 0.02+0.2*paint.Fract(luck*7), darker(pick(produce, luck), 0.2))
			p.box(x-0.02, y, 0.035, 0.06, 0.03, linen.Fade(0.5))
		}
		p.box(x+0.195, 0, 0.035, f.Width-0.06, 0, f.timber())
	}
}

func (p Pen) cabinet(f Furnishing) {
	if !p.block(0.47, 0.47, 0.02, 0.8, darker(f.timber(), 0.3)) {
		return
	}
	for _, x := range spaced(0.42, 0.28) {
		p.box(x, 0, 0.115, 0.4, 0.02, f.timber())
		p.box(x, 0, 0.025, 0.1, 0.02, f.Trim)
	}
}

func (p Pen) table(f Furnishing) {
	round := float32(0.06)
	if f.Depth == f.Width {
		round = f.Depth
	}
	if !p.block(f.Depth-0.07, f.Width-0.07, round, 0.3, f.timber()) {
		return
	}
	p.frame(0, 0, f.Depth-0.16, f.Width-0.16, round, 0.025, darker(f.timber(), 0.25))
	for i, y := range spaced(f.Width-0.1, 0.9) {
		p.Moved(0.2*f.roll(i)-0.1, y).oddment(f.roll(i + 20))
	}
}

// oddment draws what may lie on a table: papers, a book, a dish, or nothing.
func (p Pen) oddment(luck float32) {
	switch p = p.turned(luck * 900); {
	case luck < 0.3:
		p.box(0, 0, 0.15, 0.11, 0.01, 0xeadfc4ff)
		p.line(-0.09, -0.04, 0.09, -0.04, 0.02, oldWood)
		p.line(-0.09, 0.03, 0.04, 0.03, 0.02, oldWood)
	case luck < 0.55:
		p.ball(0, 0, 0.12, steel)
		p.ring(0, 0, 0.07, 0.02, gunGrey)
	case luck < 0.7:
		p.solid(0, 0, 0.13, 0.09, 0.01, pick(bindings, paint.Fract(luck*41)))
	}
}

func (p Pen) banquet(f Furnishing) {
	if !p.block(f.Depth-0.05, f.Width-0.05, 0.1, 0.3, darker(linen, 0.08)) {
		return
	}
	p.box(0, 0, 0.15, f.Width-0.05, 0, f.cloth())
	for i, y := range spaced(f.Width-0.08, 0.62) {
		for _, side := range sides {
			p.disc(side*(f.Depth-0.2), y, 0.11, steel)
			p.disc(side*(f.Depth-0.2), y, 0.085, white)
		}
		if i%3 == 1 {
			p.Moved(0, y).flame(f.Time + f.roll(i))
		} else {
			p.ball(0, y, 0.13, f.Trim)
			p.disc(0, y, 0.095, pick(produce, f.roll(i)))
		}
	}
}

func (p Pen) flame(time float32) {
	p.disc(0, 0, 0.07, linen)
	p.glow(0.3+0.03*paint.Wave(time*2.3), 0xffb060a0)
	p.unlit().disc(0, 0, 0.04, 0xfff0b0ff)
}

func (p Pen) desk(f Furnishing) {
	if p.block(f.Depth-0.08, f.Width-0.05, 0.04, 0.3, darker(f.timber(), 0.15)) {
		p.box(0.04, 0, f.Depth-0.22, f.Width*0.55, 0.03, darker(f.Cloth, 0.2))
		p.Moved(0.05, 0).oddment(0.29 * f.Luck)
		p.ball(-0.18, f.Width-0.2, 0.06, gunGrey)
		p.line(-0.18, f.Width-0.2, 0.03, f.Width-0.13, 0.04, linen)
	}
}

func (p Pen) counter(f Furnishing) {
	if !p.block(f.Depth-0.08, f.Width-0.02, 0.03, 0.35, darker(f.timber(), 0.3)) {
		return
	}
	p.box(-0.03, 0, f.Depth-0.17, f.Width-0.07, 0.02, f.timber())
	p.box(f.Depth-0.13, 0, 0.02, f.Width-0.06, 0.02, f.Trim)
	for i, y := range spaced(f.Width-0.1, 0.7) {
		p.Moved(-0.05, y).Scaled(0.85).oddment(f.roll(i))
	}
}

// bedstead has its pillows at the back, against the wall.
func (p Pen) bedstead(f Furnishing) {
	p.block(f.Depth-0.04, f.Width-0.08, 0.05, 0.2, darker(f.Wood, 0.3))
	p.box(0.02, 0, f.Depth-0.13, f.Width-0.13, 0.06, darker(linen, 0.18))
	for _, y := range spaced(f.Width-0.13, 0.8) {
		p.box(0.32-f.Depth, y, 0.12, 0.27, 0.09, linen)
	}
	p.box(0.22, 0, f.Depth-0.3, f.Width-0.11, 0.05, f.cloth())
	p.box(0.58-f.Depth, 0, 0.07, f.Width-0.11, 0.02, lighter(f.cloth(), 0.35))
}

func (p Pen) sofa(f Furnishing) {
	if !p.block(f.Depth-0.08, f.Width-0.05, 0.16, 0.3, darker(f.cloth(), 0.3)) {
		return
	}
	for i, y := range spaced(f.Width-0.22, 0.7) {
		p.box(0.1, y, f.Depth-0.21, (f.Width-0.22)/float32(max(int((f.Width-0.22)/0.35+0.5), 1))-0.02, 0.08, lighter(f.cloth(), 0.04+0.06*float32(i%2)))
	}
	p.box(0.14-f.Depth, 0, 0.02, f.Width-0.2, 0.02, f.Trim)
}

func (p Pen) pew(f Furnishing) {
	for _, x := range spaced(f.Depth, 1) {
		seat := p.Moved(x, 0)
		seat.block(0.33, f.Width-0.05, 0.03, 0.25, f.timber())
		seat.box(-0.24, 0, 0.09, f.Width-0.05, 0.02, darker(f.timber(), 0.38))
		seat.box(0.08, 0, 0.012, f.Width-0.1, 0, darker(f.timber(), 0.25))
		for _, side := range sides {
			seat.solid(0, side*(f.Width-0.09), 0.36, 0.05, 0.04, darker(f.timber(), 0.2))
		}
	}
}

func (p Pen) piano(f Furnishing) {
	lacquer, x, y := cmp.Or(f.Own, 0x2c2c3cff), f.Depth-0.06, f.Width-0.08
	p.Moved(0, -0.35*y).block(x, 0.65*y, 0.6*y, 0.4, lacquer)
	p.solid(0.42*x, 0, 0.58*x, y, 0.12, lacquer)
	p.box(0, -0.35*y, x, 0.65*y, 0.6*y, lacquer)
	p.line(-0.6*x, -0.6*y, 0.3*x, 0.35*y, 0.07, lighter(lacquer, 0.16))
	p.box(x-0.14, 0, 0.11, y-0.08, 0.01, linen)
	for i, key := range spaced(y-0.1, 0.11) {
		if p.fine() && i%7 != 2 && i%7 != 6 {
			p.box(x-0.18, key, 0.07, 0.028, 0, outline)
		}
	}
}

func (p Pen) stove(f Furnishing) {
	if !p.block(f.Depth-0.06, f.Width-0.04, 0.06, 0.4, cmp.Or(f.Own, 0x485064ff)) {
		return
	}
	for i, y := range spaced(f.Width-0.08, 0.62) {
		hob := p.Moved(-0.04, y)
		hob.glow(0.5, 0xff702870)
		hob.unlit().ring(0, 0, 0.23, 0.04, 0xff8a3cff)
		hob.ball(0, 0, 0.18, 0xc07a4cff)
		hob.disc(0, 0, 0.13, pick(produce, f.roll(i)))
	}
}

func (p Pen) chair(f Furnishing) {
	p.block(0.2, 0.21, 0.07, 0.15, f.Wood)
	p.box(0.02, 0, 0.15, 0.16, 0.06, f.cloth())
	p.solid(-0.2, 0, 0.04, 0.23, 0.04, darker(f.Wood, 0.2))
}

func (p Pen) curtain(f Furnishing) {
	p.shadow(-0.1, 0, 0.33, 0.46, 0.1, 0.6)
	for i, y := range spaced(0.48, 0.19) {
		p.solid(-0.12, y, 0.33+0.04*float32(i%2), 0.09, 0.09, darker(f.cloth(), 0.28*float32(i%2)))
	}
	p.solid(-0.42, 0, 0.05, 0.49, 0.03, f.Trim)
}

// Concealing marks furniture that hides, in the colour of the player whom it is for.
func (p Pen) Concealing() {
	if p = p.upright().unlit(); p.fine() {
		p.box(0, 0, 0.17, 0.085, 0.085, outline)
		p.disc(-0.065, 0, 0.042, ui.Player)
		p.disc(0.065, 0, 0.042, ui.Player)
	}
}
