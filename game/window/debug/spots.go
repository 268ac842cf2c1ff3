package debug

import (
	"tiptoe/ai/geom"
	"tiptoe/game/overlay/layers"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/caption"
	"tiptoe/levels"
)

// markup draws what a designer has written into the level.
func (f *frame) markup() {
	f.signs()
	f.spots()
}

// spots draws each spot as a ring with a tick for its facing, and its name below unless that would cover another. From afar they would only crowd the screen.
func (f *frame) spots() {
	const leastZoom, mostNames = 9, 32
	if f.Camera.Zoom < leastZoom*f.Scale {
		return
	}
	style, named := caption.Style{Font: ui.Bold, Size: 11 * f.Scale, Width: 140 * f.Scale, Lines: 1}, 0
	f.props = f.match.Props.In(f.Camera.View().Grow(1), f.props[:0])
	for i := range f.props {
		spot := &f.props[i]
		if spot.Kind != levels.Spot {
			continue
		}
		at, radius, facing := f.Pixel(spot.At.Center()), f.Size(0.26, 4), geom.Heading(spot.Facing)
		f.Batch.Ring(at, radius, 1.5*f.Scale, layers.Violet.Fade(0.8))
		f.Batch.Line(at.Add(facing.Scale(radius)), at.Add(facing.Scale(1.6*radius)), 1.5*f.Scale, layers.Violet.Fade(0.8))
		if named < mostNames && f.AddTag(f.Captions.Text(style, spot.Name), at.Add(geom.V(0, 1.6*radius+10*f.Scale)), layers.Violet, 1) {
			named++
		}
	}
}
