package paint

import (
	"math"

	"tiptoe/ai/geom"
)

// Lerp returns the number the given share of the way from a to b.
func Lerp(a, b, share float32) float32 { return a + (b-a)*share }

// Clamp limits x to the range from 0 to 1.
func Clamp(x float32) float32 { return geom.Clamp(x, 0, 1) }

// Ramp rises from 0 to 1 as x goes from low to high.
func Ramp(low, high, x float32) float32 { return Clamp((x - low) / (high - low)) }

// EaseOut rises from 0 to 1 with t, quickly at first.
func EaseOut(t float32) float32 {
	rest := 1 - Clamp(t)
	return 1 - rest*rest*rest
}

// EaseInOut rises from 0 to 1 with t, slowly at both ends.
func EaseInOut(t float32) float32 {
	t = Clamp(t)
	return t * t * (3 - 2*t)
}

// Fract returns what x exceeds the whole number below it by.
func Fract(x float32) float32 { return x - float32(math.Floor(float64(x))) }

// Wave swings like a sine between -1 and 1, once for each turn.
func Wave(turns float32) float32 {
	x := 1 - 2*Fract(turns)
	y := 4 * x * (1 - geom.Abs(x))
	return y * (0.775 + 0.225*geom.Abs(y))
}

// Heading returns the unit vector at the given degrees clockwise from east. It
// is quicker than [geom.Heading], and may differ between platforms.
func Heading(degrees float32) geom.Vec {
	sin, cos := math.Sincos(float64(degrees) * (math.Pi / 180))
	return geom.V(float32(cos), float32(sin))
}

// Scatter returns a number from 0 to 1 that looks random and is always the same for a cell.
func Scatter(c geom.Cell) float32 {
	h := uint32(c.X)*0x9e3779b1 ^ uint32(c.Y)*0x85ebca77
	h = (h ^ h>>15) * 0x2c1b3c6d
	return float32((h^h>>13)&0xffff) / 0x10000
}
