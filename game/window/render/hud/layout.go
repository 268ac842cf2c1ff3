package hud

import "tiptoe/ai/geom"

// layout hands out parts of the screen so that nothing covers anything else.
type layout struct {
	bounds geom.Rect
	taken  []geom.Rect
}

func (l *layout) reset(bounds geom.Rect) { l.bounds, l.taken = bounds, l.taken[:0] }

func (l *layout) take(area geom.Rect) { l.taken = append(l.taken, area) }

// freeOf reports whether an area is clear of the first count that were taken.
func (l *layout) freeOf(area geom.Rect, count int) bool {
	for _, other := range l.taken[:count] {
		if area.Min.X < other.Max.X && other.Min.X < area.Max.X && area.Min.Y < other.Max.Y && other.Min.Y < area.Max.Y {
			return false
		}
	}
	return true
}

// place takes the first free area of a size round one of the middles, moved within the bounds.
func (l *layout) place(size geom.Vec, middles ...geom.Vec) (area geom.Rect, ok bool) {
	half := size.Scale(0.5)
	inner := geom.Rect{Min: l.bounds.Min.Add(half), Max: l.bounds.Max.Sub(half)}
	for _, middle := range middles {
		if area = around(within(inner, middle), size); l.freeOf(area, len(l.taken)) {
			l.take(area)
			return area, true
		}
	}
	return area, false
}

// slide takes the first free area of a size on the way down the middle of a region, or up it if step is negative.
// If none is free, it takes the first.
func (l *layout) slide(size geom.Vec, region geom.Rect, step float32) geom.Rect {
	top, bottom := region.Min.Y+size.Y/2, region.Max.Y-size.Y/2
	first := geom.V(middleOf(region).X, top)
	if step < 0 {
		first.Y = bottom
	}
	for middle := first; middle.Y >= top && middle.Y <= bottom; middle.Y += step {
		if area, ok := l.place(size, middle); ok {
			return area
		}
	}
	l.take(around(first, size))
	return around(first, size)
}

func around(middle, size geom.Vec) geom.Rect { return sized(middle.Sub(size.Scale(0.5)), size) }

func sized(corner, size geom.Vec) geom.Rect { return geom.Rect{Min: corner, Max: corner.Add(size)} }

func middleOf(area geom.Rect) geom.Vec { return area.Min.Lerp(area.Max, 0.5) }

// within returns the point of an area that is nearest to p. Unlike with [geom.Rect.Nearest],
// an area that has shrunk past nothing gives its Min, wherever p is.
func within(area geom.Rect, p geom.Vec) geom.Vec {
	return geom.V(max(min(p.X, area.Max.X), area.Min.X), max(min(p.Y, area.Max.Y), area.Min.Y))
}

// toward returns where the line from an area's middle to p leaves the area, or p if it is inside.
func toward(area geom.Rect, p geom.Vec) geom.Vec {
	middle := middleOf(area)
	offset, half := p.Sub(middle), area.Max.Sub(middle)
	return middle.Add(offset.Scale(1 / max(geom.Abs(offset.X)/half.X, geom.Abs(offset.Y)/half.Y, 1)))
}
