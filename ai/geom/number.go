package geom

import "math"

// Mul returns a*b, rounded so that no compiler can fuse it with a later sum.
func Mul(a, b float32) float32 { return float32(a * b) }

// Sqrt returns the correctly rounded square root.
func Sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// Abs returns x without its sign.
func Abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

// Clamp limits x to the range from low to high, and takes NaN as low. It is
// quicker than min and max, which take care over signed zeros.
func Clamp(x, low, high float32) float32 {
	if x > high {
		return high
	}
	if x > low {
		return x
	}
	return low
}

// Positive turns negative numbers and NaN into zero.
func Positive(x float32) float32 {
	if x > 0 {
		return x
	}
	return 0
}
