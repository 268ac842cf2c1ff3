package route_test

import (
	"flag"
	"math"
	"math/rand/v2"
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/ai/nav/route"
)

var mapCount = flag.Int("maps", 40, "how many random maps to hold to Dijkstra's search")

func TestEveryAnswerMatchesDijkstraThroughEditsAndTableBuilding(t *testing.T) {
	for seed := range *mapCount {
		r := seeded(seed)
		b := anyStyle(r)
		g := route.NewGrid(b)
		field := route.NewField(g)
		for range 3 {
			for budget, done := 100, false; !done; budget *= 16 {
				done = g.Prepare(budget)
				checkFrom(t, r, b, g, field)
			}
			for range 1 + r.IntN(40) {
				c, wall := b.anyCell(r), r.IntN(2) == 0
				b.walls[b.index(c)] = wall
				g.Set(c, !wall)
				if r.IntN(4) == 0 && g.Connected(c, c) == wall {
					t.Fatalf("seed %d: Connected is wrong about %v", seed, c)
				}
			}
		}
	}
}

// checkFrom compares all three searches with the reference, from one random cell.
func checkFrom(t *testing.T, r *rand.Rand, b *board, g *route.Grid, field *route.Field) {
	t.Helper()
	from, limit := b.anyCell(r), r.Float32()*150
	distances := b.explore(from, nil, nil)
	goals := make([]geom.Cell, 30)
	for i := range goals {
		goals[i] = b.anyCell(r)
	}
	batch, _ := g.Distances(from, goals, limit, nil)
	field.Reset(from)
	for i, to := range goals {
		want := distances[b.index(to)]
		path, length, ok := g.Find(from, to, nil)
		_, state := field.Grow(to, math.MaxInt)
		if exists := !math.IsInf(want, 1); ok != exists || g.Connected(from, to) != exists || (state == route.Found) != exists {
			t.Fatalf("%v to %v is %v long, but Find says %v and the field %v", from, to, want, ok, state)
		}
		if ok {
			b.checkRoute(t, path, from, to, want, 1e-7)
			b.checkRoute(t, path, from, to, length, 1e-7)
			b.checkRoute(t, field.Waypoints(to, math.MaxInt, nil), to, from, want, 1e-7)
			stretch := field.Waypoints(to, i, nil)
			end := stretch[len(stretch)-1]
			b.checkRoute(t, stretch, to, end, want-float64(field.Distance(end)), 1e-3)
		}
		if want > float64(limit) {
			want = route.Unreached
		}
		if math.Abs(float64(batch[i])-want) > 1e-4 {
			t.Fatalf("Distances from %v to %v within %v gave %v, want %v", from, to, limit, batch[i], want)
		}
	}
}

// Small maps have so few corners that all are in the core. These are large
// enough for shortcuts and, with the dense scatter, for landmarks in two parts. The last two are thinned.
func TestLargeMapsOfEveryStyleMatchDijkstra(t *testing.T) {
	r := seeded(*mapCount)
	halves := scatter(r, 480, 400, 0.1)
	halves.fill(240, 0, 1, 400, true)
	for _, b := range []*board{
		halves, scatter(r, 150, 150, 0.35), boulders(r, 250, 250, 8),
		rooms(r, 200, 200, 6), passages(r, 200, 200, 2, 0), town(r, 250, 250), diamond(300),
		passages(r, 500, 500, 1, 0), passages(r, 500, 500, 1, 0.02),
	} {
		g := prepared(b)
		for range 2 + *mapCount/40 {
			checkFrom(t, r, b, g, route.NewField(g))
		}
	}
}
