package render

import (
	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/art"
	"tiptoe/game/window/render/paint"
	"tiptoe/levels"
)

// gear adds what a guard on its feet carries.
func (f *frame) gear(g *view.Guard) {
	if g.Lamp {
		f.figure(g.Place, g.Facing).HandLamp(f.time)
	}
	if g.Activity == view.Coughing {
		f.pen(g.Place).Moved(0, -0.3).Dazed(f.time)
	}
}

// device draws a thing with which the player works the guards, and reports whether it is one.
func (f *frame) device(p *view.Prop, time float32) bool {
	switch place, level := p.At.Center(), f.scene.Level(); p.Kind {
	case levels.Uniform:
		f.pen(place).LyingGear(time).Scaled(0.9).Coat(art.Dressed(level.Uniform(p.Name), 0))
	case levels.SmokeBomb:
		f.pen(place).LyingGear(time).Scaled(0.5).SmokeBomb()
	case levels.Wedge:
		f.pen(place).LyingGear(time).Scaled(0.55).WedgeBlock()
	case levels.Bell:
		f.litPen(place).StandingBell(p.Off, time)
	case levels.OrderBoard:
		f.litPen(place).OrderBoard(p.Off)
	case levels.FuseBox:
		f.litPen(place).FuseBox(!p.Off)
	case levels.Restricted:
		f.thresholds(p)
	default:
		return false
	}
	return true
}

// thresholds marks the ways into a room that is off limits, unless it admits what the player wears.
func (f *frame) thresholds(p *view.Prop) {
	if level, worn := f.scene.Level(), string(f.thief.Uniform); p.Name != "" && worn != "" && level.Uniform(p.Name) == level.Uniform(worn) {
		return
	}
	for _, way := range f.rooms.Around(f.world, p.At, p.Radius).Ways {
		if f.view.Grow(1).Contains(way.From.Center()) {
			f.pen(way.From.Center()).Facing(way.Step.Vec()).Threshold()
		}
	}
}

// smoke adds the clouds, over the guards in them.
func (f *frame) smoke() {
	for _, cloud := range f.thief.Clouds {
		if left := float32(float64(cloud.Until) - f.ticks); left > 0 {
			f.pen(cloud.Place).Smoke(view.SmokeRadius, paint.Clamp(1-left/float32(view.SmokeSpan)), f.time)
		}
	}
}

// disguised draws the player in a uniform, with a mask to tell them from the rest, and reports whether they wear one.
func (f *frame) disguised(pen art.Pen, place, facing geom.Vec, m art.Motion) bool {
	p := &f.thief
	if p.Guise == view.Disguised {
		f.pen(place).Scrutiny(p.Guise.Scrutiny(f.scene.Ghost().Shown), f.time)
	}
	if p.Uniform == "" || p.Health <= 0 {
		return false
	}
	if pen = pen.Scaled(figureScale); p.Gait == view.Sneak {
		pen = pen.Scaled(0.85)
	}
	pen.Lit(0.4+0.6*p.Light).Facing(facing).Guard(art.Dressed(f.scene.Level().Uniform(string(p.Uniform)), 0), view.Calm, m)
	pen.Moved(0, -0.62).Scaled(0.42).Mask(ui.Player)
	return true
}
