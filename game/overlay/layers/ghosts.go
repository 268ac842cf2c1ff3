package layers

import (
	"tiptoe/ai/geom"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
)

// Ghost is the colour of an earlier future.
const Ghost ui.Color = 0xcfe6ffff

// ghosts draws each agent where it was in the earlier future, if that is somewhere else, with a line to where it is.
func (f *Frame) ghosts() {
	const leastGap = 0.15
	if f.Ghost == nil {
		return
	}
	view, radius := f.Camera.View().Grow(1), f.Size(0.36, 1.5)
	for number := range f.Game.Agents.Count() {
		place, found := f.Ghost.Place(f.Game.Now, number)
		id, present := f.Game.Agents.ByNumber(number)
		if !found || !view.Contains(place) || present && f.Game.Poses.Of(id).Place.Dist(place) < leastGap {
			continue
		}
		at := f.Pixel(place)
		if f.Crowded() && id != f.Selected {
			f.Batch.Disc(at, radius, Ghost.Fade(0.45))
			continue
		}
		if present {
			f.Batch.Line(at, f.Pixel(f.Drawn(id)), 1.2*f.Scale, f.Tint(id, Ghost))
		}
		f.ghost(at, max(radius, 5*f.Scale))
		if f.Hovered(at, radius+3*f.Scale) {
			f.Tip = "Before the change, " + f.Game.AgentName(number) + " was here."
		}
	}
}

// ghost draws a sheet with two eyes.
func (f *Frame) ghost(at geom.Vec, radius float32) {
	sheet := ui.Deep.Mix(Ghost, 0.8)
	f.Batch.Glow(at, 2.2*radius, Ghost.Fade(0.3))
	f.Batch.Disc(at.Sub(geom.V(0, 0.2*radius)), 0.9*radius, sheet)
	f.Batch.Box(paint.Box{Center: at.Add(geom.V(0, 0.3*radius)), Half: geom.V(0.9*radius, 0.5*radius)}, sheet)
	for _, x := range [...]float32{-0.6, 0, 0.6} {
		f.Batch.Disc(at.Add(geom.V(x, 0.8).Scale(radius)), 0.3*radius, sheet)
	}
	for _, x := range [...]float32{-0.34, 0.34} {
		f.Batch.Disc(at.Add(geom.V(x, -0.2).Scale(radius)), 0.19*radius, ui.Night)
	}
}
