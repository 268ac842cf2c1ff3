package tmx

import (
	"image"
	"image/draw"
	"math"
)

// stamp is a part of an image, put in its place.
type stamp struct {
	pixels *image.RGBA
	part   image.Rectangle
	bounds image.Rectangle
	// back takes a place in bounds to one in part, counted from its corner.
	back affine
}

func newStamp(pixels *image.RGBA, part image.Rectangle, place affine) stamp {
	low, high := point{math.Inf(1), math.Inf(1)}, point{math.Inf(-1), math.Inf(-1)}
	width, height := float64(part.Dx()), float64(part.Dy())
	for _, corner := range [...]point{{0, 0}, {width, 0}, {0, height}, {width, height}} {
		p := place.apply(corner)
		low, high = point{min(low.X, p.X), min(low.Y, p.Y)}, point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	bounds := image.Rect(floor(low.X+0.5), floor(low.Y+0.5), floor(high.X+0.5), floor(high.Y+0.5))
	if math.Abs(place.xx) == 1 && math.Abs(place.yy) == 1 { // Keep whole pixels whole.
		place = place.then(translate(float64(bounds.Min.X)-low.X, float64(bounds.Min.Y)-low.Y))
	}
	return stamp{pixels, part, bounds, place.inverse()}
}

// draw paints the stamp, shifted, taking the nearest pixel where it is scaled or turned.
func (s *stamp) draw(dst *image.RGBA, shift image.Point, with *paint) {
	bounds := s.bounds.Add(shift)
	area := bounds.Intersect(dst.Rect)
	if area.Empty() {
		return
	}
	if s.back.xx == 1 && s.back.yy == 1 && s.back.xy == 0 && with.isPlain() {
		draw.Draw(dst, bounds, s.pixels, s.part.Min, draw.Over)
		return
	}
	var scale [4]uint32
	for i, share := range with.tint {
		scale[i] = uint32(mul(share, 255) + 0.5)
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			p := s.back.apply(point{float64(x-shift.X) + 0.5, float64(y-shift.Y) + 0.5})
			from := s.part.Min.Add(image.Pt(floor(p.X), floor(p.Y)))
			if !from.In(s.part) {
				continue
			}
			if under, over := dst.Pix[dst.PixOffset(x, y):][:4], s.pixels.Pix[s.pixels.PixOffset(from.X, from.Y):][:4]; with.mode == nil {
				blend(under, over, &scale)
			} else {
				with.mix(under, over)
			}
		}
	}
}

// blend lays one premultiplied pixel over another, with each channel scaled by 255ths.
func blend(under, over []uint8, scale *[4]uint32) {
	through := 255 - (uint32(over[3])*scale[3]+127)/255
	for i := range under {
		under[i] = uint8(min((uint32(over[i])*scale[i]+uint32(under[i])*through+127)/255, 255))
	}
}
