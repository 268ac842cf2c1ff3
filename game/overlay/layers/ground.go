package layers

import (
	"image"

	"tiptoe/ai/geom"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
)

// beliefColor is the player's, since it marks where the player could be.
func beliefColor(weight float32) ui.Color { return ui.Player.Fade(0.35 + 0.5*weight) }

func (f *frame) belief() {
	f.Match.Guards.Search.Beliefs(f.Camera.View().Grow(1), func(cell geom.Cell, weight float32) {
		half := f.size(0.06+0.16*weight, 1)
		f.batch.Box(paint.Box{Center: f.pixel(cell.Center()), Half: geom.V(half, half), Round: half / 4}, beliefColor(weight))
	})
}

// lightMap holds samples of the light that detection uses. Each costs rays, so few are taken in a frame.
type lightMap struct {
	raster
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
	if area != l.area || step != l.step || f.Match != l.match {
		l.area, l.step, l.match, rows = area, step, f.Match, area.Dy()
		l.reset(area.Dx(), area.Dy())
	}
	for range rows {
		l.sampleRow()
	}
	f.batch.Flush(f.screen)
	l.draw(f.screen, f.pixel(geom.V(float32(area.Min.X), float32(area.Min.Y)).Scale(step)), step*f.Camera.Zoom)
}

func (l *lightMap) sampleRow() {
	l.row, l.changed = (l.row+1)%l.area.Dy(), true
	for x := range l.area.Dx() {
		place := geom.C(l.area.Min.X+x, l.area.Min.Y+l.row).Center().Scale(l.step)
		ink := ui.Nothing
		if l.match.World.Walkable(place.Cell()) {
			ink = shade.Fade(0.4)
			if light := l.match.World.Light(place); light >= view.DarkBelow {
				ink = ui.Lamp.Fade(0.12 + 0.3*light)
			}
		}
		l.set(x, l.row, ink)
	}
}
