package route_test

import (
	"fmt"
	"math"
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/ai/nav/route"
)

// finish runs the current search to its end in slices, and returns its work
// and that of the largest slice.
func finish(g *route.Grid, budget int) (total, most int) {
	for {
		work, state := g.Advance(budget)
		total, most = total+work, max(most, work)
		if state != route.Searching {
			return total, most
		}
	}
}

func workOf(g *route.Grid, trips []trip) (total int) {
	for _, q := range trips {
		g.Begin(q.from, q.to)
		work, _ := finish(g, math.MaxInt)
		total += work
	}
	return total
}

func TestASearchInSlicesKeepsToItsBudgetAndDoesTheSameWork(t *testing.T) {
	b := scatter(seeded(1), 200, 200, 0.2)
	g := route.NewGrid(b)
	for _, q := range randomTrips(b, 10, 100, 200) {
		whole := workOf(g, []trip{q})
		g.Begin(q.from, q.to)
		if total, most := finish(g, 500); total != whole || most > 1000 {
			t.Fatalf("%d work in slices of up to %d, but %d in one go", total, most, whole)
		}
	}
}

func TestTablesSaveWorkAndComeBackAfterAnEdit(t *testing.T) {
	b := rooms(seeded(1), 250, 250, 10)
	g, trips := route.NewGrid(b), randomTrips(b, 30, 100, 250)
	bare := workOf(g, trips)
	for range 2 {
		ticks := 0
		for !g.Prepare(50_000) {
			ticks++
		}
		if fast := workOf(g, trips); ticks < 10 || ticks > 200 || fast > bare/10 {
			t.Fatalf("after %d ticks the routes take %d work, and %d without tables", ticks, fast, bare)
		}
		g.Set(geom.C(0, 0), true)
	}
}

func TestAMapWithTooManyCornersGoesWithoutTables(t *testing.T) {
	b := scatter(seeded(1), 1000, 1000, 0.2)
	g, q := route.NewGrid(b), randomTrips(b, 1, 60, 80)[0]
	if !g.Prepare(2_000_000) {
		t.Fatal("still building")
	}
	path, _, _ := g.Find(q.from, q.to, nil)
	b.checkRoute(t, path, q.from, q.to, b.explore(q.from, &q.to, nil)[b.index(q.to)], 1e-9)
}

func TestAFieldGrowsWithinItsBudgetAndOnlyAsFarAsAsked(t *testing.T) {
	field := route.NewField(route.NewGrid(newBoard(300, 300)))
	field.Reset(geom.C(150, 150))
	if work, state := field.Grow(geom.C(170, 150), 100); work != 100 || state != route.Searching {
		t.Fatal(work, state)
	}
	field.Grow(geom.C(170, 150), math.MaxInt)
	if !field.Settled(geom.C(131, 150)) || field.Settled(geom.C(128, 150)) {
		t.Fatal("the field does not end 20 cells from its goal")
	}
}

func TestAStretchOfAFieldEndsAfterItsSteps(t *testing.T) {
	field := route.NewField(yard())
	field.Reset(geom.C(6, 0))
	field.Grow(geom.C(0, 0), math.MaxInt)
	if got := fmt.Sprint(field.Waypoints(geom.C(0, 0), 3, nil), field.Distance(geom.C(3, 0))); got != "[[0, 0] [2, 2] [3, 2]] -1" {
		t.Fatal(got)
	}
}

func TestAnEditEmptiesAField(t *testing.T) {
	g := yard()
	field := route.NewField(g)
	field.Reset(geom.C(6, 0))
	field.Grow(geom.C(0, 0), math.MaxInt)
	g.Set(geom.C(3, 0), true)
	if field.Settled(geom.C(0, 0)) {
		t.Fatal("the old route is still on offer")
	}
	field.Grow(geom.C(0, 0), math.MaxInt)
	if length := route.Length(field.Waypoints(geom.C(0, 0), math.MaxInt, nil)); length != 6 {
		t.Fatal(length)
	}
}

func TestDistancesStopAtTheLimitAndSpareASearchUnderWay(t *testing.T) {
	b := newBoard(400, 400)
	b.fill(200, 1, 1, 399, true)
	g, from, to := route.NewGrid(b), geom.C(199, 300), geom.C(201, 300)
	g.Begin(from, to)
	g.Advance(1)
	if distances, work := g.Distances(from, []geom.Cell{to}, 10, nil); distances[0] != route.Unreached || work > 1000 {
		t.Fatal(distances, work)
	}
	finish(g, 100)
	b.checkRoute(t, g.Waypoints(nil), from, to, 602, 0)
}
