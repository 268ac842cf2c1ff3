package sense

import (
	"math"
	"sync"

	"github.com/solarlune/resolv"

	"tiptoe/ai/geom"
)

const (
	// unitsPerTile scales shapes for resolv, whose tolerances suit pixels. It
	// is a power of two, so that scaling is exact.
	unitsPerTile = 1024
	// quantum is what resolv's projections are rounded to, in its units. That
	// hides the last bits, in which platforms with fused arithmetic differ.
	quantum = 1.0 / (1 << 16)
)

// shapeIDs guards resolv's constructors, which number shapes from one global counter.
var shapeIDs sync.Mutex

// polygon is a convex resolv polygon, prepared for separating-axis tests.
// resolv's IsIntersecting would allocate, and miss a circle that lies wholly
// inside. A polygon never changes, so any goroutine may test against it.
type polygon struct {
	corners []resolv.Vector
	edges   []edge
}

// edge is the outward normal of a side, with the polygon's projection on it.
type edge struct {
	axis       resolv.Vector
	projection resolv.Projection
}

// eyeOnly is a single point at the origin.
var eyeOnly = []polygon{{corners: []resolv.Vector{{}}}}

// newSector returns the polygon of the origin and an arc of at most 180 degrees.
func newSector(arc []geom.Vec) polygon {
	points := []float64{0, 0}
	for _, v := range arc {
		points = append(points, inUnits(v.X), inUnits(v.Y))
	}
	shapeIDs.Lock()
	shape := resolv.NewConvexPolygon(0, 0, points)
	shapeIDs.Unlock()

	axes := shape.SATAxes()
	axes[1], axes[len(axes)-1] = axes[len(axes)-1], axes[1] // The two straight sides rule out most, so they go first.
	p := polygon{corners: shape.Transformed()}
	for _, axis := range axes {
		axis = resolv.NewVector(float64(float32(axis.X)), float64(float32(axis.Y)))
		p.edges = append(p.edges, edge{axis, widen(quantise(shape.Project(axis)))})
	}
	return p
}

// overlaps reports whether resolv finds no axis that separates a circle from the polygon.
// If the centre is known to be within the arc, only the straight sides can.
func (p *polygon) overlaps(centre geom.Vec, radius float32, withinArc bool) bool {
	// A circle outside any resolv.Space needs no constructor, so it takes no lock and stays on the stack.
	var circle resolv.Circle
	circle.SetPosition(inUnits(centre.X), inUnits(centre.Y))
	circle.SetRadius(inUnits(radius))
	edges, inside := p.edges, len(p.edges) > 0
	if withinArc && inside {
		edges = edges[:2]
	}
	for _, e := range edges {
		projection := quantise(circle.Project(e.axis))
		if !projection.IsOverlapping(e.projection) {
			return false
		}
		inside = inside && projection.Min+projection.Max <= 2*e.projection.Max
	}
	if inside {
		return true
	}
	// Beside a corner, the axis toward it can separate where no edge's does.
	axis := p.nearestCorner(circle.Position()).Sub(circle.Position())
	return quantise(circle.Project(axis)).IsOverlapping(p.project(axis))
}

// hasInsideNearerSide reports whether resolv finds a point inside the nearer straight side of
// a sector that lies evenly about the x axis. Most of what is seen needs no other test.
func (p *polygon) hasInsideNearerSide(point geom.Vec) bool {
	var circle resolv.Circle
	circle.SetPosition(inUnits(point.X), inUnits(-geom.Abs(point.Y)))
	side := p.edges[0] // A unit to spare leaves what rounding could decide to the full test.
	return circle.Project(side.axis).IsOverlapping(resolv.Projection{Min: side.projection.Min, Max: side.projection.Max - 1})
}

func (p *polygon) nearestCorner(to resolv.Vector) (nearest resolv.Vector) {
	least := math.Inf(1)
	for _, corner := range p.corners {
		way := corner.Sub(to)
		if distanceSq := float64(way.X*way.X) + float64(way.Y*way.Y); distanceSq < least {
			nearest, least = corner, distanceSq
		}
	}
	return nearest
}

// project is ConvexPolygon.Project without its allocations. The origin is always a corner.
func (p *polygon) project(axis resolv.Vector) (all resolv.Projection) {
	var point resolv.Circle
	for _, corner := range p.corners[1:] {
		point.SetPositionVec(corner)
		along := point.Project(axis).Min
		all.Min, all.Max = min(all.Min, along), max(all.Max, along)
	}
	return widen(quantise(all))
}

func inUnits(tiles float32) float64 { return float64(float64(tiles) * unitsPerTile) }

func quantise(p resolv.Projection) resolv.Projection {
	return resolv.Projection{Min: float64(math.RoundToEven(p.Min/quantum) * quantum), Max: float64(math.RoundToEven(p.Max/quantum) * quantum)}
}

// widen makes touching count as overlapping, which to resolv it does not.
func widen(p resolv.Projection) resolv.Projection {
	return resolv.Projection{Min: p.Min - quantum, Max: p.Max + quantum}
}
