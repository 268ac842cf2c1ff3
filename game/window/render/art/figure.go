package art

import (
	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
)

// Motion is where a figure is in its walk, and what its hands are doing.
type Motion struct {
	// Stride runs from -1, with the left foot forward, to 1.
	Stride   float32
	Activity view.Activity
	Progress float32
	// Tense has a guard hold its weapon ready.
	Tense bool
	// Time is in seconds, for what moves by itself.
	Time float32
}

// outfit is what tells one person from another.
type outfit struct {
	coat, sleeve, hand, legs ui.Color
	// hat and trim are the dark and the light of a uniform.
	hat, trim ui.Color
	// breadth is half the width of the shoulders.
	breadth float32
}

const skin ui.Color = 0xf0c6a0ff

// hands returns where the left and right hands are.
func (m Motion) hands(breadth float32) (left, right geom.Vec) {
	work := paint.Wave(m.Time * 3.5)
	switch m.Activity {
	case view.TakingAim:
		return geom.V(0.4, -0.01), geom.V(0.42, 0.03)
	case view.Reloading:
		return geom.V(0.24+0.06*work, -0.06+0.07*work), geom.V(0.28, 0.13)
	case view.Coughing:
		return geom.V(0.22+0.03*work, -0.07), geom.V(0.22+0.03*work, 0.07)
	case view.Refilling, view.Rummaging, view.Battering:
		return geom.V(0.4+0.09*work, -0.17), geom.V(0.4-0.09*work, 0.17)
	case view.Reviving:
		return geom.V(0.4+0.06*work, -0.08), geom.V(0.4+0.06*work, 0.08)
	case view.Eating:
		return geom.V(0.36, -0.16), geom.V(0.3+0.12*paint.Wave(m.Time*0.9), 0.09)
	case view.Working:
		return geom.V(0.42, -0.14), geom.V(0.3+0.12*paint.Wave(m.Time*1.8), 0.2)
	case view.RaisingAlarm, view.Relighting:
		return geom.V(0.5+0.04*work, -0.12), geom.V(0.02, breadth)
	}
	if m.Tense {
		return geom.V(0.3, -0.03), geom.V(0.32, 0.11)
	}
	return geom.V(0.05+0.19*m.Stride, -breadth), geom.V(0.08-0.19*m.Stride, breadth)
}

// armed reports whether the right hand holds the weapon.
func (m Motion) armed() bool {
	return m.Activity == view.TakingAim || m.Activity == view.Reloading ||
		m.Tense && (m.Activity == view.Idle || m.Activity == view.LookingAround)
}

func (p Pen) feet(o outfit, stride float32) {
	p.shadow(0, 0, 0.2, o.breadth, 0.2, 0.3)
	p.solid(0.05-0.25*stride, -0.115, 0.115, 0.06, 0.06, o.legs)
	p.solid(0.05+0.25*stride, 0.115, 0.115, 0.06, 0.06, o.legs)
}

// trunk draws arms and shoulders, and returns the pen turned as the shoulders are.
func (p Pen) trunk(o outfit, left, right geom.Vec, stride float32) Pen {
	for i, hand := range [2]geom.Vec{left, right} {
		p.limb(0, (o.breadth-0.07)*float32(2*i-1), hand.X, hand.Y, 0.115, o.sleeve)
		p.disc(hand.X+0.01, hand.Y, 0.06, o.hand)
	}
	p = p.turned(9 * stride)
	p.solid(-0.03, 0, 0.16, o.breadth, 0.15, o.coat)
	p.box(-0.135, 0, 0.045, o.breadth-0.09, 0.05, outline&^0xff|0x38)
	return p
}

// sprawl draws a fallen person, head first along the pen, short of the head itself.
func (p Pen) sprawl(o outfit) {
	p.shadow(-0.08, 0, 0.42, 0.22, 0.2, 0.1)
	p.limb(-0.15, -0.09, -0.52, -0.19, 0.14, o.legs)
	p.limb(-0.15, 0.09, -0.54, 0.12, 0.14, o.legs)
	p.limb(0.13, -0.19, 0.36, -0.38, 0.11, o.sleeve)
	p.limb(0.13, 0.19, -0.1, 0.37, 0.11, o.sleeve)
	p.disc(0.37, -0.39, 0.058, o.hand)
	p.disc(-0.11, 0.38, 0.058, o.hand)
	p.solid(0.01, 0, 0.21, 0.2, 0.1, o.coat)
	p.box(-0.14, 0, 0.025, 0.19, 0, o.legs)
}

// Stance is how the player carries themself.
type Stance struct {
	Gait           view.Gait
	Dragging, Down bool
	// Hurt runs from 1 just after a hit to 0.
	Hurt float32
}

// Player draws the thief: a dark suit, a bright hood, and a scarf that trails with speed.
func (p Pen) Player(m Motion, s Stance) {
	hood := ui.Player.Mix(ui.Danger, s.Hurt*1.5)
	o := outfit{coat: ui.Color(0x1f7f82ff).Mix(white, s.Hurt), sleeve: 0x1a6169ff, hand: hood, legs: 0x173644ff, breadth: 0.3}
	if s.Down {
		p.sprawl(o)
		p.ball(0.33, 0, 0.15, hood)
		return
	}
	left, right := m.hands(o.breadth)
	lean, stream := float32(0.02), float32(0.11)
	switch {
	case s.Dragging:
		left, right, lean = geom.V(-0.4, -0.2), geom.V(-0.4, 0.2), 0.08
	case s.Gait == view.Sneak:
		p, lean, stream = p.Scaled(0.88), 0.13, 0.08
		left, right = geom.V(0.3+0.07*m.Stride, -0.27), geom.V(0.3-0.07*m.Stride, 0.27)
		p.limb(0, -0.13, 0.13-0.08*m.Stride, -0.2, 0.16, o.legs)
		p.limb(0, 0.13, 0.13+0.08*m.Stride, 0.2, 0.16, o.legs)
		m.Stride *= 0.5
	case s.Gait == view.Run:
		m.Stride, lean, stream = m.Stride*1.35, 0.09, 0.18
		left, right = geom.V(0.07+0.24*m.Stride, -0.26), geom.V(0.07-0.24*m.Stride, 0.26)
	}
	p.feet(o, m.Stride)
	p.trunk(o, left, right, m.Stride).solid(-0.19, 0, 0.085, 0.15, 0.07, 0x2b3a55ff)
	from := geom.V(lean-0.1, 0.04)
	for i := range 3 {
		link := float32(i + 1)
		to := geom.V(from.X-stream, 0.05+0.022*link+0.028*link*paint.Wave(m.Time*stream*14-0.22*link))
		p.line(from.X, from.Y, to.X, to.Y, 0.11-0.016*link, hood)
		from = to
	}
	p.ball(lean, 0, 0.165, hood)
	p.box(lean+0.11, 0, 0.05, 0.115, 0.05, outline)
	p.unlit().disc(lean+0.125, -0.052, 0.028, white)
	p.unlit().disc(lean+0.125, 0.052, 0.028, white)
}

// Halo marks the ground under the player, so that the eye finds them at once.
func (p Pen) Halo() {
	p.glow(1.1, ui.Player&^0xff|0x30)
	p.ring(0, 0, 0.5, max(0.035, 1.3/p.size), ui.Player&^0xff|0x70)
}

// Peeking draws the player's eyes in a hiding place.
func (p Pen) Peeking(time float32) {
	p.frame(0, 0, 0.5, 0.5, 0.14, 0.045, ui.Player)
	p.box(0, 0, 0.27, 0.12, 0.1, outline)
	open, gaze := 0.012+0.055*paint.Ramp(0, 0.05, geom.Abs(paint.Fract(time/3)-0.5)), 0.04*paint.Wave(time/4)
	p.box(gaze-0.1, 0, 0.055, open, 0.055, ui.Player)
	p.box(gaze+0.1, 0, 0.055, open, 0.055, ui.Player)
}

// Ghost draws the pale outline of the player where they were last seen.
func (p Pen) Ghost(time float32) {
	pale := ui.Paper.Fade(0.7 + 0.15*paint.Wave(time))
	p.box(-0.03, 0, 0.16, 0.31, 0.15, pale.Fade(0.2))
	p.frame(-0.03, 0, 0.16, 0.31, 0.15, 0.035, pale)
	p.disc(0.04, 0, 0.165, pale)
	p.box(0.14, 0, 0.04, 0.11, 0.04, ui.Slate)
	for dash := range 8 {
		p.arc(0.52, 0.035, time*25+45*float32(dash), 24, pale)
	}
}
