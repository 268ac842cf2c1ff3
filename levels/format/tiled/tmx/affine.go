package tmx

import (
	"math"

	"tiptoe/ai/geom"
)

// point is in pixels.
type point struct {
	X float64 `xml:"x,attr"`
	Y float64 `xml:"y,attr"`
}

// affine takes (x, y) to (xx x + xy y + dx, yx x + yy y + dy).
type affine struct{ xx, xy, dx, yx, yy, dy float64 }

// mul rounds a product, so that walls fall on the same tiles on every platform.
func mul(a, b float64) float64 { return float64(a * b) }

func translate(x, y float64) affine { return affine{xx: 1, yy: 1, dx: x, dy: y} }

func scale(x, y float64) affine { return affine{xx: x, yy: y} }

func rotate(degrees float64) affine {
	heading := geom.Heading(float32(degrees))
	cos, sin := float64(heading.X), float64(heading.Y)
	return affine{xx: cos, xy: -sin, yx: sin, yy: cos}
}

func (a affine) turn(p point) point {
	return point{mul(a.xx, p.X) + mul(a.xy, p.Y), mul(a.yx, p.X) + mul(a.yy, p.Y)}
}

func (a affine) apply(p point) point {
	p = a.turn(p)
	return point{p.X + a.dx, p.Y + a.dy}
}

// then returns a followed by b.
func (a affine) then(b affine) affine {
	x, y, d := b.turn(point{a.xx, a.yx}), b.turn(point{a.xy, a.yy}), b.apply(point{a.dx, a.dy})
	return affine{x.X, y.X, d.X, x.Y, y.Y, d.Y}
}

func (a affine) inverse() affine {
	det := mul(a.xx, a.yy) - mul(a.xy, a.yx)
	return translate(-a.dx, -a.dy).then(affine{xx: a.yy / det, xy: -a.xy / det, yx: -a.yx / det, yy: a.xx / det})
}

// maxCoordinate bounds every coordinate that comes from a file.
const maxCoordinate = 1 << 28

// clamp limits x to the range from low to high, and takes NaN as low.
func clamp(x, low, high float64) float64 {
	if !(x > low) {
		return low
	}
	return min(x, high)
}

func floor(x float64) int { return int(math.Floor(clamp(x, -maxCoordinate, maxCoordinate))) }

// firstCentre returns the first cell or pixel whose centre is at or past x.
func firstCentre(x float64) int { return -floor(0.5 - x) }
