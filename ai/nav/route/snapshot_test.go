package route_test

import (
	"fmt"
	"math"
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/ai/nav/route"
	"tiptoe/ai/snapshot"
)

// playTick gives a grid and a field a tick's calls, and describes all they answer.
func playTick(tick int, b *board, g *route.Grid, field *route.Field) (answers string, searching, building bool) {
	r := seeded(tick)
	if tick%150 >= 147 {
		c := b.anyCell(r)
		g.Set(c, !g.Walkable(c))
	}
	done := g.Prepare(40_000)
	if _, state := g.Advance(0); state != route.Searching {
		g.Begin(b.anyCell(r), b.anyCell(r))
	}
	if tick%20 == 0 {
		field.Reset(b.anyCell(r))
	}
	work, state := g.Advance(r.IntN(400))
	guard := b.anyCell(r)
	growth, _ := field.Grow(guard, 1000)
	answers = fmt.Sprint(done, work, state, g.Version(), g.Waypoints(nil), growth, field.Waypoints(guard, math.MaxInt, nil))
	return answers, state == route.Searching, !done
}

func TestARestoredGridAndFieldContinueIdenticallyInEitherDirection(t *testing.T) {
	type moment struct {
		grid    *route.Snapshot
		field   snapshot.Part
		answers string
	}
	b := rooms(seeded(1), 130, 100, 7)
	g := route.NewGrid(b)
	field := route.NewField(g)
	moments, midSearch := make([]moment, 450), map[bool]int{}
	for tick := range moments {
		m := moment{grid: g.Snapshot(), field: field.Snapshot()}
		answers, searching, building := playTick(tick, b, g, field)
		m.answers = answers
		moments[tick] = m
		if searching {
			midSearch[building]++
		}
	}
	if midSearch[true] < 10 || midSearch[false] < 10 {
		t.Fatalf("too few searches were caught with and without tables: %v", midSearch)
	}
	r := seeded(2)
	for range 150 {
		first := r.IntN(len(moments))
		moments[first].field.Restore()
		g.Restore(moments[first].grid)
		for tick := first; tick < min(first+20, len(moments)); tick++ {
			if answers, _, _ := playTick(tick, b, g, field); answers != moments[tick].answers {
				t.Fatalf("tick %d after restoring %d:\n got %s\nwant %s", tick, first, answers, moments[tick].answers)
			}
		}
	}
}

func TestRestoreUndoesAndRedoesACut(t *testing.T) {
	g, west, east := yard(), geom.C(0, 0), geom.C(6, 0)
	whole := g.Snapshot()
	g.Set(geom.C(3, 2), false)
	cut := g.Snapshot()
	for _, s := range []*route.Snapshot{cut, whole, cut, whole} {
		if g.Restore(s); g.Connected(west, east) != (s == whole) {
			t.Fatal("Connected does not follow the snapshot")
		}
	}
}

func TestASnapshotOfAnUneditedGridCopiesNoMap(t *testing.T) {
	g := prepared(town(seeded(1), 100, 100))
	var s *route.Snapshot
	if allocations := testing.AllocsPerRun(5, func() { s = g.Snapshot() }); allocations > 1 || s == nil {
		t.Fatalf("%v allocations", allocations)
	}
}
