package route_test

import (
	"math"
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/ai/nav/route"
)

func TestAStretchIsTheStartOfAnOptimalRoute(t *testing.T) {
	b := passages(seeded(1), 150, 150, 1, 0.001)
	for _, g := range []*route.Grid{route.NewGrid(b), prepared(b)} {
		cut := 0
		for _, q := range randomTrips(b, 30, 0, 150) {
			left := b.explore(q.to, nil, nil)
			whole := left[b.index(q.from)]
			g.BeginStretch(q.from, q.to)
			finish(g, math.MaxInt)
			path := g.Waypoints(nil)
			end := path[len(path)-1]
			b.checkRoute(t, path, q.from, end, whole-left[b.index(end)], 1e-7)
			if math.Abs(float64(g.Distance())-whole) > 0.01 || end != q.to && (whole <= 512 || route.Length(path) < 40) {
				t.Fatalf("of %v tiles, said to be %v, the stretch has %v", whole, g.Distance(), route.Length(path))
			}
			if end != q.to {
				cut++
			}
		}
		if cut == 0 {
			t.Error("no route was cut short")
		}
	}
}

// These have more corners than an open map may have for tables.
func TestAStretchInAHugeMazeTakesLittleWork(t *testing.T) {
	for _, loops := range []float32{0, 0.01} {
		b := passages(seeded(1), 1400, 1400, 1, loops)
		g, total := route.NewGrid(b), 0
		if !g.Prepare(50_000_000) {
			t.Fatal("the tables are not whole")
		}
		trips := append(randomTrips(b, 100, 2, 14), randomTrips(b, 100, 700, 1400)...)
		for _, q := range trips {
			g.BeginStretch(q.from, q.to)
			work, _ := finish(g, math.MaxInt)
			total += work
		}
		if mean := total / len(trips); mean > 1400 {
			t.Errorf("with loops %v a stretch takes %d work", loops, mean)
		}
	}
}

func TestAGuessIsTheOldRouteAndNeverCrossesANewWall(t *testing.T) {
	b, at := draw(`
		a.#.b
		..o..
		.###.
		..c..`)
	b.walls[b.index(at['o'])] = true
	g := prepared(b)
	guess := func() []geom.Cell {
		path, _ := g.Guess(at['a'], at['b'], nil)
		return path
	}
	old, length, _ := g.Find(at['a'], at['b'], nil)
	if path := guess(); path != nil {
		t.Fatalf("with whole tables: %v", path)
	}
	g.Set(at['o'], true)
	opened := g.Snapshot()
	if g.Set(at['c'], false); guess() != nil {
		t.Errorf("%v goes through a wall", guess())
	}
	if g.Prepare(math.MaxInt); guess() != nil {
		t.Errorf("with new tables: %v", guess())
	}
	g.Restore(opened)
	b.checkRoute(t, guess(), old[0], at['b'], length, 1e-7)
}
