package art

import (
	"cmp"

	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
	"tiptoe/levels"
)

const (
	fur    ui.Color = 0xd0975aff
	saddle ui.Color = 0x4a3226ff
	shell  ui.Color = 0xdfe5efff
)

// MoodColor is the colour of a guard's icon, and of its dot on a map.
func MoodColor(mood view.Mood) ui.Color {
	return [...]ui.Color{view.Calm: 0xb4d2ffff, view.Suspicious: ui.Caution, view.Searching: 0xd18bffff, view.Alert: ui.Danger}[mood]
}

// outfitOf returns a figure's own clothes, or shades of the look's colour.
func outfitOf(look levels.Look) (o outfit) {
	switch look.Figure {
	case levels.SentryFigure:
		o = outfit{coat: 0x94a35eff, sleeve: 0x74824aff, trim: 0xc3cca0ff, legs: 0x3a4230ff, breadth: 0.36}
	case levels.DogFigure:
		o = outfit{coat: fur}
	case levels.CameraFigure:
		o = outfit{coat: shell}
	case levels.CivilianFigure:
		o = outfit{coat: 0xc98fa6ff, sleeve: 0xa87089ff, legs: 0x54404aff, breadth: 0.28}
	case levels.CaptainFigure:
		o = outfit{coat: 0xa8435cff, sleeve: 0x87344bff, hat: 0x6e2a40ff, hand: white, legs: 0x2a2030ff, breadth: 0.35}
	default:
		o = outfit{coat: 0x7f9ce8ff, sleeve: 0x627cc4ff, hat: 0x3d52a0ff, trim: 0xc9d6f5ff, legs: 0x262f52ff, breadth: 0.32}
	}
	if c := look.Color; c.A != 0 {
		o.coat = ColorOf(c) | 0xff
		o.sleeve, o.hat, o.legs = o.coat.Mix(outline, 0.22), o.coat.Mix(outline, 0.42), o.coat.Mix(outline, 0.7)
		o.trim = o.coat.Mix(white, 0.55)
	}
	o.hand = cmp.Or(o.hand, skin)
	return o
}

// Guard draws a guard on its feet, more simply when it is small.
func (p Pen) Guard(look levels.Look, mood view.Mood, m Motion) {
	switch o := outfitOf(look); {
	case !p.fine():
		p.token(look.Figure, o.coat)
	case look.Figure == levels.DogFigure:
		p.dog(o.coat, m)
	case look.Figure == levels.CameraFigure:
		p.camera(o.coat, MoodColor(mood).Fade(0.7+0.3*paint.Wave(m.Time*1.5)))
	default:
		p.person(look, o, m)
	}
}

// Body draws a guard who is down.
func (p Pen) Body(look levels.Look) {
	switch o := outfitOf(look); look.Figure {
	case levels.DogFigure:
		for _, x := range [...]float32{-0.24, -0.14, 0.06, 0.16} {
			p.limb(x, 0, x+0.05, 0.28, 0.06, o.coat)
		}
		p.limb(-0.3, 0, -0.5, 0.1, 0.06, saddle)
		p.solid(-0.05, 0, 0.29, 0.14, 0.14, o.coat)
		p.box(-0.07, -0.06, 0.21, 0.075, 0.08, saddle)
		p.Moved(0.27, 0.03).turned(40).dogHead(o.coat, 0)
	case levels.CameraFigure:
		p.Lit(0).camera(o.coat, gunGrey)
	default:
		p.sprawl(o)
		p.ball(0.33, 0.02, 0.135, skin)
		if look.Figure == levels.CivilianFigure {
			p.ball(0.5, 0.02, 0.055, hair)
			p.box(0.385, 0.02, 0.08, 0.125, 0.08, hair)
			return
		}
		p.box(0.385, 0.02, 0.08, 0.125, 0.08, saddle)
		if look.Figure == levels.CaptainFigure {
			p.solid(0.13, -0.19, 0.06, 0.045, 0.04, braid)
			p.solid(0.13, 0.19, 0.06, 0.045, 0.04, braid)
		}
	}
}

// token is a guard in two shapes.
func (p Pen) token(figure levels.Figure, coat ui.Color) {
	switch figure {
	case levels.DogFigure, levels.CameraFigure:
		p.box(-0.05, 0, 0.38, 0.18, 0.12, coat)
		p.disc(0.3, 0, 0.15, saddle)
	case levels.CivilianFigure:
		p.box(-0.05, 0, 0.2, 0.33, 0.2, coat)
		p.disc(0.1, 0, 0.17, hair)
	case levels.CaptainFigure:
		p.box(-0.1, 0, 0.29, 0.43, 0.2, coat)
		p.disc(0.1, 0, 0.21, braid)
	default:
		p.box(-0.05, 0, 0.21, 0.4, 0.2, coat)
		p.disc(0.1, 0, 0.19, shell)
	}
}

func (p Pen) dog(coat ui.Color, m Motion) {
	p.shadow(0, 0, 0.42, 0.15, 0.15, 0.2)
	for i, x := range [...]float32{0.14, -0.26} {
		swing := 0.13 * m.Stride * float32(1-2*i)
		p.solid(x+swing, -0.135, 0.075, 0.04, 0.04, coat)
		p.solid(x-swing, 0.135, 0.075, 0.04, 0.04, coat)
	}
	p.limb(-0.32, 0, -0.56, 0.1*paint.Wave(m.Time*2.5), 0.06, saddle)
	p.solid(-0.08, 0, 0.31, 0.135, 0.135, coat)
	p.box(-0.13, 0, 0.21, 0.09, 0.09, saddle)
	p.box(0.145, 0, 0.028, 0.12, 0.02, ui.Danger)
	head, gape := p.Moved(0.28, 0), float32(0)
	switch m.Activity {
	case view.Sniffing, view.LookingAround, view.Rummaging:
		head = head.turned(25 * paint.Wave(m.Time*1.8))
	case view.TakingAim:
		gape = m.Progress
	}
	head.dogHead(coat, gape)
}

func (p Pen) dogHead(coat ui.Color, gape float32) {
	p.limb(0.04, 0, 0.2, 0, 0.1+0.05*gape, coat.Mix(white, gape))
	p.ball(0, 0, 0.115, coat)
	p.disc(0.22, 0, 0.036, outline)
	p.line(-0.01, -0.085, -0.09, -0.135, 0.075, saddle)
	p.line(-0.01, 0.085, -0.09, 0.135, 0.075, saddle)
}

func (p Pen) camera(casing, diode ui.Color) {
	p.shadow(0.04, 0, 0.3, 0.15, 0.1, 0.5)
	mount := p.upright()
	mount.solid(0, 0, 0.21, 0.21, 0.07, gunGrey)
	mount.ring(0, 0, 0.15, 0.03, steel)
	p.solid(0.29, 0, 0.07, 0.095, 0.03, 0x1b2440ff)
	p.solid(0.02, 0, 0.25, 0.125, 0.045, casing)
	p.box(0.2, 0, 0.02, 0.125, 0, steel)
	p.unlit().box(0.35, 0, 0.02, 0.07, 0.02, diode)
	p.unlit().disc(-0.11, 0, 0.045, ui.Danger&^0xff|diode&0xff)
	p.Moved(0.38, 0).glow(0.4, diode.Fade(0.5))
}

// Speck draws a guard seen from very far: one triangle of a size in pixels that points its way.
func Speck(batch *paint.Batch, at, facing geom.Vec, size float32, c ui.Color) {
	if facing.IsZero() {
		facing.X = 1
	}
	ahead := facing.Scale(size)
	back, side := at.Sub(ahead.Scale(0.6)), ahead.Perp().Scale(0.7)
	batch.Triangle(at.Add(ahead), back.Add(side), back.Sub(side), c)
}
