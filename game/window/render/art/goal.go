package art

import (
	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
	"tiptoe/levels"
)

// Goal draws the emblem of a kind of goal: a gem, a letter, an open lock, footprints or a doorway.
func (p Pen) Goal(kind levels.GoalKind) {
	switch kind {
	case levels.Steal:
		p.Gem(ui.Loot)
	case levels.Plant:
		p.box(0, 0, 0.42, 0.3, 0.05, ui.Loot)
		p.line(-0.36, -0.23, 0, 0.06, 0.07, ui.Night)
		p.line(0.36, -0.23, 0, 0.06, 0.07, ui.Night)
	case levels.Free:
		p.Moved(0.17, -0.17).arc(0.2, 0.1, 180, 200, ui.Loot)
		p.line(-0.03, -0.17, -0.03, 0, 0.1, ui.Loot)
		p.box(-0.12, 0.18, 0.27, 0.22, 0.06, ui.Loot)
		p.disc(-0.12, 0.17, 0.07, ui.Night)
	case levels.Tail:
		for _, foot := range [...]Pen{p.Moved(-0.17, 0.1), p.Moved(0.17, -0.12)} {
			foot.box(0, -0.1, 0.115, 0.19, 0.11, ui.Loot)
			foot.box(0, 0.21, 0.085, 0.075, 0.06, ui.Loot)
		}
	default:
		p.Doorway(ui.Player)
	}
}

// GoalBadge draws a goal's emblem on a plate whose rim shows its progress.
func (p Pen) GoalBadge(kind levels.GoalKind, progress float32) {
	p.plate(progress, ui.Loot)
	p.Scaled(0.72).Goal(kind)
}

// Purse draws the emblem of loot that may be left.
func (p Pen) Purse() {
	const cloth, cord = 0xd9b25aff, 0x6b4a1cff
	p.polygon(outline, -0.3, -0.47, 0.3, -0.47, 0.1, -0.1, -0.1, -0.1)
	p.solid(0, 0.13, 0.35, 0.31, 0.28, cloth)
	p.polygon(cloth, -0.21, -0.41, 0.21, -0.41, 0.07, -0.12, -0.07, -0.12)
	p.line(-0.13, -0.18, 0.13, -0.18, 0.08, cord)
	p.ring(0, 0.15, 0.11, 0.05, cord)
}

// OptionalLoot draws a purse that waits to be taken.
func (p Pen) OptionalLoot(time float32) {
	p.glow(0.9, ui.Loot.Fade(0.22))
	p.shadow(0, 0.2, 0.18, 0.05, 0.05, 0.1)
	p.Scaled(0.6).Purse()
	p.Moved(0.15, -0.05).Scaled(0.7 * max(paint.Wave(time*0.3), 0)).turned(time * 20).glint()
}

// Cage draws bars over loot that cannot be taken yet.
func (p Pen) Cage() {
	const iron = 0xaab6ccff
	p.frame(0, -0.04, 0.42, 0.44, 0.08, 0.07, iron)
	for bar := range 3 {
		x := 0.21 * float32(bar-1)
		p.line(x, -0.45, x, 0.37, 0.05, iron)
	}
}

// Checkpoint draws a chalk mark on the floor.
func (p Pen) Checkpoint(time float32) {
	chalk := ui.Player.Fade(0.5 + 0.15*paint.Wave(time*0.4))
	p.ring(0, 0, 0.38, 0.04, chalk)
	p.line(-0.12, -0.22, -0.12, 0.22, 0.05, chalk)
	p.polygon(chalk, -0.12, -0.23, 0.22, -0.1, -0.12, 0.03)
}

// Star draws the mark of a challenge: solid once it is earned, and until then an outline.
func (p Pen) Star(earned bool) {
	p = p.Moved(0, 0.04).turned(-90)
	for range 5 {
		if earned {
			p.polygon(ui.Loot, -0.05, 0, 0.17, -0.125, 0.5, 0, 0.17, 0.125)
		} else {
			p.line(0.16, -0.115, 0.46, 0, 0.06, ui.Faint)
			p.line(0.16, 0.115, 0.46, 0, 0.06, ui.Faint)
		}
		p = p.turned(72)
	}
}

// Runner draws the player of another run, with no colour of their own.
func (p Pen) Runner(m Motion) {
	const pale, shade = 0xdfe8ffff, 0x9fb0d8ff
	o := outfit{coat: shade, sleeve: shade, hand: pale, legs: shade, breadth: 0.3}
	left, right := m.hands(o.breadth)
	p.feet(o, m.Stride)
	p.trunk(o, left, right, m.Stride)
	p.ball(0.02, 0, 0.165, pale)
	p.box(0.13, 0, 0.05, 0.115, 0.05, outline)
}
