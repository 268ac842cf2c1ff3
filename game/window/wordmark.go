package window

import (
	"image"
	"math"

	"tiptoe/ai/geom"
	"tiptoe/game/ui"
	"tiptoe/game/window/render"
	"tiptoe/game/window/render/paint"
)

// sign draws round letters. Its unit is the height of a small letter, and y is 0 on the baseline.
type sign struct {
	shapes *render.Batch
	origin geom.Vec
	unit   float32
	ink    ui.Color
}

const letterStroke = 0.21

// drawWordmark writes "tiptoe": a lamp dots the i, and the thief hides in the o.
func drawWordmark(shapes *render.Batch, area image.Rectangle, updates int) {
	unit := float32(area.Dx()) / 6.9
	s := sign{shapes, geom.V(float32(area.Min.X)+unit*0.12, float32(area.Max.Y)-unit*0.8), unit, ui.Paper}
	seconds := float64(updates) / 60

	lamp := s.at(1.07, -1.46)
	shapes.Glow(lamp, unit*2.6, ui.Lamp.Fade(0.3+0.03*float32(math.Sin(seconds*2))))
	shapes.Disc(lamp, unit*0.17, ui.Lamp)

	s.letterT(0)
	s.line(1.07, -1, 1.07, 0)
	s.line(1.57, -1, 1.57, 0.5)
	s.arc(2.07, -0.5, 0.5, 0, 360)
	s.letterT(2.9)
	s.arc(4.35, -0.5, 0.5, 0, 360)
	s.arc(5.73, -0.5, 0.5, 48, 312)
	s.line(5.25, -0.5, 6.23, -0.5)

	peering := float32(math.Tanh(3 * math.Sin(seconds*0.9)))
	shapes.Disc(s.at(4.35+0.13*peering, -0.5), unit*0.19, ui.Player)
}

func (s sign) at(x, y float32) geom.Vec { return s.origin.Add(geom.V(x, y).Scale(s.unit)) }

func (s sign) letterT(x float32) {
	s.line(x+0.18, -1.42, x+0.18, -0.36)
	s.arc(x+0.54, -0.36, 0.36, 82, 98)
	s.line(x, -1, x+0.6, -1)
}

func (s sign) line(x, y, toX, toY float32) {
	s.shapes.Line(s.at(x, y), s.at(toX, toY), letterStroke*s.unit, s.ink)
}

func (s sign) arc(x, y, radius, from, sweep float32) {
	center := s.at(x, y)
	s.shapes.Arc(center, radius*s.unit, letterStroke*s.unit, from, sweep, s.ink)
	for _, end := range []float32{from, from + sweep} {
		s.shapes.Disc(center.Add(paint.Heading(end).Scale(radius*s.unit)), letterStroke*s.unit/2, s.ink)
	}
}
