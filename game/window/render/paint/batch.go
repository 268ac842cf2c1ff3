package paint

import (
	_ "embed" // For the shader.
	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/ui"
)

//go:embed shape.kage
var shapeShader string

// Batch gathers anti-aliased shapes in screen pixels and draws them in one
// call, in the order given. The zero value is ready. Keep a Batch between
// frames: it then allocates nothing.
type Batch struct{ mesh Mesh }

// Box is a rectangle with rounded corners, at any angle. A disc and a line
// are boxes too, so each costs four vertices whatever its size.
type Box struct {
	Center geom.Vec
	// Axis is the unit direction along which Half.X is measured. Zero means east.
	Axis geom.Vec
	// Half is half the size.
	Half geom.Vec
	// Round is the corners' radius. It is limited to what fits.
	Round float32
	// Stroke, if set, draws only an outline of this width, centred on the edge.
	Stroke float32
	// Blur, if set, fades the edge of a filled box over this width.
	Blur float32
}

// BoxOf returns the upright box that fills a rectangle.
func BoxOf(r geom.Rect, round float32) Box {
	return Box{Center: r.Min.Lerp(r.Max, 0.5), Half: r.Max.Sub(r.Min).Scale(0.5), Round: round}
}

// Flush draws everything gathered and empties the batch.
func (b *Batch) Flush(dst *ebiten.Image) { b.mesh.Flush(dst, shapeShader) }

// Len returns the number of vertices waiting to be drawn.
func (b *Batch) Len() int { return b.mesh.Len() }

// Box adds a box.
func (b *Batch) Box(box Box, c ui.Color) {
	if c&0xff > 0 {
		ink := inkOf(c)
		b.box(&box, &ink)
	}
}

// Glow adds light to what lies below, fading to nothing at the radius.
func (b *Batch) Glow(center geom.Vec, radius float32, c ui.Color) {
	ink := inkOf(c)
	ink.Color[3] = 0
	b.box(&Box{Center: center, Half: geom.V(radius/2, radius/2), Round: radius, Blur: radius}, &ink)
}

func (b *Batch) box(box *Box, ink *Ink) {
	axis := box.Axis
	if axis.IsZero() {
		axis.X = 1
	}
	half := box.Half
	ink.Custom = [4]float32{half.X, half.Y, Least(box.Round, Least(half.X, half.Y)), box.Stroke - box.Blur}
	margin := (box.Stroke+box.Blur)/2 + 0.6
	x, y := half.X+margin, half.Y+margin
	along, across := axis.Scale(x), axis.Perp().Scale(y)
	back, front := box.Center.Sub(along), box.Center.Add(along)
	first := b.mesh.Len()
	b.mesh.Vertex(back.Sub(across), geom.V(-x, -y), ink)
	b.mesh.Vertex(front.Sub(across), geom.V(x, -y), ink)
	b.mesh.Vertex(front.Add(across), geom.V(x, y), ink)
	b.mesh.Vertex(back.Add(across), geom.V(-x, y), ink)
	b.mesh.quad(first, first+1, first+2, first+3)
}

// Disc adds a filled circle.
func (b *Batch) Disc(center geom.Vec, radius float32, c ui.Color) {
	b.Box(Box{Center: center, Half: geom.V(radius, radius), Round: radius}, c)
}

// Ring adds the outline of a circle.
func (b *Batch) Ring(center geom.Vec, radius, width float32, c ui.Color) {
	// A large ring is a strip, so that the pixels within it cost nothing.
	if radius > 24+width {
		b.Arc(center, radius, width, 0, 360, c)
		return
	}
	b.Box(Box{Center: center, Half: geom.V(radius, radius), Round: radius, Stroke: width}, c)
}

// Line adds a line with round ends.
func (b *Batch) Line(from, to geom.Vec, width float32, c ui.Color) {
	span := to.Sub(from)
	half := geom.V((span.Len()+width)/2, width/2)
	b.Box(Box{Center: from.Lerp(to, 0.5), Axis: span.Unit(), Half: half, Round: width}, c)
}

// Rect adds a filled rectangle.
func (b *Batch) Rect(r geom.Rect, c ui.Color) { b.Box(BoxOf(r, 0), c) }

// StrokeRect adds the outline of a rectangle.
func (b *Batch) StrokeRect(r geom.Rect, width float32, c ui.Color) {
	b.Path([]geom.Vec{r.Min, {X: r.Max.X, Y: r.Min.Y}, r.Max, {X: r.Min.X, Y: r.Max.Y}}, true, width, c)
}

// Least returns the smaller number. Unlike min it spends no time on NaN and signed zeros.
func Least(a, b float32) float32 {
	if a < b {
		return a
	}
	return b
}
