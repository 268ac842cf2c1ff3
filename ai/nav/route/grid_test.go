package route_test

import (
	"math"
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/ai/nav/route"
)

func TestDrawnRoutesHaveTheirLengths(t *testing.T) {
	for _, c := range []struct {
		name, picture        string
		straights, diagonals float64
	}{
		{"open ground", `
			a....
			.....
			....b`, 2, 2},
		{"a corner is not cut", `
			a#
			.b`, 2, 0},
		{"a door is entered straight", `
			a.#..
			.....
			..#.b`, 2, 2},
		{"a dead end is left", `
			.....
			.###.
			.a.#b
			.###.
			..#..`, 9, 0},
		{"along a wall that hides neither end", `
			a.......
			........
			..####..
			.......b`, 6, 2},
	} {
		t.Run(c.name, func(t *testing.T) {
			b, at := draw(c.picture)
			for _, g := range []*route.Grid{route.NewGrid(b), prepared(b)} {
				path, _, _ := g.Find(at['a'], at['b'], nil)
				b.checkRoute(t, path, at['a'], at['b'], c.straights+c.diagonals*math.Sqrt2, 1e-9)
			}
		})
	}
}

func TestThereIsNoRouteThroughADiagonalGapIntoAWallOrOffTheMap(t *testing.T) {
	b, at := draw(`
		a.#
		.#b`)
	g := route.NewGrid(b)
	g.Set(geom.C(-1, 0), true)
	for _, to := range []geom.Cell{at['b'], at['#'], geom.C(-1, 0), geom.C(0, 2), geom.C(math.MaxInt32, math.MinInt32)} {
		for _, ends := range [][2]geom.Cell{{at['a'], to}, {to, at['a']}} {
			field := route.NewField(g)
			field.Reset(ends[1])
			_, state := field.Grow(ends[0], 1000)
			path, _, ok := g.Find(ends[0], ends[1], nil)
			distances, _ := g.Distances(ends[0], ends[1:], float32(math.Inf(1)), nil)
			if ok || state != route.NoRoute || len(field.Waypoints(ends[0], math.MaxInt, path)) > 0 || distances[0] != route.Unreached {
				t.Errorf("%v: Find %v %v, field %v, distances %v", ends, ok, path, state, distances)
			}
		}
	}
}

func TestARouteToTheSameCellIsOneWaypoint(t *testing.T) {
	if path, length, ok := yard().Find(geom.C(1, 1), geom.C(1, 1), nil); !ok || length != 0 || len(path) != 1 {
		t.Fatal(path, length, ok)
	}
}

func TestAnEmptyMapCanBePrepared(t *testing.T) {
	if g := route.NewGrid(newBoard(0, 0)); !g.Prepare(1000) || g.Connected(geom.Cell{}, geom.Cell{}) {
		t.Fatal("an empty map has work left or a route")
	}
}

func TestAWallAcrossALargeMapCutsItWithoutAFlood(t *testing.T) {
	g, west, east := route.NewGrid(newBoard(500, 500)), geom.C(0, 0), geom.C(499, 0)
	for y := range 500 {
		if !g.Connected(west, east) {
			t.Fatalf("cut after %d cells of wall", y)
		}
		g.Set(geom.C(250, y), false)
		g.Set(geom.C(250, y), false)
	}
	g.Begin(west, east)
	if work, state := g.Advance(math.MaxInt); state != route.NoRoute || work > 10 || g.Version() != 500 {
		t.Fatalf("%v after %d work, at version %d", state, work, g.Version())
	}
}

func TestAnEditDuringASearchIsHeeded(t *testing.T) {
	b := rooms(seeded(1), 120, 120, 8)
	q := randomTrips(b, 1, 90, 120)[0]
	for _, g := range []*route.Grid{route.NewGrid(b), prepared(b)} {
		old, _, _ := g.Find(q.from, q.to, nil)
		g.Begin(q.from, q.to)
		if _, state := g.Advance(30); state != route.Searching {
			t.Fatal("the search ended too soon")
		}
		wall := old[len(old)/2]
		b.walls[b.index(wall)] = true
		g.Set(wall, false)
		g.Advance(math.MaxInt)
		b.checkRoute(t, g.Waypoints(nil), q.from, q.to, b.explore(q.from, nil, nil)[b.index(q.to)], 1e-9)
		b.walls[b.index(wall)] = false
	}
}

func TestSteadySearchesAllocateNothing(t *testing.T) {
	b := town(seeded(1), 200, 200)
	trips := randomTrips(b, 50, 0, 200)
	for _, g := range []*route.Grid{route.NewGrid(b), prepared(b)} {
		field := route.NewField(g)
		var path []geom.Cell
		var distances []float32
		if allocations := testing.AllocsPerRun(1, func() {
			for _, q := range trips {
				path, _, _ = g.Find(q.from, q.to, path[:0])
				distances, _ = g.Distances(q.from, path, 20, distances[:0])
				g.Straight(q.from.Center(), q.to.Center(), 0.3)
				field.Reset(q.to)
				field.Grow(q.from, math.MaxInt)
				path = field.Waypoints(q.from, math.MaxInt, path[:0])
			}
		}); allocations > 0 {
			t.Errorf("%v allocations", allocations)
		}
	}
}
