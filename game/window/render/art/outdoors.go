package art

import (
	"cmp"

	"tiptoe/game/ui"
)

const (
	leaf  ui.Color = 0x4c9458ff
	straw ui.Color = 0xd4b45cff
	clay  ui.Color = 0xb4694aff
)

var petals = []ui.Color{0xf08ca8ff, 0xf4f0e0ff, 0xb898f0ff, 0xf09858ff}

// foliage draws a round mass of leaves of radius 1, lit from the north-west.
func (p Pen) foliage(f Furnishing, fine bool) {
	green := cmp.Or(f.Own, leaf).Mix(0x2c7068ff, 0.35*f.Luck)
	if p = p.upright(); !fine {
		p.disc(0, 0, 0.95, darker(green, 0.2))
		return
	}
	for layer, c := range [...]ui.Color{outline, darker(green, 0.38), darker(green, 0.15)} {
		reach, size := [...]float32{0.6, 0.6, 0.4}[layer], [...]float32{0.44, 0.4, 0.36}[layer]
		mass := p.Moved(-0.08*float32(layer/2), -0.1*float32(layer/2))
		for i := range 7 {
			mass.turned(51.4*float32(i)+360*f.Luck).disc(reach, 0, size, c)
		}
		mass.disc(0, 0, reach, c)
	}
	for i := range 3 {
		p.Moved(-0.2, -0.24).turned(120*float32(i)+360*f.Luck).disc(0.22, 0, 0.22, lighter(green, 0.06))
	}
}

func (p Pen) tree(f Furnishing) {
	for _, x := range spaced(f.Depth, 2*f.radius()) {
		for _, y := range spaced(f.Width, 2*f.radius()) {
			r := f.radius() + 0.27
			p.shadow(x, y, r-0.08, r-0.08, r, 1)
			p.Moved(x, y).Scaled(r).foliage(f, p.fine())
		}
	}
}

func (p Pen) bush(f Furnishing) {
	p.shadow(0, 0, 0.42, 0.42, 0.42, 0.4)
	p.Scaled(0.52).foliage(f, p.fine())
}

func (p Pen) hedge(f Furnishing) {
	green := darker(cmp.Or(f.Own, leaf), 0.3)
	for layer, c := range [...]ui.Color{darker(green, 0.5), green} {
		half := 0.5 - 0.09*float32(layer)
		p.box(0, 0, half, half, 0.2, c)
		for arm := range p.toward(f) {
			arm.box(0.255, 0, 0.255+0.1*float32(layer), half, 0, c)
		}
	}
	for i := 0; i < 4 && p.fine(); i++ {
		p.disc(0.6*f.roll(i)-0.3, 0.6*f.roll(i+9)-0.3, 0.07+0.05*f.roll(i+20), lighter(green, 0.04+0.03*float32(i)).Mix(leaf, 0.4))
	}
}

func (p Pen) plant(f Furnishing) {
	p.block(0.3, 0.3, 0.3, 0.4, clay)
	p.disc(0, 0, 0.23, darker(clay, 0.6))
	for i := range 8 {
		frond := p.turned(137.5*float32(i) + 360*f.Luck)
		frond.Scaled(1-0.04*float32(i)).polygon(darker(cmp.Or(f.Own, leaf), 0.3-0.05*float32(i)), 0, 0, 0.24, -0.11, 0.53, 0, 0.24, 0.11)
	}
}

func (p Pen) flowers(f Furnishing) {
	for i := 0; i < 4 && p.fine(); i++ {
		bloom := p.Moved(0.44*float32(i%2)+0.22*f.roll(i)-0.33, 0.44*float32(i/2)+0.22*f.roll(i+7)-0.33).turned(180 * f.roll(i+3))
		bloom.box(0, 0, 0.17, 0.06, 0.06, darker(leaf, 0.15))
		bloom.disc(0, 0, 0.085, cmp.Or(f.Own, pick(petals, f.roll(i+12))))
		bloom.disc(0, 0, 0.03, straw)
	}
}

func (p Pen) haystack(f Furnishing) {
	p.block(0.46, 0.46, 0.4, 0.5, darker(straw, 0.25))
	p.disc(-0.03, -0.04, 0.33, straw)
	for i := 0; i < 9 && p.fine(); i++ {
		p.turned(40*float32(i)+90*f.Luck).line(0.2, 0, 0.42+0.1*f.roll(i), 0.06, 0.03, lighter(straw, 0.25))
	}
}

func (p Pen) basket(f Furnishing) {
	wicker := cmp.Or(f.Own, straw.Mix(wood, 0.5))
	p.block(0.42, 0.42, 0.42, 0.5, wicker)
	p.ring(0, 0, 0.35, 0.035, darker(wicker, 0.4))
	p.ring(0, 0, 0.25, 0.025, darker(wicker, 0.25))
	for _, side := range sides {
		p.solid(0, 0.43*side, 0.11, 0.035, 0.035, darker(wicker, 0.2))
	}
}

func (p Pen) barrel(f Furnishing) {
	if p = p.turned(360 * f.Luck); !p.block(0.41, 0.41, 0.41, 0.4, darker(f.timber(), 0.25)) {
		return
	}
	p.ring(0, 0, 0.35, 0.04, steel)
	p.disc(0, 0, 0.29, f.timber())
	for _, side := range sides {
		p.box(0, 0.1*side, 0.27, 0.01, 0, darker(f.timber(), 0.4))
	}
	p.disc(0.12, 0, 0.04, darker(f.timber(), 0.6))
}

func (p Pen) sacks(f Furnishing) {
	hemp := cmp.Or(f.Own, 0xbca87cff)
	p.shadow(0, 0, 0.42, 0.42, 0.3, 0.3)
	for i := range 3 {
		sack := p.turned(120*float32(i) + 360*f.Luck)
		sack.ball(0.22, 0, 0.25, darker(hemp, 0.1*float32(2-i)))
		sack.disc(0.22, 0, 0.16, darker(pick(produce, f.roll(i)), 0.12))
	}
}

func (p Pen) rope(f Furnishing) {
	hemp := cmp.Or(f.Own, 0xa8946cff)
	p = p.turned(360 * f.Luck)
	for turn := range 3 {
		p.ring(0, 0, 0.09+0.075*float32(turn), 0.05, darker(hemp, 0.12*float32(turn%2)))
	}
	p.line(0, 0.24, 0.42, 0.3, 0.05, hemp)
}

func (p Pen) rock(f Furnishing) {
	grey := cmp.Or(f.Own, darker(stone, 0.35+0.12*f.Luck))
	p.block(f.Depth, f.Width, 0.3, 0.8, darker(grey, 0.3))
	x, y := f.Depth*(0.7+0.15*f.roll(1)), f.Width*(0.7+0.15*f.roll(2))
	p.polygon(grey, x, -0.3*y, 0.5*x, 0.9*y, -0.6*x, y, -x, 0.1*y, -0.7*x, -0.9*y, 0.3*x, -y)
	p.polygon(lighter(grey, 0.14), 0.3*x, -0.2*y, -0.2*x, 0.4*y, -x, 0.1*y, -0.7*x, -0.9*y, 0.3*x, -y)
}

func (p Pen) rails(f Furnishing) {
	for arm := range p.toward(f) {
		arm.box(0.25, 0, 0.08, 0.4, 0.02, darker(f.timber(), 0.4))
		for _, side := range sides {
			arm.box(0.25, 0.25*side, 0.26, 0.03, 0, steel)
		}
	}
}
