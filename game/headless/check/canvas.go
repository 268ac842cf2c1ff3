package check

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"tiptoe/ai/geom"
)

// canvas draws in pixels.
type canvas struct{ *image.RGBA }

func (c canvas) fill(r image.Rectangle, ink color.RGBA) {
	draw.Draw(c.RGBA, r, image.NewUniform(ink), image.Point{}, draw.Src)
}

// stroke draws a smooth line with round ends, which is a disc if it has no length.
func (c canvas) stroke(from, to geom.Vec, radius float32, ink color.RGBA, opacity float32) {
	corner := func(v geom.Vec) image.Point { return image.Pt(int(v.X), int(v.Y)) }
	box := image.Rectangle{Min: corner(from), Max: corner(to)}.Canon().Inset(-int(radius) - 2).Intersect(c.Rect)
	along := to.Sub(from)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			p := geom.C(x, y).Center()
			share := geom.Clamp(p.Sub(from).Dot(along)/max(along.LenSq(), 1e-6), 0, 1)
			if cover := min(radius+0.5-p.Dist(from.Lerp(to, share)), 1); cover > 0 {
				c.SetRGBA(x, y, mix(c.RGBAAt(x, y), ink, cover*opacity))
			}
		}
	}
}

func mix(from, to color.RGBA, share float32) color.RGBA {
	part := func(a, b uint8) uint8 { return uint8(math.Round(float64(float32(a) + (float32(b)-float32(a))*share))) }
	return color.RGBA{part(from.R, to.R), part(from.G, to.G), part(from.B, to.B), 255}
}

// text draws a line that starts at left and is centred on it from top to bottom.
func (c canvas) text(face font.Face, left geom.Vec, text string, ink color.RGBA) {
	dot := fixed.P(int(left.X+0.5), int(left.Y+0.5)+face.Metrics().CapHeight.Round()/2)
	(&font.Drawer{Dst: c.RGBA, Src: image.NewUniform(ink), Face: face, Dot: dot}).DrawString(text)
}

func textWidth(face font.Face, text string) float32 {
	return float32(font.MeasureString(face, text)) / 64
}

func newFace(pixels float32) font.Face {
	parsed, err := opentype.Parse(gobold.TTF)
	if err != nil {
		panic(err) // The font is compiled in.
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: float64(pixels), DPI: 72})
	if err != nil {
		panic(err)
	}
	return face
}
