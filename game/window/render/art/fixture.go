package art

import (
	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
)

// Window draws glass in a wall that runs along the pen.
func (p Pen) Window() {
	const glass ui.Color = 0x8fd3ffff
	p.box(0, 0, 0.51, 0.24, 0, 0x39445fff)
	p.box(0, 0, 0.51, 0.12, 0, 0x3f7099ff)
	if p.fine() {
		p = p.unlit()
		p.box(0, -0.11, 0.5, 0.016, 0, glass.Fade(0.8))
		p.box(0, 0.11, 0.5, 0.016, 0, glass.Fade(0.45))
		p.line(-0.22, 0.06, -0.1, -0.06, 0.05, glass.Fade(0.65))
		p.line(-0.06, 0.06, 0.06, -0.06, 0.025, glass.Fade(0.5))
		p.box(-0.47, 0, 0.03, 0.17, 0, 0x66759cff)
		p.box(0.47, 0, 0.03, 0.17, 0, 0x66759cff)
	}
}

// Door draws a door in a wall that runs along the pen, hinged at its back.
// Swing is 0 when it is shut, and 1 or -1 when it stands open to the right or
// the left. Lock is the colour of the key it wants, or none. A paired door
// meets another at its front, where it has no post.
func (p Pen) Door(swing float32, lock ui.Color, paired bool) {
	p.box(0, 0, 0.5, 0.2, 0, outline&^0xff|0x60)
	leaf, face := p.Moved(-0.42, 0).turned(88*swing).Moved(0.42, 0), ui.Color(0xc08c55ff)
	if lock != ui.Nothing {
		face = steel
	}
	leaf.shadow(0, 0, 0.44, 0.1, 0, 0.6)
	leaf.solid(0, 0, 0.44, 0.105, 0.02, face)
	if p.fine() {
		leaf.box(0, 0, 0.36, 0.04, 0.01, outline&^0xff|0x40)
		leaf.box(0.3, 0, 0.028, 0.17, 0.03, shell)
		p.solid(-0.47, 0, 0.04, 0.22, 0.02, 0x66759cff)
		if !paired {
			p.solid(0.47, 0, 0.04, 0.22, 0.02, 0x66759cff)
		}
	}
	if lock != ui.Nothing {
		leaf = leaf.unlit()
		leaf.box(0, 0, 0.38, 0.05, 0.02, lock)
		leaf.glow(0.9, lock.Fade(0.3))
		leaf.upright().Scaled(0.75).padlock(lock)
	}
}

func (p Pen) padlock(c ui.Color) {
	p.frame(0, -0.16, 0.16, 0.2, 0.16, 0.17, outline)
	p.frame(0, -0.16, 0.16, 0.2, 0.16, 0.08, shell)
	p.solid(0, 0.09, 0.28, 0.22, 0.07, c)
	if c == ui.Loot {
		p.line(0, 0.03, 0, 0.16, 0.09, outline)
	} else {
		p.Moved(0, 0.09).Scaled(0.13).ward(c)
	}
}

// Lamp draws a lantern.
func (p Pen) Lamp(lit bool, time float32) {
	bulb := ui.Color(0x4b5670ff)
	if lit {
		p, bulb = p.unlit(), 0xfff3d0ff
		p.glow(1.25+0.05*paint.Wave(time*0.7), 0xffc27a78)
	}
	if p.fine() {
		p.turned(45).solid(0, 0, 0.19, 0.19, 0.07, 0x3d3230ff)
		p.ring(0, 0, 0.15, 0.035, bulb.Mix(oldWood, 0.5))
	}
	p.disc(0, 0, max(0.105, 1.3/p.size), bulb)
	if lit {
		p.glow(0.34, 0xffc27ac0)
	}
}

// Wardrobe draws a hiding place with its back to the pen's back.
func (p Pen) Wardrobe() {
	const baize ui.Color = 0x3f8f86ff
	p.shadow(-0.04, 0, 0.38, 0.43, 0.04, 0.6)
	p.solid(-0.04, 0, 0.38, 0.43, 0.05, 0x2b5d5eff)
	for _, y := range [...]float32{-0.2, 0.2} {
		p.box(-0.04, y, 0.33, 0.18, 0.03, baize)
		for slat := 0; slat < 3 && p.fine(); slat++ {
			p.box(-0.26+0.12*float32(slat), y, 0.022, 0.12, 0.02, 0x1c3f44ff)
		}
		p.disc(0.18, y*0.38, 0.036, shell)
	}
}

// Armory draws a rack of rifles and a box of rounds with its back to the pen's back.
func (p Pen) Armory() {
	p.shadow(-0.1, 0, 0.33, 0.44, 0.03, 0.4)
	p.solid(-0.1, 0, 0.33, 0.44, 0.04, 0x4d5975ff)
	if !p.fine() {
		return
	}
	p.box(-0.1, 0, 0.28, 0.39, 0.02, 0x212a40ff)
	for i := range 3 {
		y := -0.28 + 0.16*float32(i)
		p.line(-0.32, y, 0.05, y, 0.04, shell)
		p.line(-0.08, y, 0.12, y, 0.085, wood)
	}
	p.box(-0.1, 0.25, 0.24, 0.11, 0.02, 0x74824aff)
	for i := range 4 {
		p.line(-0.26+0.105*float32(i), 0.2, -0.26+0.105*float32(i), 0.3, 0.055, 0xe0b866ff)
	}
}

// AlarmPanel draws a striped box with a red button, whose light turns while it rings.
func (p Pen) AlarmPanel(ringing bool, time float32) {
	p = p.Moved(-0.17, 0)
	p.shadow(0, 0, 0.26, 0.35, 0.04, 0.4)
	p.solid(0, 0, 0.26, 0.35, 0.05, shell)
	for i := 0; i < 4 && p.fine(); i++ {
		y := -0.28 + 0.16*float32(i)
		p.line(-0.2, y, 0.2, y+0.08, 0.06, 0xb8394cff)
	}
	p.ball(0, 0, 0.19, gunGrey)
	p.unlit().disc(0, 0, 0.14, ui.Danger)
	p.disc(-0.04, -0.04, 0.04, white&^0xff|0xa0)
	if ringing {
		beam := p.turned(time * 400)
		beam.Moved(0.5, 0).glow(1.3, ui.Danger.Fade(0.55))
		beam.Moved(-0.5, 0).glow(1.3, ui.Danger.Fade(0.55))
	}
}

// Sign draws a notice on a post.
func (p Pen) Sign() {
	p.shadow(0, 0, 0.28, 0.22, 0.03, 0.4)
	p.solid(0, 0.2, 0.04, 0.15, 0.02, oldWood)
	p.solid(0, -0.08, 0.3, 0.22, 0.04, wood)
	p = p.unlit()
	p.box(0, -0.08, 0.245, 0.165, 0.02, 0xeadfc4ff)
	for i := 0; i < 3 && p.fine(); i++ {
		y := -0.165 + 0.085*float32(i)
		p.line(-0.16, y, 0.16-0.12*float32(i/2), y, 0.035, oldWood)
	}
}

// Exit draws a hatch: barred while shut, and bright stairs once open.
func (p Pen) Exit(open bool, time float32) {
	p.solid(0, 0, 0.46, 0.46, 0.08, 0x55627fff)
	p.box(0, 0, 0.38, 0.38, 0.03, outline)
	bright := p.unlit()
	for step := range 4 {
		level := float32(0.14)
		if open {
			level = 1 - 0.2*float32(step)
		}
		bright.box(0, 0.275-0.185*float32(step), 0.35-0.03*float32(step), 0.07, 0.015, ui.Player.Fade(level))
	}
	if !open {
		for bar := range 4 {
			p.box(-0.255+0.17*float32(bar), 0, 0.026, 0.39, 0, steel)
		}
		bright.Scaled(0.55).padlock(ui.Loot)
		bright.frame(0, 0, 0.55, 0.55, 0.15, 0.035, ui.Player.Fade(0.45))
		return
	}
	pulse := paint.Fract(time * 0.8)
	bright.glow(2, ui.Player.Fade(0.45))
	bright.frame(0, 0, 0.46, 0.46, 0.08, 0.06, ui.Player)
	bright.frame(0, 0, 0.5+0.4*pulse, 0.5+0.4*pulse, 0.1+0.4*pulse, 0.045, ui.Player.Fade(1-pulse))
}
