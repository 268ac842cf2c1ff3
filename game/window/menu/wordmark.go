package menu

import (
	"image"
	"math"

	"tiptoe/ai/geom"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
)

// lettering draws round letters. Its unit is the height of a small letter, and y is 0 on the baseline.
type lettering struct {
	shapes *paint.Batch
	origin geom.Vec
	unit   float32
	color  ui.Color
}

const letterStroke = 0.21

// drawWordmark writes "tiptoe": a lamp dots the i, and the thief hides in the o.
func drawWordmark(shapes *paint.Batch, area image.Rectangle, updates int) {
	unit := float32(area.Dx()) / 6.9
	s := lettering{shapes, geom.V(float32(area.Min.X)+unit*0.12, float32(area.Max.Y)-unit*0.8), unit, ui.Paper}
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

	glance := float32(math.Tanh(3 * math.Sin(seconds*0.9)))
	shapes.Disc(s.at(4.35+0.13*glance, -0.5), unit*0.19, ui.Player)
}

func (s lettering) at(x, y float32) geom.Vec { return s.origin.Add(geom.V(x, y).Scale(s.unit)) }

func (s lettering) letterT(x float32) {
	s.line(x+0.18, -1.42, x+0.18, -0.36)
	s.arc(x+0.54, -0.36, 0.36, 82, 98)
	s.line(x, -1, x+0.6, -1)
}

func (s lettering) line(x, y, toX, toY float32) {
	s.shapes.Line(s.at(x, y), s.at(toX, toY), letterStroke*s.unit, s.color)
}

func (s lettering) arc(x, y, radius, from, sweep float32) {
	center := s.at(x, y)
	s.shapes.Arc(center, radius*s.unit, letterStroke*s.unit, from, sweep, s.color)
	for _, end := range []float32{from, from + sweep} {
		s.shapes.Disc(center.Add(paint.Heading(end).Scale(radius*s.unit)), letterStroke*s.unit/2, s.color)
	}
}

// Icons returns the window's icon in several sizes: the wordmark's o.
func Icons() []image.Image {
	var pictures []image.Image
	for _, side := range []int{16, 32, 64} {
		picture, radius := image.NewNRGBA(image.Rect(0, 0, side, side)), float32(side)/2
		for y := range side {
			for x := range side {
				pixel := geom.C(x, y).Center()
				inside := func(centerX, size float32) float32 {
					return size*radius - pixel.Dist(geom.V(centerX*radius, radius)) + 0.5
				}
				picture.Set(x, y, ui.Paper.Mix(ui.Night, inside(1, 0.72)).Mix(ui.Player, inside(1.2, 0.36)).Fade(inside(1, 1)))
			}
		}
		pictures = append(pictures, picture)
	}
	return pictures
}
