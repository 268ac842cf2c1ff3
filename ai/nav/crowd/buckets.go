package crowd

import (
	"tiptoe/ai/column"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
)

// A bucket is two cells by two: smaller ones cost cache misses in the open,
// and larger ones long lists in a dense crowd.
const bucketShift = 1

// buckets is the neighbour grid. Each bucket is a list in index order, so what
// a search returns depends only on where the bodies are, not on how they came.
// Links hold an index plus one, and 0 ends a list.
type buckets struct {
	columns, rows int32
	first         []int32
	next          []int32
}

func newBuckets(width, height int) buckets {
	columns, rows := width>>bucketShift+1, height>>bucketShift+1
	return buckets{columns: int32(columns), rows: int32(rows), first: make([]int32, columns*rows)}
}

// locate returns the column and row of a cell's bucket, or of the nearest one.
func (g *buckets) locate(c geom.Cell) (x, y int32) {
	return min(max(c.X>>bucketShift, 0), g.columns-1), min(max(c.Y>>bucketShift, 0), g.rows-1)
}

// link returns the link at which body i belongs in the bucket of a cell.
func (g *buckets) link(i int, c geom.Cell) *int32 {
	x, y := g.locate(c)
	link := &g.first[y*g.columns+x]
	for *link != 0 && int(*link) <= i {
		link = &g.next[*link-1]
	}
	return link
}

func (g *buckets) insert(i int, c geom.Cell) {
	if i >= len(g.next) {
		g.next = column.Grow(g.next, i+1)
	}
	link := g.link(i, c)
	g.next[i], *link = *link, int32(i+1)
}

func (g *buckets) remove(i int, c geom.Cell) { *g.link(i, c) = g.next[i] }

// move touches only the two buckets and the bodies in them.
func (g *buckets) move(i int, from, to geom.Cell) {
	g.remove(i, from)
	g.insert(i, to)
}

func inOneBucket(a, b geom.Cell) bool {
	return a.X>>bucketShift == b.X>>bucketShift && a.Y>>bucketShift == b.Y>>bucketShift
}

// Near appends the bodies whose centre is within radius of p, colliding or not.
// Their order depends only on their places and indices.
func (c *Crowd) Near(p geom.Vec, radius float32, dst []int32) []int32 {
	return c.buckets.near(c.poses.Rows, p, radius, dst)
}

func (g *buckets) near(rows []pose.Pose, p geom.Vec, radius float32, dst []int32) []int32 {
	radius = geom.Clamp(radius, 0, 1<<20)
	reach := geom.V(radius, radius)
	left, top := g.locate(p.Sub(reach).Cell())
	right, bottom := g.locate(p.Add(reach).Cell())
	limit, next := radius*radius, g.next
	n := len(dst)
	for y := top; y <= bottom; y++ {
		for _, link := range g.first[y*g.columns+left : y*g.columns+right+1] {
			for ; link != 0; link = next[link-1] {
				// Appending all and keeping some spares a branch that cannot be foreseen.
				dst = append(dst[:n], link-1)
				kept := 0
				if rows[link-1].Place.DistSq(p) <= limit {
					kept = 1
				}
				n += kept
			}
		}
	}
	return dst[:n]
}
