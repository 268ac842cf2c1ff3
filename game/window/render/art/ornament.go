package art

import (
	"cmp"

	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
)

const (
	stone  ui.Color = 0xb8bcc8ff
	spring ui.Color = 0x4a94c0ff
)

func (p Pen) pillar(f Furnishing) {
	c := cmp.Or(f.Own, stone)
	p.block(0.47, 0.47, 0.03, 1, darker(c, 0.4))
	p.ball(0, 0, 0.38, c)
	p.ring(0, 0, 0.29, 0.04, f.Trim)
	p.disc(0, 0, 0.2, lighter(c, 0.25))
}

func (p Pen) statue(f Furnishing) {
	c := cmp.Or(f.Own, lighter(stone, 0.3))
	if p = p.Scaled(2 * f.radius()); !p.block(0.42, 0.42, 0.12, 0.45, darker(stone, 0.5)) {
		return
	}
	p.frame(0, 0, 0.35, 0.35, 0.08, 0.02, darker(stone, 0.25))
	for _, side := range sides {
		p.polygon(darker(c, 0.22), -0.02, 0.05*side, -0.02, 0.4*side, -0.2, 0.36*side, -0.36, 0.22*side, -0.18, 0.04*side)
	}
	p.limb(0, 0.15, 0.33, 0.2, 0.08, c)
	p.solid(0, 0, 0.11, 0.21, 0.11, darker(c, 0.1))
	p.ball(0.03, 0, 0.105, c)
}

// basin draws a stone rim round water.
func (p Pen) basin(f Furnishing, water ui.Color) {
	r := f.radius()
	p.block(f.Depth-0.03, f.Width-0.03, 0.8*r, 0.25, darker(stone, 0.2))
	p.box(0, 0, f.Depth-0.19, f.Width-0.19, 0.8*r-0.15, darker(water, 0.4))
	p.box(0, 0, f.Depth-0.25, f.Width-0.25, 0.8*r-0.2, water)
}

func (p Pen) fountain(f Furnishing) {
	r := f.radius()
	p.basin(f, cmp.Or(f.Own, spring))
	for i := range 2 {
		age := paint.Fract(f.Time*0.3 + 0.5*float32(i))
		p.ring(0, 0, paint.Lerp(0.35*r, r-0.28, age), 0.03, white.Fade(0.5*(1-age)))
	}
	p.ball(0, 0, 0.34*r, stone)
	p.disc(0, 0, 0.26*r, lighter(spring, 0.3))
	for jet := 0; jet < 8 && p.fine(); jet++ {
		p.turned(45*float32(jet)).line(0.1*r, 0, (0.5+0.04*paint.Wave(f.Time*2+0.37*float32(jet)))*r, 0, 0.045, white.Fade(0.65))
	}
	p.ball(0, 0, 0.09*r, f.Trim)
}

func (p Pen) well(f Furnishing) {
	p.basin(f, 0x1c3050ff)
	p.solid(0, 0, 0.05, f.Width, 0.03, f.timber())
	p.ball(0.13, 0, 0.1, oldWood)
}

func (p Pen) display(f Furnishing) {
	if !p.block(f.Depth-0.08, f.Width-0.06, 0.03, 0.35, f.Trim) {
		return
	}
	p.box(0, 0, f.Depth-0.13, f.Width-0.11, 0.02, darker(f.cloth(), 0.35))
	for i, y := range spaced(f.Width-0.1, 0.55) {
		p.Moved(0, y).turned(45).solid(0, 0, 0.1, 0.1, 0.14*f.roll(i), lighter(stone, 0.3))
	}
	p.box(0, 0, f.Depth-0.13, f.Width-0.11, 0.02, 0x8fd3ff38)
	p.line(-0.22, 0.1-f.Width*0.5, 0.2, 0.35-f.Width*0.5, 0.05, white.Fade(0.35))
}

func (p Pen) altar(f Furnishing) {
	p.block(f.Depth-0.06, f.Width-0.05, 0.03, 0.35, stone)
	p.box(0, 0, f.Depth-0.06, 0.45*f.Width, 0, f.Trim)
	p.box(0, 0, f.Depth-0.06, 0.45*f.Width-0.04, 0, f.cloth())
	p.ball(0, 0, 0.14, f.Trim)
	for _, side := range sides {
		p.Moved(0, 0.72*f.Width*side).flame(f.Time + 0.3*side)
	}
}

func (p Pen) safe(f Furnishing) {
	c := cmp.Or(f.Own, 0x5c6a84ff)
	p.block(0.42, 0.42, 0.07, 0.45, c)
	p.frame(0, 0, 0.33, 0.33, 0.04, 0.03, darker(c, 0.45))
	p.ring(0, 0, 0.16, 0.045, f.Trim)
	for spoke := range 3 {
		p.turned(60*float32(spoke)).line(-0.21, 0, 0.21, 0, 0.035, f.Trim)
	}
}

// banner hangs from the wall behind it.
func (p Pen) banner(f Furnishing) {
	p = p.Moved(-0.5, 0)
	p.shadow(0.2, 0, 0.25, 0.25, 0, 0.2)
	p.polygon(f.Trim, -0.25, -0.3, 0.35, -0.3, 0.6, 0, 0.35, 0.3, -0.25, 0.3)
	p.polygon(f.cloth(), -0.25, -0.25, 0.33, -0.25, 0.53, 0, 0.33, 0.25, -0.25, 0.25)
	p.Moved(0.14, 0).turned(45).box(0, 0, 0.085, 0.085, 0, f.Trim)
	p.solid(-0.25, 0, 0.03, 0.37, 0.03, f.Wood)
}

// painting leans from the wall behind it.
func (p Pen) painting(f Furnishing) {
	p = p.Moved(0.02-f.Depth, 0)
	y := f.Width - 0.17
	p.block(0.26, y+0.06, 0.02, 0.2, f.Trim)
	p.box(0, 0, 0.2, y, 0, cmp.Or(f.Own, pick(bindings, f.Luck)))
	p.polygon(darker(pick(bindings, f.roll(1)), 0.4), 0.2, -y, 0.05, -y, -0.08, -0.3*y, 0.1, y, 0.2, y)
	p.disc(-0.08, 0.5*y, 0.06, linen)
}

func (p Pen) candles(f Furnishing) {
	p.block(0.16, 0.16, 0.16, 0.2, darker(f.Trim, 0.3))
	for i := range 3 {
		p.turned(120*float32(i)+90*f.Luck).Moved(0.17, 0).flame(f.Time + f.roll(i))
	}
}

// stairs rise toward the back.
func (p Pen) stairs(f Furnishing) {
	c := cmp.Or(f.Own, darker(stone, 0.25)).Fade(0.55)
	for _, x := range spaced(f.Depth, 0.33) {
		p.box(x, 0, 0.165, f.Width, 0, darker(c, 0.2+0.2*x/f.Depth).Fade(0.6))
		p.box(x+0.13, 0, 0.03, f.Width, 0, outline.Fade(0.45))
	}
}

// toward yields the pen turned to each side on which a piece of a line goes on.
func (p Pen) toward(f Furnishing) func(yield func(Pen) bool) {
	return func(yield func(Pen) bool) {
		for side, joined := range f.Joins {
			if joined && !yield(p.turned(90*float32(side))) {
				return
			}
		}
	}
}

func (p Pen) bars(f Furnishing) {
	iron := cmp.Or(f.Own, steel)
	for arm := range p.toward(f) {
		arm.shadow(0.25, 0, 0.22, 0.03, 0, 0.5)
		arm.box(0.25, 0, 0.26, 0.1, 0, gunGrey)
		arm.ball(0.335, 0, 0.07, iron)
	}
	p.ball(0, 0, 0.07, iron)
}

func (p Pen) railing(f Furnishing) {
	for arm := range p.toward(f) {
		arm.shadow(0.25, 0, 0.22, 0.04, 0, 0.4)
		arm.solid(0.24, 0, 0.26, 0.07, 0, f.timber())
	}
	p.solid(0, 0, 0.125, 0.125, 0.04, darker(f.timber(), 0.2))
	p.disc(0, 0, 0.065, f.Trim)
}

var lanternPapers = []ui.Color{0xff6a50ff, 0xffc860ff, 0xff9450ff, 0xff7c9cff}

// lanterns hang from a string. They give no light to see by.
func (p Pen) lanterns(f Furnishing) {
	for arm := range p.toward(f) {
		arm.line(0, 0, 0.5, 0, 0.025, darker(straw, 0.55))
	}
	paper := cmp.Or(f.Own, pick(lanternPapers, f.Luck))
	p = p.Moved(0.02*paint.Wave(f.Time*0.4+f.Luck), 0.02).unlit()
	p.glow(0.42, paper.Fade(0.4))
	p.ball(0, 0, 0.125, paper)
	p.disc(0, 0, 0.055, lighter(paper, 0.65))
}
