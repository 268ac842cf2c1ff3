package art

import (
	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
	"tiptoe/levels"
)

// HandLamp draws the lantern in the left hand of a figure that was drawn with the same pen.
func (p Pen) HandLamp(time float32) {
	p.Moved(0.26, -0.4+0.02*paint.Wave(time)).Scaled(0.7).Lamp(true, time)
}

// Bolt draws an iron bar across a shut door in a wall that runs along the pen.
func (p Pen) Bolt() {
	p = p.unlit()
	p.solid(0, 0, 0.56, 0.055, 0.02, steel)
	for _, x := range [...]float32{-0.36, 0.36} {
		p.solid(x, 0, 0.06, 0.2, 0.02, ui.Danger)
	}
	p.upright().Scaled(0.5).padlock(steel)
}

// WedgeBlock draws a wooden wedge that points along the pen.
func (p Pen) WedgeBlock() {
	p.polygon(outline, -0.46, -0.34, 0.56, 0.2, 0.56, 0.3, -0.46, 0.3)
	p.polygon(0xe0aa66ff, -0.39, -0.22, 0.44, 0.23, -0.39, 0.23)
	p.line(-0.3, 0.1, 0.02, 0.14, 0.05, oldWood)
}

// Wedged draws the wedges under a door in a wall that runs along the pen.
func (p Pen) Wedged() {
	for _, side := range [...]float32{-1, 1} {
		p.unlit().Moved(0, 0.3*side).turned(-90 * side).Scaled(0.5).WedgeBlock()
	}
}

// SmokeBomb draws a pot with a fuse.
func (p Pen) SmokeBomb() {
	p.line(0.1, -0.2, 0.3, -0.42, 0.09, linen)
	p.disc(0, 0.08, 0.42, outline)
	p.disc(0, 0.08, 0.35, 0xa9b6ccff)
	p.box(0, 0.08, 0.34, 0.07, 0, gunGrey)
	p.disc(-0.13, -0.1, 0.07, white)
}

// Palm draws an open hand, the emblem of a shove.
func (p Pen) Palm() {
	for _, layer := range [...]struct {
		grow  float32
		color ui.Color
	}{{0.06, outline}, {0, skin}} {
		for i, top := range [...]float32{-0.28, -0.38, -0.35, -0.24} {
			x := -0.17 + 0.15*float32(i)
			p.line(x, top, x, 0.1, 0.115+2*layer.grow, layer.color)
		}
		p.line(-0.4, 0.02, -0.16, 0.26, 0.13+2*layer.grow, layer.color)
		p.box(0.055, 0.18, 0.28+layer.grow, 0.22+layer.grow, 0.16, layer.color)
	}
}

// Coat draws the clothes of a look, laid out flat.
func (p Pen) Coat(look levels.Look) {
	o := outfitOf(look)
	p.limb(-0.2, -0.2, -0.37, 0.16, 0.15, o.sleeve)
	p.limb(0.2, -0.2, 0.37, 0.16, 0.15, o.sleeve)
	p.solid(0, 0.03, 0.22, 0.33, 0.07, o.coat)
	p.polygon(linen, -0.12, -0.3, 0.12, -0.3, 0, -0.1)
	p.disc(0, 0.02, 0.03, braid)
	p.disc(0, 0.16, 0.03, braid)
}

// LyingGear draws the glow under something that waits to be taken, and returns the pen to draw it with.
func (p Pen) LyingGear(time float32) Pen {
	p.glow(0.95, ui.Player.Fade(0.3))
	return p.Moved(0, 0.03*paint.Wave(time*0.5))
}

// Mask draws the thief's mask: over a disguise, and as the emblem of one.
func (p Pen) Mask(c ui.Color) {
	p.box(0, 0, 0.5, 0.27, 0.27, outline)
	p.box(0, 0, 0.44, 0.21, 0.21, c)
	p.box(-0.2, 0, 0.11, 0.07, 0.07, outline)
	p.box(0.2, 0, 0.11, 0.07, 0.07, outline)
}

// Keen draws the crossed-out mask over a guard whom the player's guise does not fool.
func (p Pen) Keen() {
	p.plate(1, ui.Danger)
	p.Scaled(0.72).Mask(ui.Paper)
	p.line(-0.3, 0.3, 0.3, -0.3, 0.11, ui.Danger)
}

// Scrutiny draws the dashed ring inside which a disguise is seen through.
func (p Pen) Scrutiny(radius, time float32) {
	const dashes = 24
	for dash := range dashes {
		p.arc(radius, 0.04, time*6+360/dashes*float32(dash), 7, ui.Player.Fade(0.55))
	}
}

// Smoke draws a cloud of a radius, which billows out at the start of its life and thins at the end.
func (p Pen) Smoke(radius, age, time float32) {
	const fog ui.Color = 0xaab4c8ff
	p = p.Scaled(radius * (0.55 + 0.45*paint.EaseOut(paint.Ramp(0, 0.04, age)))).Faded(0.3 + 0.7*paint.Ramp(1, 0.88, age))
	p.disc(0, 0, 0.97, fog.Fade(0.45))
	for i := range 13 {
		turn := float32(i)
		puff := p.turned(137.5*turn+time*(4+turn)).Moved(0.2+0.042*turn, 0)
		puff.disc(0, 0, 0.31+0.04*paint.Wave(time*0.4+0.37*turn), fog.Mix(white, 0.12*float32(i%4)).Fade(0.42))
	}
}

// StandingBell draws a bell in its frame. One that was rung lately is dull.
func (p Pen) StandingBell(rung bool, time float32) {
	p.shadow(0, 0, 0.42, 0.3, 0.1, 0.6)
	p.limb(-0.4, -0.36, -0.4, 0.4, 0.1, oldWood)
	p.limb(0.4, -0.36, 0.4, 0.4, 0.1, oldWood)
	p.limb(-0.45, -0.36, 0.45, -0.36, 0.12, wood)
	if rung {
		p.Scaled(0.8).Bell(braid.Mix(gunGrey, 0.6), 0)
		return
	}
	p.glow(1, braid.Fade(0.3))
	p.unlit().Scaled(0.8).Bell(braid, time/8)
}

// OrderBoard draws a notice board, with the forged order on it once that is posted.
func (p Pen) OrderBoard(posted bool) {
	p.shadow(0, 0, 0.44, 0.34, 0.03, 0.5)
	p.solid(0, 0, 0.44, 0.34, 0.04, wood)
	p.box(0, 0, 0.38, 0.28, 0.02, 0x33513fff)
	p.turned(-8).box(-0.22, -0.04, 0.1, 0.14, 0, linen.Fade(0.6))
	if p = p.unlit(); !posted {
		p.frame(0.12, 0, 0.17, 0.21, 0.02, 0.03, ui.Player.Fade(0.8))
		return
	}
	p.solid(0.12, 0, 0.18, 0.23, 0, linen)
	p.line(0.02, -0.12, 0.22, -0.12, 0.03, oldWood)
	p.line(0.02, -0.03, 0.22, -0.03, 0.03, oldWood)
	p.disc(0.18, 0.12, 0.06, ui.Danger)
}

// FuseBox draws a steel box with a bolt of lightning, which is dead while the fuse is out.
func (p Pen) FuseBox(live bool) {
	p.shadow(0, 0, 0.3, 0.36, 0.04, 0.4)
	p.solid(0, 0, 0.3, 0.37, 0.05, steel)
	p.box(0, 0, 0.24, 0.31, 0.03, gunGrey)
	spark := ui.Faint
	if p = p.unlit(); live {
		spark = 0xf5ea4eff
		p.glow(0.8, spark.Fade(0.3))
	}
	p.polygon(spark, 0.1, -0.28, 0.03, 0.05, -0.16, 0.05)
	p.polygon(spark, -0.1, 0.28, -0.03, -0.05, 0.16, -0.05)
}

// Countdown draws the ring that pulses round an alarm that is about to ring.
func (p Pen) Countdown(time float32) {
	pulse := paint.Fract(time * 2)
	p.unlit().ring(0, 0, 0.35+0.5*pulse, 0.06, ui.Danger.Fade(1-pulse))
}

// Threshold draws the striped line on the floor of a room that is off limits, across a way out that lies ahead of the pen.
func (p Pen) Threshold() {
	p = p.unlit().Faded(0.8)
	p.box(0.38, 0, 0.1, 0.5, 0, outline)
	for i := range 4 {
		y := -0.42 + 0.25*float32(i)
		p.line(0.32, y, 0.44, y+0.1, 0.075, ui.Caution)
	}
}
