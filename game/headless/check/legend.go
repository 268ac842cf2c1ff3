package check

import (
	"fmt"
	"image"

	"tiptoe/ai/geom"
	"tiptoe/levels"
	"tiptoe/world"
)

const legendRow = 26

// drawLegend returns the height that it takes.
func (c canvas) drawLegend(level *levels.Level, top int) int {
	face, letters := newFace(14), newFace(12)
	pen := geom.V(margin, float32(top+legendRow/4))
	newRow := func() { pen = geom.V(margin, pen.Y+legendRow) }
	write := func(text string) {
		c.text(face, pen, text, foreground)
		pen.X += textWidth(face, text) + 16
	}
	entry := func(label string, draw func(at geom.Vec)) {
		if pen.X+textWidth(face, label)+24+margin > float32(c.Rect.Dx()) {
			newRow()
		}
		draw(pen.Add(geom.V(8, 0)))
		pen.X += 24
		write(label)
	}
	swatch := func(m mark) {
		entry(m.label, func(at geom.Vec) { c.fill(image.Rect(-8, -8, 8, 8).Add(image.Pt(int(at.X), int(at.Y))), m.ink) })
	}

	c.text(newFace(18), pen, plain(level.Name), foreground)
	newRow()
	write("In view for")
	for _, percent := range []int{0, 5, 25, 50, 75, 100} {
		swatch(mark{label: fmt.Sprint(percent, "%"), ink: heatInk(float32(percent) / 100)})
	}
	write("of the time")
	newRow()
	for _, t := range level.Kinds.Guards {
		m := guardMark(&t)
		entry(m.label, func(at geom.Vec) { c.figure(m, at.Sub(geom.V(3, 0)), geom.V(1, 0), 16) })
	}
	entry("patrol", func(at geom.Vec) { c.stroke(at.Sub(geom.V(8, 0)), at.Add(geom.V(8, 0)), 0.7, foreground, 0.7) })
	for _, m := range tileMarks[world.Wall:] {
		swatch(m)
	}
	newRow()
	badge := func(m mark) { entry(m.label, func(at geom.Vec) { c.badge(m, at, 8, letters) }) }
	badge(playerMark)
	for _, t := range level.Kinds.Things {
		badge(thingMark(&t))
	}
	return int(pen.Y) + legendRow - top
}
