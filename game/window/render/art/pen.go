package art

import (
	"tiptoe/ai/geom"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
)

const (
	white   ui.Color = 0xffffffff
	outline ui.Color = 0x0a0e19ff
	shade   ui.Color = 0x03050c78
	steel   ui.Color = 0x8c9bb5ff
	gunGrey ui.Color = 0x343c50ff
	wood    ui.Color = 0xa97a4cff
	oldWood ui.Color = 0x6d4c31ff

	// fineFrom is the size in pixels from which outlines and small details are drawn.
	fineFrom = 20
)

// Pen draws in a frame of its own. Its methods that return a Pen leave the receiver as it is.
type Pen struct {
	batch    *paint.Batch
	at, axis geom.Vec
	size     float32
	tint     ui.Color
}

// NewPen returns a pen at a pixel that faces east, with a unit of size pixels.
func NewPen(batch *paint.Batch, at geom.Vec, size float32) Pen {
	return Pen{batch: batch, at: at, axis: geom.V(1, 0), size: size, tint: white}
}

// Facing turns the pen by the angle of a unit direction. Zero leaves it.
func (p Pen) Facing(dir geom.Vec) Pen {
	if !dir.IsZero() {
		p.axis = p.axis.Rotate(dir)
	}
	return p
}

// Moved shifts the pen within its own frame.
func (p Pen) Moved(x, y float32) Pen { p.at = p.pixel(x, y); return p }

// Scaled multiplies the pen's unit.
func (p Pen) Scaled(by float32) Pen { p.size *= by; return p }

// Faded multiplies the opacity of what the pen draws.
func (p Pen) Faded(share float32) Pen { p.tint = p.tint.Fade(share); return p }

// Lit darkens and cools what the pen draws as light falls from 1 to 0. Nothing becomes too dark to read.
func (p Pen) Lit(light float32) Pen {
	p.tint = ui.Color(0x7f8db8ff).Mix(0xfff8ecff, light*1.3)&^0xff | p.tint&0xff
	return p
}

// unlit is for what shines by itself.
func (p Pen) unlit() Pen { p.tint |= 0xffffff00; return p }

func (p Pen) turned(degrees float32) Pen { return p.Facing(paint.Heading(degrees)) }

func (p Pen) upright() Pen { p.axis = geom.V(1, 0); return p }

func (p *Pen) fine() bool { return p.size >= fineFrom }

func (p *Pen) pixel(x, y float32) geom.Vec {
	return p.at.Add(geom.V(x, y).Rotate(p.axis).Scale(p.size))
}

func (p *Pen) ink(c ui.Color) ui.Color {
	channel := func(shift int) ui.Color { return (c >> shift & 0xff) * (p.tint>>shift&0xff + 1) >> 8 << shift }
	return channel(24) | channel(16) | channel(8) | channel(0)
}

func (p *Pen) shape(x, y, halfX, halfY, round float32) paint.Box {
	return paint.Box{Center: p.pixel(x, y), Axis: p.axis, Half: geom.V(halfX*p.size, halfY*p.size), Round: round * p.size}
}

func (p Pen) box(x, y, halfX, halfY, round float32, c ui.Color) {
	p.batch.Box(p.shape(x, y, halfX, halfY, round), p.ink(c))
}

// frame is the outline of a box.
func (p Pen) frame(x, y, halfX, halfY, round, width float32, c ui.Color) {
	box := p.shape(x, y, halfX, halfY, round)
	box.Stroke = width * p.size
	p.batch.Box(box, p.ink(c))
}

// edge is the width of the dark line that sets a solid thing off from any floor.
func (p *Pen) edge() float32 { return max(0.026, 1.1/p.size) }

// solid is a box with a dark edge.
func (p Pen) solid(x, y, halfX, halfY, round float32, c ui.Color) {
	if edge := p.edge(); p.fine() {
		p.box(x, y, halfX+edge, halfY+edge, round+edge, outline)
	}
	p.box(x, y, halfX, halfY, round, c)
}

func (p Pen) disc(x, y, radius float32, c ui.Color) { p.box(x, y, radius, radius, radius, c) }

func (p Pen) ball(x, y, radius float32, c ui.Color) { p.solid(x, y, radius, radius, radius, c) }

func (p Pen) ring(x, y, radius, width float32, c ui.Color) {
	p.frame(x, y, radius, radius, radius, width, c)
}

func (p Pen) line(x0, y0, x1, y1, width float32, c ui.Color) {
	p.batch.Line(p.pixel(x0, y0), p.pixel(x1, y1), width*p.size, p.ink(c))
}

// limb is a line with a dark edge.
func (p Pen) limb(x0, y0, x1, y1, width float32, c ui.Color) {
	if p.fine() {
		p.line(x0, y0, x1, y1, width+2*p.edge(), outline)
	}
	p.line(x0, y0, x1, y1, width, c)
}

// arc takes its angles on the screen, whichever way the pen faces.
func (p Pen) arc(radius, width, from, sweep float32, c ui.Color) {
	p.batch.Arc(p.at, radius*p.size, width*p.size, from, sweep, p.ink(c))
}

// polygon takes the x and y of at most eight corners.
func (p Pen) polygon(c ui.Color, xy ...float32) {
	var corners [8]geom.Vec
	for i := range len(xy) / 2 {
		corners[i] = p.pixel(xy[2*i], xy[2*i+1])
	}
	p.batch.Polygon(corners[:len(xy)/2], p.ink(c))
}

// shadow falls to the south-east as the walls' do, further for a greater height.
func (p Pen) shadow(x, y, halfX, halfY, round, height float32) {
	if p.fine() {
		box := p.shape(x, y, halfX+0.04, halfY+0.04, round+0.04)
		box.Center, box.Blur = box.Center.Add(geom.V(0.2, 0.3).Scale(height*p.size)), 0.1*p.size
		p.batch.Box(box, p.ink(shade))
	}
}

func (p Pen) glow(radius float32, c ui.Color) {
	p = p.unlit()
	p.batch.Glow(p.at, radius*p.size, p.ink(c))
}
