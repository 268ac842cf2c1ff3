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

// tileCorners is the one resolv square that stands for every solid tile. A body
// is placed relative to it, so neither a map's size nor a place on it affects
// precision. It is made at start-up, as resolv's constructors are not goroutine-safe.
var tileCorners = resolv.NewRectangle(0, 0, unitsPerTile, unitsPerTile).Transformed()

// separate returns the shortest move that takes a body out of a cell that it
// overlaps, its centre being outside. This is the separating-axis test on the
// one axis that can win; resolv's Intersection tries them all, and allocates.
func separate(p geom.Vec, radius float32, cell geom.Cell) geom.Vec {
	away := p.Sub(cell.Nearest(p, 0)).Unit()
	axis := resolv.NewVector(float64(away.X), float64(away.Y))
	offset := p.Sub(cell.Center()).Scale(unitsPerTile)
	var body resolv.Circle // Outside a resolv.Space it needs no constructor.
	body.SetPosition(float64(offset.X), float64(offset.Y))
	body.SetRadius(float64(radius * unitsPerTile))
	depth := body.Project(axis).Overlap(projectSquare(axis))
	return away.Scale(float32(math.Round(depth*quanta) / (quanta * unitsPerTile)))
}

func projectSquare(axis resolv.Vector) resolv.Projection {
	var shadow resolv.Projection // The centre, at zero, is always inside it.
	for _, corner := range tileCorners {
		along := float64(corner.X*axis.X) + float64(corner.Y*axis.Y)
		shadow.Min, shadow.Max = min(shadow.Min, along), max(shadow.Max, along)
	}
	return shadow
}
