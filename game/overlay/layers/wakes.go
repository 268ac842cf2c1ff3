package layers

import (
	"tiptoe/ai/geom"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
)

// flashTicks is how long a wake's flash lasts.
const flashTicks = 36

// state returns an agent's colour, and how much is left of its flash: 1 while it is awake.
func (f *Frame) state(number int) (ink ui.Color, flash float32) {
	wake, found, awake := f.Meter.Latest(number)
	switch {
	case awake:
		return ui.ReasonColor(wake.Reason), 1
	case found && f.Game.Now-wake.Tick < flashTicks:
		return ui.ReasonColor(wake.Reason), 1 - float32(f.Game.Now-wake.Tick)/flashTicks
	}
	return Asleep, 0
}

func (f *Frame) highlighted(number int) bool {
	return f.Highlight != 0 && f.Meter.WokenBy(f.Highlight, number)
}

func (f *Frame) wakes() {
	if f.Crowded() {
		f.wakeDots()
		return
	}
	radius := f.Size(0.5, 4)
	width := min(max(radius/9, f.Scale), 2*f.Scale)
	for _, a := range f.Visible {
		at := f.Pixel(f.Drawn(a.ID))
		ink, flash := f.state(a.Number)
		switch flash {
		case 1:
			f.Batch.Disc(at, radius, ink.Fade(0.4))
			f.Batch.Ring(at, radius, 2*width, ink)
		case 0:
			f.Batch.Ring(at, radius, width, Asleep.Fade(0.85))
		default:
			f.Batch.Disc(at, radius, ink.Fade(0.4*flash))
			f.Batch.Ring(at, radius, width, Asleep.Fade(0.85).Mix(ink, 2*flash))
			f.Batch.Ring(at, radius+f.Size(0.6, 7)*paint.EaseOut(1-flash), 1.5*width, ink.Fade(flash))
		}
		if f.highlighted(a.Number) {
			f.Batch.Box(paint.Box{Center: at, Half: geom.V(1, 1).Scale(radius + 4*f.Scale), Round: 3 * f.Scale, Stroke: 2 * f.Scale}, ui.Paper)
		}
	}
}

// wakeDots draws a crowd as the cells of one coarse picture, which costs little however many they are.
func (f *Frame) wakeDots() {
	cell := max(2, int(3*f.Scale))
	f.crowd.Reset(f.Camera.Width/cell+1, f.Camera.Height/cell+1)
	camera := f.Camera
	camera.Zoom, camera.Width, camera.Height = camera.Zoom/float32(cell), camera.Width/cell, camera.Height/cell
	for _, a := range f.Visible {
		at := camera.ToScreen(a.Place)
		ink, flash := f.state(a.Number)
		switch {
		case f.highlighted(a.Number):
			ink = ui.Paper
		case flash == 0:
			if f.crowd.cells.RGBAAt(int(at.X), int(at.Y)).A > 0 {
				continue
			}
			ink = Asleep&^0xff | 0x90
		case flash < 1:
			ink = ink&^0xff | ui.Color(0x90+0x6f*flash)
		}
		f.crowd.Set(int(at.X), int(at.Y), ink)
	}
	f.Batch.Flush(f.Screen)
	f.crowd.Draw(f.Screen, geom.Vec{}, float32(cell))
}

// selection puts corners round the inspected agent.
func (f *Frame) selection() {
	if f.Selected.IsZero() {
		return
	}
	at, half := f.Pixel(f.Drawn(f.Selected)), f.Size(0.5, 4)+8*f.Scale
	for _, corner := range [...]geom.Vec{{X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}} {
		tip := at.Add(corner.Scale(half))
		f.Batch.Line(tip, tip.Sub(geom.V(corner.X*half/2, 0)), 2*f.Scale, ui.Lamp)
		f.Batch.Line(tip, tip.Sub(geom.V(0, corner.Y*half/2)), 2*f.Scale, ui.Lamp)
	}
}
