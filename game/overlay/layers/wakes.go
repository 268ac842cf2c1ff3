package layers

import (
	"tiptoe/ai/geom"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
)

const (
	// flashTicks is how long a wake's flash lasts.
	flashTicks = 36
	// maxRings is the number of guards on screen beyond which each is only a dot.
	maxRings = 700
)

// state returns a guard's colour, and how much is left of its flash: 1 while it is awake.
func (f *frame) state(number int) (ink ui.Color, flash float32) {
	wake, found, awake := f.Meter.Latest(number)
	switch {
	case awake:
		return ReasonColor(wake.Reason), 1
	case found && f.Match.Now-wake.Tick < flashTicks:
		return ReasonColor(wake.Reason), 1 - float32(f.Match.Now-wake.Tick)/flashTicks
	}
	return Asleep, 0
}

func (f *frame) highlighted(number int) bool {
	return f.Highlight != 0 && f.Meter.WokenBy(f.Highlight, number)
}

func (f *frame) wakes() {
	if len(f.visible) > maxRings {
		f.wakeDots()
		return
	}
	radius := f.size(0.5, 4)
	width := min(max(radius/9, f.Scale), 2*f.Scale)
	for _, g := range f.visible {
		at := f.pixel(f.Place(g.id))
		ink, flash := f.state(g.number)
		switch flash {
		case 1:
			f.batch.Disc(at, radius, ink.Fade(0.4))
			f.batch.Ring(at, radius, 2*width, ink)
		case 0:
			f.batch.Ring(at, radius, width, Asleep.Fade(0.85))
		default:
			f.batch.Disc(at, radius, ink.Fade(0.4*flash))
			f.batch.Ring(at, radius, width, Asleep.Fade(0.85).Mix(ink, 2*flash))
			f.batch.Ring(at, radius+f.size(0.6, 7)*paint.EaseOut(1-flash), 1.5*width, ink.Fade(flash))
		}
		if f.highlighted(g.number) {
			f.batch.Box(paint.Box{Center: at, Half: geom.V(1, 1).Scale(radius + 4*f.Scale), Round: 3 * f.Scale, Stroke: 2 * f.Scale}, ui.Paper)
		}
	}
}

// wakeDots draws a crowd as the cells of one coarse picture, which costs little however many they are.
func (f *frame) wakeDots() {
	cell := max(2, int(3*f.Scale))
	f.crowd.reset(f.Camera.Width/cell+1, f.Camera.Height/cell+1)
	camera := f.Camera
	camera.Zoom, camera.Width, camera.Height = camera.Zoom/float32(cell), camera.Width/cell, camera.Height/cell
	for _, g := range f.visible {
		at := camera.ToScreen(g.place)
		ink, flash := f.state(g.number)
		switch {
		case f.highlighted(g.number):
			ink = ui.Paper
		case flash == 0:
			if f.crowd.cells.RGBAAt(int(at.X), int(at.Y)).A > 0 {
				continue
			}
			ink = Asleep&^0xff | 0x90
		case flash < 1:
			ink = ink&^0xff | ui.Color(0x90+0x6f*flash)
		}
		f.crowd.set(int(at.X), int(at.Y), ink)
	}
	f.batch.Flush(f.screen)
	f.crowd.draw(f.screen, geom.Vec{}, float32(cell))
}

// selection puts corners round the inspected guard.
func (f *frame) selection() {
	if f.Selected.IsZero() {
		return
	}
	at, half := f.pixel(f.Place(f.Selected)), f.size(0.5, 4)+8*f.Scale
	for _, corner := range [...]geom.Vec{{X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}} {
		tip := at.Add(corner.Scale(half))
		f.batch.Line(tip, tip.Sub(geom.V(corner.X*half/2, 0)), 2*f.Scale, ui.Lamp)
		f.batch.Line(tip, tip.Sub(geom.V(0, corner.Y*half/2)), 2*f.Scale, ui.Lamp)
	}
}
