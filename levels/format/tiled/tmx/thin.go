package tmx

import (
	"math"

	"tiptoe/ai/geom"
)

// propSide is the length in tiles from which a thin shape is a wall rather than a prop.
const propSide = 2

// CloseGaps visits the cells that must be solid, besides those of [Map.Fill],
// for a shape that is thinner than a tile to stand in the way. Those are the
// cells in which it passes between the centres of two open ones, so it adds
// nothing along a wall. A prop that passes between none takes the cell that it
// stands on. It visits only cells that are open, and is limited as [Map.Cover] is.
func (m *Map) CloseGaps(shape Shape, open func(geom.Cell) bool, visit func(geom.Cell)) error {
	corners, width := outline(shape)
	if width >= 1-minOverlap {
		return nil
	}
	low, high := shape.Bounds()
	g := gaps{m: m, open: open, visit: visit, bare: width < 2*minOverlap, isProp: max(high.X-low.X, high.Y-low.Y) < propSide}
	middle := low.Lerp(high, 0.5)
	centre := point{float64(middle.X), float64(middle.Y)}
	flip := func(p point) point { return point{p.Y, p.X} }
	for i, b := range corners[1:] {
		g.alongRows(corners[i], b, centre.X, m.Height, geom.C)
		g.alongRows(flip(corners[i]), flip(b), centre.Y, m.Width, func(y, x int) geom.Cell { return geom.C(x, y) })
	}
	if at := middle.Cell(); !g.crossed && open(at) && (shape.Kind == Point || g.standsClear(middle)) {
		visit(at)
	}
	return m.overworked()
}

// gaps follows one thin shape.
type gaps struct {
	m     *Map
	open  func(geom.Cell) bool
	visit func(geom.Cell)
	// bare is set for a line, which has no inside.
	bare, isProp bool
	// crossed is set once the shape has passed between any two centres.
	crossed bool
}

// alongRows closes the gaps that an edge cuts between neighbours in a row. With x and y swapped, it does so in columns.
func (g *gaps) alongRows(a, b point, centre float64, rows int, cell func(x, y int) geom.Cell) {
	if math.Abs(b.Y-a.Y) < minOverlap {
		return
	}
	from, to := g.m.spend(firstCentre(min(a.Y, b.Y)-minOverlap), firstCentre(max(a.Y, b.Y)+minOverlap), rows)
	for y := from; y < to; y++ {
		g.crossed = true
		x := xAt(a, b, float64(y)+0.5)
		left, within := floor(x-0.5), floor(x+minOverlap)
		switch {
		case g.bare && math.Abs(x-float64(within)-0.5) < minOverlap: // It runs over the centre itself.
		case !g.open(cell(left, y)) || !g.open(cell(left+1, y)):
			continue
		case g.isProp:
			within = min(max(floor(centre+minOverlap), left), left+1)
		case !g.bare && within != floor(x-minOverlap): // The area's other edge tells on which side of the grid line it lies.
			continue
		}
		if g.open(cell(within, y)) {
			g.visit(cell(within, y))
		}
	}
}

// standsClear reports whether a place is more than a quarter of a tile from any wall.
func (g *gaps) standsClear(place geom.Vec) bool {
	for _, side := range geom.Sides {
		if !g.open(place.Add(side.Vec().Scale(0.25)).Cell()) {
			return false
		}
	}
	return true
}
