package geom

// Rect is the area from Min to Max.
type Rect struct{ Min, Max Vec }

// Contains reports whether p is in the rectangle, edges included.
func (r Rect) Contains(p Vec) bool {
	return p.X >= r.Min.X && p.X <= r.Max.X && p.Y >= r.Min.Y && p.Y <= r.Max.Y
}

// Grow returns the rectangle with every side moved out by margin.
func (r Rect) Grow(margin float32) Rect {
	return Rect{r.Min.Sub(Vec{margin, margin}), r.Max.Add(Vec{margin, margin})}
}

// Nearest returns the point of the rectangle that is nearest to p.
func (r Rect) Nearest(p Vec) Vec {
	return Vec{Clamp(p.X, r.Min.X, r.Max.X), Clamp(p.Y, r.Min.Y, r.Max.Y)}
}
