package art

import (
	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
	"tiptoe/levels"
)

const (
	navy   ui.Color = 0x27366bff
	fur    ui.Color = 0xd0975aff
	saddle ui.Color = 0x4a3226ff
	shell  ui.Color = 0xdfe5efff
)

// MoodColor is the colour of a guard's icon, and of its dot on a map.
func MoodColor(mood view.Mood) ui.Color {
	return [...]ui.Color{view.Calm: 0xb4d2ffff, view.Suspicious: ui.Caution, view.Searching: 0xd18bffff, view.Alert: ui.Danger}[mood]
}

func outfitOf(kind levels.GuardKind) outfit {
	switch kind {
	case levels.Sentry:
		return outfit{coat: 0x94a35eff, sleeve: 0x74824aff, hand: skin, legs: 0x3a4230ff, breadth: 0.36}
	case levels.Dog:
		return outfit{coat: fur}
	case levels.Camera:
		return outfit{coat: shell}
	default:
		return outfit{coat: 0x7f9ce8ff, sleeve: 0x627cc4ff, hand: skin, legs: 0x262f52ff, breadth: 0.32}
	}
}

// Guard draws a guard on its feet, more simply when it is small.
func (p Pen) Guard(kind levels.GuardKind, mood view.Mood, m Motion) {
	switch o := outfitOf(kind); {
	case !p.fine():
		p.token(kind, o.coat)
	case kind == levels.Dog:
		p.dog(m)
	case kind == levels.Camera:
		p.camera(MoodColor(mood).Fade(0.7 + 0.3*paint.Wave(m.Time*1.5)))
	default:
		p.person(kind, o, m)
	}
}

// Body draws a guard who is down.
func (p Pen) Body(kind levels.GuardKind) {
	switch kind {
	case levels.Dog:
		for _, x := range [...]float32{-0.24, -0.14, 0.06, 0.16} {
			p.limb(x, 0, x+0.05, 0.28, 0.06, fur)
		}
		p.limb(-0.3, 0, -0.5, 0.1, 0.06, saddle)
		p.solid(-0.05, 0, 0.29, 0.14, 0.14, fur)
		p.box(-0.07, -0.06, 0.21, 0.075, 0.08, saddle)
		p.Moved(0.27, 0.03).turned(40).dogHead(0)
	case levels.Camera:
		p.Lit(0).camera(gunGrey)
	default:
		p.sprawl(outfitOf(kind))
		p.ball(0.33, 0.02, 0.135, skin)
		p.box(0.385, 0.02, 0.08, 0.125, 0.08, saddle)
	}
}

// token is a guard in two shapes.
func (p Pen) token(kind levels.GuardKind, coat ui.Color) {
	switch kind {
	case levels.Dog, levels.Camera:
		p.box(-0.05, 0, 0.38, 0.18, 0.12, coat)
		p.disc(0.3, 0, 0.15, saddle)
	default:
		p.box(-0.05, 0, 0.21, 0.4, 0.2, coat)
		p.disc(0.1, 0, 0.19, shell)
	}
}

func (p Pen) person(kind levels.GuardKind, o outfit, m Motion) {
	m.Tense = m.Tense || kind == levels.Sentry
	left, right := m.hands(o.breadth)
	p.feet(o, m.Stride)
	if m.armed() {
		gun, barrel := p.Moved(right.X, right.Y), float32(0.2)
		if m.Activity != view.TakingAim {
			gun = gun.turned(-42)
		}
		if kind == levels.Sentry {
			barrel = 0.42
			gun.solid(0.04, 0, 0.19, 0.042, 0.02, wood)
		}
		gun.solid(barrel/2+0.06, 0, barrel/2, 0.026, 0.01, steel)
	}
	shoulders := p.trunk(o, left, right, m.Stride)
	head := p.Moved(0.02, 0)
	if m.Activity == view.LookingAround {
		head = head.turned(28 * paint.Wave(m.Progress*2))
	}
	if kind == levels.Sentry {
		shoulders.solid(-0.03, -0.29, 0.115, 0.07, 0.035, 0xc3cca0ff)
		shoulders.solid(-0.03, 0.29, 0.115, 0.07, 0.035, 0xc3cca0ff)
		head.ball(0, 0, 0.18, shell)
		head.box(0.125, 0, 0.055, 0.12, 0.055, gunGrey)
		head.box(-0.05, 0, 0.12, 0.028, 0.03, 0x74824aff)
		return
	}
	shoulders.box(-0.02, -0.245, 0.035, 0.055, 0.02, shell)
	shoulders.box(-0.02, 0.245, 0.035, 0.055, 0.02, shell)
	head.solid(0.15, 0, 0.1, 0.12, 0.09, 0xc9d6f5ff)
	head.ball(0, 0, 0.165, navy)
	head.disc(-0.01, 0, 0.115, 0x3d52a0ff)
}

func (p Pen) dog(m Motion) {
	p.shadow(0, 0, 0.42, 0.15, 0.15, 0.2)
	for i, x := range [...]float32{0.14, -0.26} {
		swing := 0.13 * m.Stride * float32(1-2*i)
		p.solid(x+swing, -0.135, 0.075, 0.04, 0.04, fur)
		p.solid(x-swing, 0.135, 0.075, 0.04, 0.04, fur)
	}
	p.limb(-0.32, 0, -0.56, 0.1*paint.Wave(m.Time*2.5), 0.06, saddle)
	p.solid(-0.08, 0, 0.31, 0.135, 0.135, fur)
	p.box(-0.13, 0, 0.21, 0.09, 0.09, saddle)
	p.box(0.145, 0, 0.028, 0.12, 0.02, ui.Danger)
	head, gape := p.Moved(0.28, 0), float32(0)
	switch m.Activity {
	case view.Sniffing, view.LookingAround, view.Rummaging:
		head = head.turned(25 * paint.Wave(m.Time*1.8))
	case view.TakingAim:
		gape = m.Progress
	}
	head.dogHead(gape)
}

func (p Pen) dogHead(gape float32) {
	p.limb(0.04, 0, 0.2, 0, 0.1+0.05*gape, fur.Mix(white, gape))
	p.ball(0, 0, 0.115, fur)
	p.disc(0.22, 0, 0.036, outline)
	p.line(-0.01, -0.085, -0.09, -0.135, 0.075, saddle)
	p.line(-0.01, 0.085, -0.09, 0.135, 0.075, saddle)
}

func (p Pen) camera(diode ui.Color) {
	p.shadow(0.04, 0, 0.3, 0.15, 0.1, 0.5)
	mount := p.upright()
	mount.solid(0, 0, 0.21, 0.21, 0.07, gunGrey)
	mount.ring(0, 0, 0.15, 0.03, steel)
	p.solid(0.29, 0, 0.07, 0.095, 0.03, 0x1b2440ff)
	p.solid(0.02, 0, 0.25, 0.125, 0.045, shell)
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
