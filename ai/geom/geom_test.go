package geom_test

import (
	"fmt"
	"math"
	"testing"

	"tiptoe/ai/geom"
)

func expectNear(t *testing.T, what string, got, want geom.Vec) {
	t.Helper()
	if !(got.Dist(want) < 1e-6) {
		t.Errorf("%s is %#v, want %#v", what, got, want)
	}
}

func TestHeadingMatchesSineAndCosine(t *testing.T) {
	for degrees := float32(-800); degrees < 800; degrees += 0.37 {
		sin, cos := math.Sincos(float64(degrees) * math.Pi / 180)
		expectNear(t, fmt.Sprint("heading ", degrees), geom.Heading(degrees), geom.V(float32(cos), float32(sin)))
	}
}

func TestQuarterTurnsAreExact(t *testing.T) {
	for quarter := -8; quarter <= 8; quarter++ {
		side := geom.Sides[quarter&3]
		if got := geom.Heading(float32(90 * quarter)); got != geom.V(float32(side.X), float32(side.Y)) {
			t.Errorf("%d quarters give %#v", quarter, got)
		}
	}
}

func TestRotatingAddsAnglesAndUnrotatingTakesThemAway(t *testing.T) {
	v, by := geom.Heading(20), geom.Heading(130)
	expectNear(t, "rotated", v.Rotate(by), geom.Heading(150))
	expectNear(t, "unrotated", v.Unrotate(by), geom.Heading(-110))
	expectNear(t, "perpendicular", v.Perp(), geom.Heading(110))
	if v.Cross(by) <= 0 {
		t.Error("a clockwise turn is not positive")
	}
}

func TestTurningTakesTheShortWayAndStopsAtTheGoal(t *testing.T) {
	from, step := geom.Heading(10), geom.Heading(30)
	for goal, want := range map[float32]float32{25: 25, 100: 40, 300: -20, 189: 40} {
		expectNear(t, fmt.Sprint("toward ", goal), from.TurnToward(geom.Heading(goal), step), geom.Heading(want))
	}
	expectNear(t, "from no facing", geom.Vec{}.TurnToward(from, step), from)
	if turned := from.TurnToward(from.Scale(-1), step); geom.Abs(turned.Dot(from)-step.X) > 1e-6 {
		t.Errorf("an about-turn starts with %#v", turned)
	}
}

func TestTheZeroVectorHasNoDirection(t *testing.T) {
	expectNear(t, "its unit", geom.Vec{}.Unit(), geom.Vec{})
	expectNear(t, "another's unit", geom.V(-3, 4).Unit(), geom.V(-0.6, 0.8))
}

func TestProductsAreRoundedBeforeTheyAreAdded(t *testing.T) {
	// The square of x needs 25 bits, so a fused sum would keep what rounding drops.
	for _, x := range []float32{1 + 1.0/4096, 1 + 3.0/4096} {
		v := geom.V(x, x)
		if v.Cross(v) != 0 || v.Dot(v.Perp()) != 0 || geom.Mul(x, x)-geom.Mul(x, x) != 0 {
			t.Errorf("%v leaves a remainder", x)
		}
	}
}

func TestAPointOnAGridLineBelongsToTheCellAfterIt(t *testing.T) {
	for p, want := range map[geom.Vec]geom.Cell{{X: 2, Y: 2.99}: {X: 2, Y: 2}, {X: -0.01, Y: -1}: {X: -1, Y: -1}} {
		if p.Cell() != want || want.Center().Cell() != want {
			t.Errorf("%#v is in %v, want %v", p, p.Cell(), want)
		}
	}
}

func TestARectangleContainsItsEdges(t *testing.T) {
	area := geom.Rect{Max: geom.V(2, 1)}.Grow(1)
	for p, want := range map[geom.Vec]bool{{X: -1, Y: -1}: true, {X: 3, Y: 2}: true, {X: 3.1}: false, {Y: -1.1}: false} {
		if area.Contains(p) != want {
			t.Errorf("contains %v: %v", p, !want)
		}
	}
}

func TestLimitsTakeNaNAsTheLeast(t *testing.T) {
	nan := float32(math.NaN())
	for _, c := range []struct{ x, clamped, positive float32 }{{-3, -1, 0}, {0.5, 0.5, 0.5}, {7, 2, 7}, {nan, -1, 0}} {
		if clamped, positive := geom.Clamp(c.x, -1, 2), geom.Positive(c.x); clamped != c.clamped || positive != c.positive {
			t.Errorf("%v is clamped to %v and made positive as %v", c.x, clamped, positive)
		}
	}
}

func TestTheNearestPointOfAnAreaIsOnItsEdgeUnlessItHoldsThePoint(t *testing.T) {
	cell, inner := geom.C(2, 3), geom.Rect{Min: geom.V(2.25, 3.25), Max: geom.V(2.75, 3.75)}
	for p, want := range map[geom.Vec]geom.Vec{
		geom.V(0, 9): geom.V(2.25, 3.75), geom.V(9, 3.5): geom.V(2.75, 3.5), geom.V(2.5, 3.5): geom.V(2.5, 3.5),
	} {
		if ofCell, ofRect := cell.Nearest(p, 0.25), inner.Nearest(p); ofCell != want || ofRect != want {
			t.Errorf("nearest to %v: %v and %v, want %v", p, ofCell, ofRect, want)
		}
	}
}

func ExampleVec_Unrotate() {
	guard, facing, noise := geom.V(4, 4), geom.Heading(90), geom.V(3, 7)
	seen := noise.Sub(guard).Unrotate(facing)
	fmt.Println(seen.X, "ahead and", seen.Y, "to the right, in cell", noise.Cell())
	// Output: 3 ahead and 1 to the right, in cell [3, 7]
}
