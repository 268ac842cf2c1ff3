package art

import (
	"cmp"

	"tiptoe/game/ui"
)

var awnings = []ui.Color{0xd0503cff, 0x3c88a8ff, 0xe0a03cff, 0x549c64ff, 0x9c5ca8ff}

// stall has a striped awning at the back, and its wares before it.
func (p Pen) stall(f Furnishing) {
	canvas := cmp.Or(f.Own, pick(awnings, f.Luck))
	fine := p.block(f.Depth-0.04, f.Width-0.06, 0.03, 0.6, darker(f.Wood, 0.2))
	tray := min(0.3, 0.45*f.Depth)
	for i, y := range spaced(f.Width-0.1, 0.55) {
		wares := pick(produce, f.roll(i))
		p.box(f.Depth-tray-0.07, y, tray-0.03, 0.23, 0.03, darker(wares, 0.55))
		for j := 0; j < 4 && fine; j++ {
			p.disc(f.Depth-0.2-0.18*float32(j/2), y+0.2*float32(j%2)-0.1, 0.09, lighter(wares, 0.1*float32(j%3)))
		}
	}
	awning, half := p.Moved(-tray, 0), f.Depth-tray
	awning.block(half-0.04, f.Width-0.03, 0.03, 0.3, canvas)
	stripes := 2*int(f.Width/0.3) + 1
	breadth := (f.Width - 0.03) / float32(stripes)
	for i := 0; i < stripes && fine; i++ {
		awning.box(0.02, breadth*float32(2*i+1-stripes), half+0.03, breadth, 0.7*breadth, [...]ui.Color{canvas, linen}[i%2])
	}
	awning.box(-0.55*half, 0, 0.45*half, f.Width-0.03, 0, outline.Fade(0.22))
}

func (p Pen) tent(f Furnishing) {
	x, y := f.Depth-0.03, f.Width-0.03
	p.block(x, y, 0.04, 1, f.cloth())
	for side := range 4 {
		face := p.turned(90 * float32(side))
		for _, stripe := range [...]float32{-0.6, 0.2} {
			face.polygon(linen, 0, 0, x, stripe*y, x, (stripe+0.4)*y)
		}
		x, y = y, x
	}
	p.polygon(outline.Fade(0.25), x, -y, x, y, -x, y)
	p.ball(0, 0, 0.12, f.Trim)
}

func (p Pen) machine(f Furnishing) {
	iron, r := cmp.Or(f.Own, 0x667488ff), f.radius()
	if !p.block(f.Depth-0.03, f.Width-0.03, 0.08, 0.8, iron) {
		return
	}
	p.frame(0, 0, f.Depth-0.11, f.Width-0.11, 0.04, 0.025, darker(iron, 0.4))
	for i, y := range spaced(f.Width-0.1, 1.3*r) {
		gear := p.Moved(0, y).Scaled(r).turned(f.Time * 40 * sides[i%2])
		for tooth := range 4 {
			gear.turned(45*float32(tooth)).box(0, 0, 0.68, 0.12, 0.03, darker(f.Trim, 0.3))
		}
		gear.disc(0, 0, 0.52, f.Trim)
		gear.disc(0, 0, 0.2, gunGrey)
	}
}

func (p Pen) cart(f Furnishing) {
	x, y := f.Depth-0.22, f.Width-0.16
	for _, side := range sides {
		p.solid(-0.15, side*(y+0.07), 0.55*x, 0.06, 0.05, gunGrey)
		p.limb(0, side*0.6*y, f.Depth-0.05, side*0.6*y, 0.07, oldWood)
	}
	p = p.Moved(-0.17, 0)
	p.block(x, y, 0.04, 0.45, f.timber())
	p.box(0, 0, x-0.08, y-0.08, 0.02, darker(f.timber(), 0.45))
	for i, along := range spaced(x-0.08, 0.45) {
		for j, across := range spaced(y-0.08, 0.45) {
			p.ball(along, across, 0.18, darker(pick(produce, f.roll(i/2)), 0.1*float32(j%2+1)))
		}
	}
}

func (p Pen) carriage(f Furnishing) {
	lacquer, x, y := cmp.Or(f.Own, darker(pick(awnings, f.Luck), 0.45)), 0.68*f.Depth, f.Width-0.18
	for _, side := range sides {
		p.limb(0, side*0.5*y, f.Depth-0.05, side*0.5*y, 0.07, oldWood)
		p.solid(-0.55*f.Depth, side*(y+0.08), 0.3*f.Depth, 0.06, 0.05, f.Wood)
		p.solid(0.3*f.Depth, side*(y+0.08), 0.22*f.Depth, 0.06, 0.05, f.Wood)
	}
	p.solid(0.52*f.Depth, 0, 0.16, 0.8*y, 0.06, f.Cloth)
	p = p.Moved(-0.27*f.Depth, 0)
	p.block(x, y, 0.25, 0.45, lacquer)
	p.frame(0, 0, x-0.13, y-0.13, 0.15, 0.035, f.Trim)
	p.turned(45).box(0, 0, 0.11, 0.11, 0, f.Trim)
}

func (p Pen) boat(f Furnishing) {
	hull := func(inset float32, c ui.Color) {
		x, y := f.Depth-inset*1.5, f.Width-inset
		p.polygon(c, x, 0, x-y, 0.75*y, max(x-2.2*y, 0), y, 0.3*y-x, 0.9*y, -x, 0, 0.3*y-x, -0.9*y, max(x-2.2*y, 0), -y, x-y, -0.75*y)
	}
	hull(0, outline)
	hull(0.035, f.timber())
	hull(0.14, darker(f.Wood, 0.5))
	for _, x := range spaced(0.6*f.Depth, 0.8) {
		p.box(x-0.15*f.Depth, 0, 0.09, 0.82*f.Width-0.06, 0, f.Wood)
	}
}

func (p Pen) cannon(f Furnishing) {
	iron := cmp.Or(f.Own, 0x4c566cff)
	p.Moved(-0.3*f.Depth, 0).block(0.6*f.Depth, 0.26, 0.03, 0.3, f.Wood)
	for _, side := range sides {
		p.solid(-0.2*f.Depth, 0.35*side, 0.3, 0.06, 0.04, oldWood)
	}
	p.solid(0.1*f.Depth, 0, 0.8*f.Depth, 0.15, 0.13, iron)
	p.solid(0.85*f.Depth, 0, 0.05, 0.18, 0.03, iron)
	p.line(-0.5*f.Depth, -0.05, 0.7*f.Depth, -0.05, 0.04, lighter(iron, 0.3))
}
