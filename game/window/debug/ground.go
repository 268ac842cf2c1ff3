package debug

import (
	"image"

	"tiptoe/ai/geom"
	"tiptoe/game/overlay/layers"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
)

// beliefColor is the player's, since it marks where the player could be.
func beliefColor(weight float32) ui.Color { return ui.Player.Fade(0.35 + 0.5*weight) }

func (f *frame) belief() {
	f.match.Guards.Search.Beliefs(f.Camera.View().Grow(1), func(cell geom.Cell, weight float32) {
		half := f.Size(0.06+0.16*weight, 1)
		f.Batch.Box(paint.Box{Center: f.Pixel(cell.Center()), Half: geom.V(half, half), Round: half / 4}, beliefColor(weight))
	})
}

// lightMap holds samples of the light that detection uses. Each costs rays, so few are taken in a frame.
type lightMap struct {
	layers.Raster
	match *sim.Match
	// area is what is covered, in samples, which are step tiles apart.
	area image.Rectangle
	step float32
	// row is the next to be sampled again.
	row int
}

func (f *frame) lighting() {
	const leastPixels, block, samplesAFrame = 14, 8, 500
	l, step := &f.light, float32(0.5)
	for step*f.Camera.Zoom < leastPixels*f.Scale {
		step *= 2
	}
	view := f.Camera.View()
	low, high := view.Min.Scale(1/step/block).Cell(), view.Max.Scale(1/step/block).Cell()
	area := image.Rect(int(low.X)*block, int(low.Y)*block, int(high.X+1)*block, int(high.Y+1)*block)
	rows := max(1, samplesAFrame/area.Dx())
	if area != l.area || step != l.step || f.match != l.match {
		l.area, l.step, l.match, rows = area, step, f.match, area.Dy()
		l.Reset(area.Dx(), area.Dy())
	}
	for range rows {
		l.sampleRow()
	}
	f.Batch.Flush(f.Screen)
	l.Draw(f.Screen, f.Pixel(geom.V(float32(area.Min.X), float32(area.Min.Y)).Scale(step)), step*f.Camera.Zoom)
}

func (l *lightMap) sampleRow() {
	l.row = (l.row + 1) % l.area.Dy()
	for x := range l.area.Dx() {
		place := geom.C(l.area.Min.X+x, l.area.Min.Y+l.row).Center().Scale(l.step)
		ink := ui.Nothing
		if l.match.World.Walkable(place.Cell()) {
			ink = layers.Shade.Fade(0.4)
			if light := l.match.World.Light(place); light >= view.DarkBelow {
				ink = ui.Lamp.Fade(0.12 + 0.3*light)
			}
		}
		l.Set(x, l.row, ink)
	}
}
