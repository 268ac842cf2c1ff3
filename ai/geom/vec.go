package geom

import "fmt"

// Vec is a point or a direction.
type Vec struct{ X, Y float32 }

// V returns the vector (x, y).
func V(x, y float32) Vec { return Vec{x, y} }

// Add returns v+w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v-w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale returns v times k.
func (v Vec) Scale(k float32) Vec { return Vec{float32(v.X * k), float32(v.Y * k)} }

// Dot returns the dot product.
func (v Vec) Dot(w Vec) float32 { return float32(v.X*w.X) + float32(v.Y*w.Y) }

// Cross is positive when w lies clockwise of v on the screen.
func (v Vec) Cross(w Vec) float32 { return float32(v.X*w.Y) - float32(v.Y*w.X) }

// LenSq returns the squared length.
func (v Vec) LenSq() float32 { return v.Dot(v) }

// Len returns the length.
func (v Vec) Len() float32 { return Sqrt(v.Dot(v)) }

// DistSq returns the squared distance to w.
func (v Vec) DistSq(w Vec) float32 { return v.Sub(w).LenSq() }

// Dist returns the distance to w.
func (v Vec) Dist(w Vec) float32 { return Sqrt(v.DistSq(w)) }

// IsZero reports whether v is the origin, which as a direction means none.
func (v Vec) IsZero() bool { return v == Vec{} }

// Unit returns v scaled to length 1. The zero vector stays zero.
func (v Vec) Unit() Vec {
	length := v.Len()
	if length == 0 {
		return Vec{}
	}
	return Vec{v.X / length, v.Y / length}
}

// Perp returns v turned a quarter clockwise.
func (v Vec) Perp() Vec { return Vec{-v.Y, v.X} }

// Lerp returns the point the share t of the way from v to w.
func (v Vec) Lerp(w Vec, t float32) Vec { return v.Add(w.Sub(v).Scale(t)) }

// String formats v to a tenth of a tile.
func (v Vec) String() string { return fmt.Sprintf("(%.1f, %.1f)", v.X, v.Y) }
