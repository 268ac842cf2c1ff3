package contract

import (
	"image"
	"iter"
	"slices"
)

type point = image.Point

func pt(x, y int) point { return image.Pt(x, y) }

// sides holds the steps east, south, west and north, and compass the words for them.
var (
	sides   = [4]point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}}
	compass = [4]string{"east", "south", "west", "north"}
)

func abs(n int) int { return max(n, -n) }

func one(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

func dot(a, b point) int { return a.X*b.X + a.Y*b.Y }

func within(a, b point, reach int) bool { return dot(a.Sub(b), a.Sub(b)) <= reach*reach }

// across returns a step turned by a quarter.
func across(step point) point { return pt(-step.Y, step.X) }

// fullTurn is the unit of angles: 15 degrees each, clockwise from east.
const fullTurn = 24

// polar returns the point at an angle on an ellipse round the origin.
func polar(angle, rx, ry int) point {
	cosine := [...]int{1000, 966, 866, 707, 500, 259, 0}
	angle = (angle%fullTurn + fullTurn) % fullTurn
	p := pt(cosine[angle%6], cosine[6-angle%6])
	for range angle / 6 {
		p = across(p)
	}
	return pt(p.X*rx/1000, p.Y*ry/1000)
}

// points yields the tiles of a rectangle in reading order.
func points(r image.Rectangle) iter.Seq[point] {
	return func(yield func(point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(pt(x, y)) {
					return
				}
			}
		}
	}
}

// square returns the tiles that are at most reach from p along both axes.
func square(p point, reach int) image.Rectangle {
	return image.Rectangle{Min: p, Max: p.Add(pt(1, 1))}.Inset(-reach)
}

func block(corner, size point) image.Rectangle {
	return image.Rectangle{Min: corner, Max: corner.Add(size)}
}

func middle(r image.Rectangle) point { return r.Min.Add(r.Size().Div(2)) }

// shape is a set of tiles.
type shape struct {
	bounds image.Rectangle
	has    func(point) bool
}

// frame is a rectangle given by the columns and rows of its walls, so that neighbours share a number.
type frame struct{ left, top, right, bottom int }

func between(x0, y0, x1, y1 int) frame {
	return frame{min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)}
}

func frameAround(p point, rx, ry int) frame { return frame{p.X - rx, p.Y - ry, p.X + rx, p.Y + ry} }

func (f frame) inset(by int) frame {
	return frame{f.left + by, f.top + by, f.right - by, f.bottom - by}
}

func (f frame) size() point { return pt(f.right-f.left, f.bottom-f.top) }

// inside returns the tiles within the walls.
func (f frame) inside() shape {
	r := image.Rectangle{Min: pt(f.left+1, f.top+1), Max: pt(f.right, f.bottom)}
	return shape{r, func(p point) bool { return p.In(r) }}
}

func box(x0, y0, x1, y1 int) shape { return between(x0, y0, x1, y1).inside() }

func oval(center point, rx, ry int) shape {
	// The extra half tile keeps a lone tile from sticking out at each end of an axis.
	a, b := int64(2*rx+1), int64(2*ry+1)
	return shape{frameAround(center, rx+1, ry+1).inside().bounds, func(p point) bool {
		x, y := 2*int64(p.X-center.X), 2*int64(p.Y-center.Y)
		return x*x*b*b+y*y*a*a <= a*a*b*b
	}}
}

func disc(center point, radius int) shape { return oval(center, radius, radius) }

// octagon is a rectangle with cut tiles taken off each side of each corner.
func octagon(center point, rx, ry, cut int) shape {
	whole := frameAround(center, rx, ry).inside()
	return shape{whole.bounds, func(p point) bool {
		return whole.has(p) && abs(p.X-center.X)+abs(p.Y-center.Y) < rx+ry-cut
	}}
}

func polygon(corners ...point) shape {
	var bounds image.Rectangle
	for _, corner := range corners {
		bounds = bounds.Union(square(corner, 0))
	}
	return shape{bounds, func(p point) (inside bool) {
		a := corners[len(corners)-1]
		for _, b := range corners {
			if (a.Y > p.Y) != (b.Y > p.Y) && (dot(across(b.Sub(a)), p.Sub(a)) > 0) == (b.Y > a.Y) {
				inside = !inside
			}
			a = b
		}
		return inside
	}}
}

// wedge is what lies between two angles of an ellipse round the center, and half as far again beyond it.
func wedge(center point, from, to, rx, ry int) shape {
	corners := []point{center}
	for angle := from; angle <= to; angle++ {
		corners = append(corners, center.Add(polar(angle, rx*3/2, ry*3/2)))
	}
	return polygon(corners...)
}

// band is the tiles within reach of a line.
func band(a, b point, reach int) shape {
	along := b.Sub(a)
	length := int64(dot(along, along))
	return shape{square(a, reach).Union(square(b, reach)), func(p point) bool {
		if ahead := int64(dot(p.Sub(a), along)); ahead <= 0 || ahead >= length {
			return within(p, a, reach) || within(p, b, reach)
		}
		aside := int64(dot(p.Sub(a), across(along)))
		return aside*aside <= int64(reach*reach)*length
	}}
}

func union(parts ...shape) shape {
	var bounds image.Rectangle
	for _, part := range parts {
		bounds = bounds.Union(part.bounds)
	}
	return shape{bounds, func(p point) bool {
		return slices.ContainsFunc(parts, func(part shape) bool { return p.In(part.bounds) && part.has(p) })
	}}
}

func (s shape) and(other shape) shape {
	return shape{s.bounds.Intersect(other.bounds), func(p point) bool { return s.has(p) && other.has(p) }}
}

func (s shape) tiles() (all []point) {
	for p := range points(s.bounds) {
		if s.has(p) {
			all = append(all, p)
		}
	}
	return all
}
