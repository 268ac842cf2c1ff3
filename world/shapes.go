package world

import (
	"math"

	"github.com/solarlune/resolv"

	"tiptoe/ai/geom"
)

const (
	// unitsPerTile scales what resolv is given: its tolerances assume pixels.
	unitsPerTile = 1024
	// quanta is how many parts of a unit resolv's answers are rounded to, which
	// hides the last bits in which platforms differ.
	quanta = 16
)

// shapes holds the two resolv shapes that collision needs. One square stands
// for every solid tile, and the body is placed relative to it, so neither a
// map's size nor a place on it affects cost or precision.
type shapes struct {
	body    *resolv.Circle
	corners []resolv.Vector // The square's. Asking resolv each time would allocate.
}

func newShapes() *shapes {
	square := resolv.NewRectangle(0, 0, unitsPerTile, unitsPerTile)
	return &shapes{body: resolv.NewCircle(0, 0, 1), corners: square.Transformed()}
}

// separate returns the shortest move that takes a body out of a cell that it
// overlaps, its centre being outside. This is the separating-axis test on the
// one axis that can win; resolv's Intersection tries them all, and allocates.
func (s *shapes) separate(p geom.Vec, radius float32, cell geom.Cell) geom.Vec {
	away := p.Sub(cell.Nearest(p, 0)).Unit()
	axis := resolv.NewVector(float64(away.X), float64(away.Y))
	offset := p.Sub(cell.Center()).Scale(unitsPerTile)
	s.body.SetPosition(float64(offset.X), float64(offset.Y))
	s.body.SetRadius(float64(radius * unitsPerTile))
	depth := s.body.Project(axis).Overlap(s.projectSquare(axis))
	return away.Scale(float32(math.Round(depth*quanta) / (quanta * unitsPerTile)))
}

func (s *shapes) projectSquare(axis resolv.Vector) resolv.Projection {
	var shadow resolv.Projection // The centre, at zero, is always inside it.
	for _, corner := range s.corners {
		along := float64(corner.X*axis.X) + float64(corner.Y*axis.Y)
		shadow.Min, shadow.Max = min(shadow.Min, along), max(shadow.Max, along)
	}
	return shadow
}
