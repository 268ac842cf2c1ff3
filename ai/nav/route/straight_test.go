package route_test

import (
	"math"
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/ai/nav/route"
)

func TestADiscWalksStraightOnlyWhereItFits(t *testing.T) {
	b, at := draw(`
		.........
		.e..#..f.
		.a.....b.
		....#....
		.c...#.d.
		.........`)
	g := route.NewGrid(b)
	for _, c := range []struct {
		name     string
		from, to geom.Vec
		radius   float32
		want     bool
	}{
		{"through a door", at['a'].Center(), at['b'].Center(), 0.45, true},
		{"too wide for the door", at['a'].Center(), at['b'].Center(), 0.55, false},
		{"through a wall", at['e'].Center(), at['f'].Center(), 0, false},
		{"between touching corners", geom.V(4.5, 4.5), geom.V(5.5, 3.5), 0, false},
		{"standing still", at['c'].Center(), at['c'].Center(), 1, true},
		{"off the map", at['d'].Center(), geom.V(1e30, 4), 0.1, false},
		{"to nowhere", at['d'].Center(), geom.V(float32(math.NaN()), 4), 0.1, false},
	} {
		if g.Straight(c.from, c.to, c.radius) != c.want {
			t.Errorf("%s: want %v", c.name, c.want)
		}
	}
}

// clearance samples a segment for its least distance to a wall, up to one cell.
func (b *board) clearance(from, to geom.Vec) float32 {
	least := float32(1)
	for i := range 501 * 9 {
		p := from.Lerp(to, float32(i/9)/500)
		if c := p.Cell().Add(geom.C(i%3-1, i/3%3-1)); !b.Walkable(c) {
			gap := p.Sub(c.Center())
			least = min(least, geom.V(max(geom.Abs(gap.X)-0.5, 0), max(geom.Abs(gap.Y)-0.5, 0)).Len())
		}
	}
	return least
}

func TestStraightAgreesWithWalkingInSmallSteps(t *testing.T) {
	r := seeded(1)
	b := scatter(r, 80, 80, 0.05)
	g, passed := route.NewGrid(b), 0
	for i := range 3000 {
		from := geom.V(r.Float32(), r.Float32()).Scale(80)
		to := from.Add(geom.Heading(float32(i) * 7.5).Scale(r.Float32() * 12))
		radius := r.Float32() * 0.9
		got, room := g.Straight(from, to, radius), b.clearance(from, to)
		if got != (room > radius) && geom.Abs(room-radius) > 0.015 {
			t.Fatalf("%v to %v has room for %v, but radius %v gives %v", from, to, room, radius, got)
		}
		if got {
			passed++
		}
	}
	if passed < 500 {
		t.Fatalf("only %d walks were free", passed)
	}
}
