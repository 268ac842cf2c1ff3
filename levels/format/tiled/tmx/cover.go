package tmx

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"tiptoe/ai/geom"
)

const (
	// minOverlap is how far, in tiles, a shape must reach into a cell to cross it.
	minOverlap = 1.0 / 1024
	// maxWork is about a second of covering, counted in cells.
	maxWork = 200_000_000
	// rowWork is the cost of following one edge through one row.
	rowWork = 40
)

var errTooMuchCover = errors.New("the shapes overlap past the limit of covering the largest map about 40 times; use fewer or simpler ones")

// Cover visits the cells whose centres a shape covers, and if it is thinner
// than a tile those that it crosses. It may visit a cell more than once. It
// fails when all calls together have done more work than any real map needs.
func (m *Map) Cover(shape Shape, visit func(geom.Cell)) error {
	if corners, width := outline(shape); width < 1-minOverlap {
		for i := range max(len(corners)-1, 1) {
			m.cross(corners[i], corners[min(i+1, len(corners)-1)], width < 2*minOverlap, m.spans(visit))
		}
	}
	return m.Fill(shape, visit)
}

// Fill visits the cells whose centres a shape covers. It is limited as [Map.Cover] is.
func (m *Map) Fill(shape Shape, visit func(geom.Cell)) error {
	if shape.Kind != Polyline {
		corners, _ := outline(shape)
		m.fill(corners, m.spans(visit))
	}
	return m.overworked()
}

func (m *Map) overworked() error {
	if m.work > maxWork {
		return errTooMuchCover
	}
	return nil
}

// spans returns a function that visits the part of a row's span that is on the map.
func (m *Map) spans(visit func(geom.Cell)) func(y, from, to int) {
	return func(y, from, to int) {
		for x := max(from, 0); x < min(to, m.Width) && m.work <= maxWork; x, m.work = x+1, m.work+1 {
			visit(geom.C(x, y))
		}
	}
}

// outline returns a shape's corners, with the first again at the end if it is closed, and its thickness.
func outline(shape Shape) (corners []point, width float64) {
	corners = make([]point, len(shape.Points), len(shape.Points)+1)
	for i, p := range shape.Points {
		corners[i] = point{float64(p.X), float64(p.Y)}
	}
	if shape.Kind == Polyline {
		return corners, 0
	}
	corners = append(corners, corners[0])
	return corners, thickness(shape.Kind, corners)
}

// thickness is an ellipse's shorter axis. For other shapes it is the width of
// the band with the same area and perimeter, which also suits a bent wall.
func thickness(kind ShapeKind, ring []point) float64 {
	var area, perimeter float64
	shortest := math.Inf(1)
	for i, to := range ring[1:] {
		from := ring[i]
		area += mul(from.X, to.Y) - mul(to.X, from.Y)
		perimeter += distance(from, to)
		shortest = min(shortest, distance(from, ring[(i+len(ring)/2)%(len(ring)-1)]))
	}
	if kind == Ellipse {
		return shortest
	}
	area, quarter := mul(math.Abs(area), 0.5), mul(perimeter, 0.25)
	return quarter - math.Sqrt(max(mul(quarter, quarter)-area, 0))
}

func distance(a, b point) float64 { return math.Sqrt(mul(a.X-b.X, a.X-b.X) + mul(a.Y-b.Y, a.Y-b.Y)) }

// xAt returns where the line through a and b meets a height.
func xAt(a, b point, y float64) float64 { return a.X + mul(b.X-a.X, y-a.Y)/(b.Y-a.Y) }

// spend clips a range of rows or columns to as many as the map has, and to nothing once the work is spent.
func (m *Map) spend(from, to, count int) (int, int) {
	from, to = max(from, 0), min(to, count)
	if m.work += rowWork * max(to-from, 1); m.work > maxWork {
		return 0, 0
	}
	return from, to
}

// fill finds the spans whose centres are inside a closed ring.
func (m *Map) fill(ring []point, span func(y, from, to int)) {
	type crossing struct{ y, x int32 }
	var crossings []crossing
	for i, b := range ring[1:] {
		a := ring[i]
		from, to := m.spend(firstCentre(min(a.Y, b.Y)), firstCentre(max(a.Y, b.Y)), m.Height)
		for y := from; y < to; y++ {
			crossings = append(crossings, crossing{int32(y), int32(firstCentre(xAt(a, b, float64(y)+0.5)))})
		}
	}
	slices.SortFunc(crossings, func(a, b crossing) int { return cmp.Or(cmp.Compare(a.y, b.y), cmp.Compare(a.x, b.x)) })
	for i := 1; i < len(crossings); i += 2 {
		span(int(crossings[i].y), int(crossings[i-1].x), int(crossings[i].x))
	}
}

// cross finds the cells that an edge passes through. A bare line that runs
// along the grid takes the cells below or right of it; the edge of an area takes none.
func (m *Map) cross(a, b point, bare bool, span func(y, from, to int)) {
	cells := func(low, high float64) (from, to int) {
		from, to = floor(low+minOverlap), floor(high-minOverlap)+1
		if bare {
			to = max(to, from+1)
		}
		return from, to
	}
	if a.Y > b.Y {
		a, b = b, a
	}
	top, bottom := cells(a.Y, b.Y)
	top, bottom = m.spend(top, bottom, m.Height)
	for y := top; y < bottom; y++ {
		enter, leave := a.X, b.X
		if b.Y-a.Y > minOverlap {
			enter, leave = xAt(a, b, max(a.Y, float64(y))), xAt(a, b, min(b.Y, float64(y+1)))
		}
		from, to := cells(min(enter, leave), max(enter, leave))
		span(y, from, to)
	}
}
