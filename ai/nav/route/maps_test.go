package route_test

import (
	"container/heap"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"tiptoe/ai/geom"
)

// board is a map for tests, and the plain reference that routes are held to.
type board struct {
	width, height int
	walls         []bool
}

func newBoard(width, height int) *board { return &board{width, height, make([]bool, width*height)} }

func (b *board) Size() (int, int) { return b.width, b.height }

func (b *board) index(c geom.Cell) int { return int(c.Y)*b.width + int(c.X) }

func (b *board) inside(c geom.Cell) bool {
	return c.X >= 0 && c.Y >= 0 && int(c.X) < b.width && int(c.Y) < b.height
}

func (b *board) Walkable(c geom.Cell) bool { return b.inside(c) && !b.walls[b.index(c)] }

func (b *board) fill(x, y, width, height int, wall bool) {
	for i := range width * height {
		if c := geom.C(x+i%width, y+i/width); b.inside(c) {
			b.walls[b.index(c)] = wall
		}
	}
}

func (b *board) anyCell(r *rand.Rand) geom.Cell { return geom.C(r.IntN(b.width), r.IntN(b.height)) }

// draw reads a picture in which # is a wall, and returns where its letters are.
func draw(picture string) (*board, map[rune]geom.Cell) {
	rows := strings.Fields(picture)
	b, letters := newBoard(len(rows[0]), len(rows)), map[rune]geom.Cell{}
	for y, row := range rows {
		for x, symbol := range row {
			b.walls[y*b.width+x], letters[symbol] = symbol == '#', geom.C(x, y)
		}
	}
	return b, letters
}

func (b *board) canStep(c, step geom.Cell) bool {
	return b.Walkable(c.Add(step)) && b.Walkable(c.Add(geom.Cell{X: step.X})) && b.Walkable(c.Add(geom.Cell{Y: step.Y}))
}

type lead struct {
	estimate, behind float64
	cell             geom.Cell
}

type leads []lead

func (l *leads) Len() int           { return len(*l) }
func (l *leads) Less(i, j int) bool { return (*l)[i].estimate < (*l)[j].estimate }
func (l *leads) Swap(i, j int)      { (*l)[i], (*l)[j] = (*l)[j], (*l)[i] }
func (l *leads) Push(x any)         { *l = append(*l, x.(lead)) }
func (l *leads) Pop() any           { *l = (*l)[:len(*l)-1]; return nil }

// explore is textbook A* to a goal, or Dijkstra's search of the whole map if
// there is none. It returns the distances found, infinite elsewhere.
func (b *board) explore(from geom.Cell, goal *geom.Cell, distances []float64) []float64 {
	distances = distances[:0]
	for range b.walls {
		distances = append(distances, math.Inf(1))
	}
	if !b.Walkable(from) {
		return distances
	}
	distances[b.index(from)] = 0
	for open := (&leads{{cell: from}}); open.Len() > 0; {
		at := (*open)[0]
		heap.Pop(open)
		if goal != nil && at.cell == *goal {
			break
		}
		for i := 0; i < 9 && at.behind == distances[b.index(at.cell)]; i++ {
			step := geom.C(i%3-1, i/3-1)
			next := lead{behind: at.behind + math.Sqrt(float64(step.X*step.X+step.Y*step.Y)), cell: at.cell.Add(step)}
			if !b.canStep(at.cell, step) || next.behind > distances[b.index(next.cell)]-1e-9 {
				continue
			}
			distances[b.index(next.cell)], next.estimate = next.behind, next.behind
			if goal != nil {
				dx, dy := math.Abs(float64(goal.X-next.cell.X)), math.Abs(float64(goal.Y-next.cell.Y))
				next.estimate += max(dx, dy) + (math.Sqrt2-1)*min(dx, dy)
			}
			heap.Push(open, next)
		}
	}
	return distances
}

// checkRoute walks the waypoints step by step and holds them to a length.
func (b *board) checkRoute(t testing.TB, path []geom.Cell, from, to geom.Cell, want, tolerance float64) {
	t.Helper()
	if len(path) == 0 || path[0] != from || path[len(path)-1] != to {
		t.Fatalf("the route from %v to %v is %v", from, to, path)
	}
	length, last := 0.0, geom.Cell{}
	for i, next := range path[1:] {
		step := geom.Cell{X: max(-1, min(1, next.X-path[i].X)), Y: max(-1, min(1, next.Y-path[i].Y))}
		if step == last || next == path[i] {
			t.Fatalf("%v is no turn in %v", path[i], path)
		}
		for at := path[i]; at != next; at = at.Add(step) {
			if !b.canStep(at, step) {
				t.Fatalf("illegal step from %v in %v", at, path)
			}
			length += math.Sqrt(float64(step.X*step.X + step.Y*step.Y))
		}
		last = step
	}
	if math.Abs(length-want) > tolerance {
		t.Fatalf("the route from %v to %v is %v long, want %v: %v", from, to, length, want, path)
	}
}
