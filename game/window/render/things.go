package render

import (
	"strings"

	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/art"
	"tiptoe/game/window/render/paint"
	"tiptoe/game/window/render/terrain"
	"tiptoe/levels"
	"tiptoe/world"
)

// litter scatters small things over yards and streets, so that wide dark floors are not bare.
func (f *frame) litter() {
	const share, leastZoom = 0.06, 18
	if f.cam.Zoom < leastZoom*f.dot {
		return
	}
	for c := range terrain.Cells(f.world, f.view) {
		if luck := paint.Scatter(c); luck < share && f.ground.Outdoors(c) && !f.ground.HasArt(c) {
			f.litPen(c.Center()).Litter(luck / share)
		}
	}
}

// furniture adds the tiles that are drawn as objects: windows and low cover.
func (f *frame) furniture() {
	w := f.world
	for c := range terrain.Cells(w, f.view.Grow(0.5)) {
		tile := w.Tile(c)
		if tile != world.Window && tile != world.Cover || f.ground.HasArt(c) || terrain.Furniture(w, f.scene.Level(), c).Kind != 0 {
			continue
		}
		pen := f.litPen(c.Center())
		if tile == world.Window {
			pen.Facing(alongWall(w, c).Vec()).Window()
		} else if along, ok := alongRow(w, c); !ok {
			pen.Crate(paint.Scatter(c))
		} else if f.ground.Outdoors(c) {
			pen.Facing(along.Vec()).Sandbags(paint.Scatter(c))
		} else {
			pen.Facing(along.Vec()).Table(w.Tile(c.Add(opposite(along))) != world.Cover, w.Tile(c.Add(along)) != world.Cover, paint.Scatter(c))
		}
	}
}

// things adds what stands on the floor. It keeps the slice for the next frame.
func (f *frame) things(props []view.Prop) {
	f.props = props
	status := f.scene.Status()
	for i := range f.props {
		p := &f.props[i]
		place, time := p.At.Center(), f.time+10*paint.Scatter(p.At)
		switch p.Kind {
		case levels.Exit:
			f.mark(place, 12).Exit(status.ExitOpen, time)
		case levels.Loot:
			f.loot(p, time)
		case levels.Checkpoint:
			f.pen(place).Checkpoint(time)
		case levels.Key:
			f.mark(place, 16).LyingKey(art.KeyColor(p.Name), time)
		case levels.Coin:
			f.pen(place).Scaled(0.34).Coin(1)
		case levels.Lamp:
			f.pen(place).Lamp(!p.Off, time)
		case levels.Door:
			f.door(p)
		case levels.Sign:
			f.litPen(place).Sign()
		case levels.HidingPlace:
			f.hidingPlace(p.At)
		case levels.Armory:
			f.againstWall(p.At).Armory()
		case levels.AlarmPanel:
			f.againstWall(p.At).AlarmPanel(status.AlarmLeft > 0, time)
			if p.Off {
				f.pen(place).Countdown(time)
			}
		case levels.Laser:
			f.laser(p, time)
		case levels.Spot:
			f.spot(p)
		default:
			if !f.device(p, time) {
				f.marker(p)
			}
		}
	}
}

func (f *frame) loot(p *view.Prop, time float32) {
	pen := f.mark(p.At.Center(), 16)
	if p.Optional {
		pen.OptionalLoot(time)
	} else {
		pen.Loot(time)
	}
	if p.Locked {
		pen.Cage()
	}
}

func (f *frame) againstWall(c geom.Cell) art.Pen {
	return f.litPen(c.Center()).Facing(awayFromWall(f.world, c).Vec())
}

func (f *frame) door(p *view.Prop) {
	w, lock := f.world, ui.Nothing
	if p.Locked {
		lock = art.KeyColor(p.Name)
	}
	along, side := hinge(w, p.At)
	swing := side * f.motion.swing(p.Number, w.IsOpen(p.At), f.ticks)
	f.litPen(p.At.Center()).Facing(along.Vec()).Door(swing, lock, w.Tile(p.At.Add(along)) == world.Door)
	if p.Bolted && swing == 0 {
		f.pen(p.At.Center()).Facing(along.Vec()).Bolt()
	}
	if p.Wedged {
		f.pen(p.At.Center()).Facing(along.Vec()).Wedged()
	}
}

// spot draws those that are furniture. The rest are markup, which the overlay draws.
func (f *frame) spot(p *view.Prop) {
	switch pen := f.litPen(p.At.Center()).Facing(geom.Heading(p.Facing)); {
	case strings.EqualFold(p.Name, levels.Bed):
		pen.Bed()
	case strings.EqualFold(p.Name, levels.Seat):
		pen.Stool()
	case strings.EqualFold(p.Name, levels.Workplace):
		pen.Workbench()
	}
}

// marker draws a kind that has no drawing of its own as a plate in the colour of its mark.
func (f *frame) marker(p *view.Prop) {
	ink, at := art.ColorOf(f.scene.Level().Mark(p.Kind).Color), f.cam.ToScreen(p.At.Center())
	if f.batch.Disc(at, 0.28*f.cam.Zoom, ui.Night); !p.Off {
		f.batch.Disc(at, 0.14*f.cam.Zoom, ink)
	}
	f.batch.Ring(at, 0.24*f.cam.Zoom, 0.06*f.cam.Zoom, ink)
}

func (f *frame) laser(p *view.Prop, time float32) {
	along, zoom := geom.Heading(p.Facing), f.cam.Zoom
	at := func(ahead float32) geom.Vec { return f.cam.ToScreen(p.At.Center().Add(along.Scale(ahead))) }
	lens := ui.Faint
	if end := at(f.world.Cast(p.At.Center(), along, p.Radius)); !p.Off {
		lens = ui.Danger.Mix(ui.Paper, 0.35)
		f.batch.Line(at(0), end, 0.2*zoom, ui.Danger.Fade(0.16+0.05*paint.Wave(time*1.5)))
		f.batch.Line(at(0), end, max(1, 0.045*zoom), lens)
		f.batch.Glow(end, 0.45*zoom, ui.Danger.Fade(0.7))
	}
	f.batch.Line(at(-0.22), at(0), 0.42*zoom, ui.Night)
	f.batch.Line(at(-0.22), at(0), 0.33*zoom, ui.Steel.Mix(ui.Paper, 0.25))
	f.batch.Disc(at(0.06), 0.09*zoom, lens)
}
