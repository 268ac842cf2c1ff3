package art

import (
	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
	"tiptoe/levels"
)

const (
	hair  ui.Color = 0x6b4028ff
	linen ui.Color = 0xf3ead6ff
	braid ui.Color = 0xe6bd6aff
)

// person draws a figure that walks upright.
func (p Pen) person(look levels.Look, o outfit, m Motion) {
	figure, worn := look.Figure, costumes[look.Costume]
	m.Tense = m.Tense || figure == levels.SentryFigure
	left, right := m.hands(o.breadth)
	armed := m.armed()
	if figure == levels.CivilianFigure && m.Activity != view.TakingAim && m.Activity != view.Reloading && armed {
		left, right, armed = geom.V(0.24, -0.3), geom.V(0.24, 0.3), false // Startled, with empty hands.
	}
	p.feet(o, m.Stride)
	if figure == levels.CaptainFigure {
		p.cape(o, m.Stride)
	}
	if worn.skirt != nil {
		worn.skirt(p, o, m)
	}
	if armed {
		p.Moved(right.X, right.Y).gun(figure == levels.SentryFigure, m.Activity == view.TakingAim)
	}
	p.utensils(m.Activity, right)
	shoulders := p.trunk(o, left, right, m.Stride)
	head := p.Moved(0.02, 0)
	if m.Activity == view.LookingAround {
		head = head.turned(28 * paint.Wave(m.Progress*2))
	}
	switch {
	case worn.top != nil:
		worn.top(shoulders, head, o)
	case figure == levels.SentryFigure:
		sentry(shoulders, head, o)
	case figure == levels.CivilianFigure:
		civilian(shoulders, head)
	case figure == levels.CaptainFigure:
		captain(shoulders, head, o)
	default:
		patrolman(shoulders, head, o)
	}
}

func (p Pen) gun(rifle, aimed bool) {
	barrel := float32(0.2)
	if !aimed {
		p = p.turned(-42)
	}
	if rifle {
		barrel = 0.42
		p.solid(0.04, 0, 0.19, 0.042, 0.02, wood)
	}
	p.solid(barrel/2+0.06, 0, barrel/2, 0.026, 0.01, steel)
}

// patrolman has shoulder straps and a peaked cap.
func patrolman(shoulders, head Pen, o outfit) {
	shoulders.box(-0.02, -0.245, 0.035, 0.055, 0.02, shell)
	shoulders.box(-0.02, 0.245, 0.035, 0.055, 0.02, shell)
	head.solid(0.15, 0, 0.1, 0.12, 0.09, o.trim)
	head.ball(0, 0, 0.165, o.hat.Mix(outline, 0.42))
	head.disc(-0.01, 0, 0.115, o.hat)
}

// sentry has shoulder plates and a helmet.
func sentry(shoulders, head Pen, o outfit) {
	shoulders.solid(-0.03, -0.29, 0.115, 0.07, 0.035, o.trim)
	shoulders.solid(-0.03, 0.29, 0.115, 0.07, 0.035, o.trim)
	head.ball(0, 0, 0.18, shell)
	head.box(0.125, 0, 0.055, 0.12, 0.055, gunGrey)
	head.box(-0.05, 0, 0.12, 0.028, 0.03, o.sleeve)
}

// civilian is the one person with a bare head, and has a soft collar.
func civilian(shoulders, head Pen) {
	shoulders.box(0.01, 0, 0.115, 0.205, 0.115, linen)
	head.ball(0.185, 0, 0.03, skin)
	head.ball(0.035, 0, 0.145, skin)
	head.disc(0.185, 0, 0.03, skin)
	head.ball(-0.16, 0, 0.06, hair)
	head.box(-0.025, 0, 0.108, 0.148, 0.108, hair)
	head.disc(0.04, -0.055, 0.075, hair)
	head.disc(0.035, 0.065, 0.068, hair)
	head.line(-0.07, -0.06, -0.02, -0.09, 0.03, hair.Mix(skin, 0.35))
}

// captain has fringed epaulettes and a cocked hat with a plume.
func captain(shoulders, head Pen, o outfit) {
	for _, side := range [...]float32{-1, 1} {
		shoulders.solid(-0.03, 0.315*side, 0.1, 0.07, 0.045, braid)
		for _, x := range [...]float32{-0.08, -0.03, 0.02} {
			shoulders.line(x, 0.335*side, x, 0.375*side, 0.018, wood)
		}
	}
	brim := func(size float32, c ui.Color) {
		head.polygon(c, 1.3*size, 0, 0.3*size, 0.72*size, -0.68*size, size, -0.85*size, 0, -0.68*size, -size, 0.3*size, -0.72*size)
	}
	brim(0.225+1.2*head.edge(), outline)
	brim(0.225, braid)
	brim(0.185, o.hat.Mix(outline, 0.5))
	head.disc(0, 0, 0.1, o.hat)
	head.polygon(white, 0.05, 0, -0.08, 0.045, -0.2, 0.05, -0.31, 0, -0.2, -0.05, -0.08, -0.045)
	head.ball(0.05, 0, 0.028, braid)
}

// cape hangs behind the shoulders, and swings with the stride.
func (p Pen) cape(o outfit, stride float32) {
	p = p.turned(-7 * stride)
	p.shadow(-0.22, 0, 0.16, 0.33, 0.12, 0.2)
	p.solid(-0.21, 0, 0.18, 0.34, 0.15, o.coat.Mix(outline, 0.38))
	for _, y := range [...]float32{-0.15, 0, 0.15} {
		p.line(-0.2, 0.8*y, -0.355, 1.1*y, 0.028, o.coat.Mix(outline, 0.65))
	}
}
