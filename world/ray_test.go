package world_test

import (
	"math"
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/world"
)

func TestOnlyWallsAndClosedDoorsBlockSight(t *testing.T) {
	for picture, want := range map[string]bool{"a.b": true, "a#b": false, "a+b": false, "a=b": true, "aob": true} {
		if w, at := draw(picture); w.Clear(at['a'], at['b']) != want {
			t.Errorf("%s: clear is %v", picture, !want)
		}
	}
}

func TestARayMayEndInAClosedDoorAndPassAnOpenOne(t *testing.T) {
	w, at := draw("a+b#")
	if !w.Clear(at['a'], at['+']) || !w.Clear(at['+'], at['b']) {
		t.Error("a body in a closed door is cut off")
	}
	if w.Clear(at['b'], at['#']) || w.Clear(at['#'], at['b']) {
		t.Error("a ray ends inside a wall")
	}
	if w.SetOpen(at['+'].Cell(), true); !w.Clear(at['a'], at['b']) {
		t.Error("an open door blocks")
	}
}

func TestWallsThatTouchAtACornerBlockSightSoundAndMovement(t *testing.T) {
	for _, picture := range []string{"a# #b", "#a b#"} {
		w, at := draw(picture)
		a, b := at['a'], at['b']
		w.Spread(a, 10)
		_, heard := w.SoundDistance(b)
		if w.Clear(a, b) || w.Clear(b, a) || heard || w.Slide(a, b.Sub(a), 0.1).Cell() != a.Cell() {
			t.Errorf("%s: something got through", picture)
		}
	}
}

func TestARayGrazesALoneCorner(t *testing.T) {
	for _, picture := range []string{"a# .b", "a. #b", "#a b.", ".a b#"} {
		if w, at := draw(picture); !w.Clear(at['a'], at['b']) {
			t.Errorf("%s: blocked", picture)
		}
	}
}

func TestSightIsMutual(t *testing.T) {
	w, random := scatter(1, 12, 7, world.Wall, world.Door)
	for range 100_000 {
		if a, b := onFloor(w, random), onFloor(w, random); w.Clear(a, b) != w.Clear(b, a) {
			t.Fatalf("%#v and %#v disagree", a, b)
		}
	}
}

func TestCastStopsAtTheFirstWallOnItsWay(t *testing.T) {
	w, random := scatter(2, 20, 9, world.Wall)
	for range 3000 {
		from, dir := anywhere(w, random), geom.Heading(random.Float()*360)
		length := w.Cast(from, dir, 8)
		for d := float32(0); d < length-0.01; d += 0.02 {
			if !w.Walkable(from.Add(dir.Scale(d)).Cell()) {
				t.Fatalf("from %v along %v went through a wall at %v", from, dir, d)
			}
		}
		if length < 8 && (w.BlockerDistance(from.Add(dir.Scale(length)), 1) > 0.001 || w.Clear(from, from.Add(dir.Scale(length+0.01)))) {
			t.Fatalf("from %v along %v stopped in the open at %v", from, dir, length)
		}
	}
}

func TestCoverHidesOnlyWhatIsJustBehindIt(t *testing.T) {
	w, at := draw("e...aobc.d")
	for mark, want := range map[rune]bool{'a': false, 'b': true, 'd': false} {
		if w.Covered(at['e'], at[mark]) != want {
			t.Errorf("%c: covered is %v", mark, !want)
		}
	}
	if w.Covered(at['c'], at['b']) {
		t.Error("cover hides from an eye on the same side")
	}
}

func TestNearestBlockersMatchAFullSearch(t *testing.T) {
	w, random := scatter(3, 14, 25, world.Wall, world.Door, world.Cover)
	for range 1000 {
		p, toBlocker, toSolid := anywhere(w, random), float32(4), float32(4)
		for i := range 16 * 16 {
			c := geom.C(i%16-1, i/16-1)
			offset := p.Sub(c.Center())
			gap := geom.V(max(geom.Abs(offset.X)-0.5, 0), max(geom.Abs(offset.Y)-0.5, 0)).Len()
			if tile := w.Tile(c); tile == world.Wall || tile == world.Door {
				toBlocker = min(toBlocker, gap)
			}
			if !w.Walkable(c) {
				toSolid = min(toSolid, gap)
			}
		}
		expectNear(t, "the blocker distance", w.BlockerDistance(p, 4), toBlocker, 1e-4)
		if w.Fits(p, 1.2) != (toSolid >= 1.2) {
			t.Fatalf("%v is %v from a solid, yet fits is %v", p, toSolid, w.Fits(p, 1.2))
		}
	}
}

func TestWildNumbersGetHarmlessAnswers(t *testing.T) {
	w, at := draw("..... .a#b. .....")
	for _, x := range []float32{float32(math.NaN()), float32(math.Inf(1)), float32(math.Inf(-1)), 1e30, -1e9, 5e8} {
		wild, a := geom.V(x, x), at['a']
		w.AddLamp(wild, x)
		w.Spread(a, x)
		_, heard := w.SoundDistance(at['b'])
		if w.Clear(a, wild) || w.Clear(wild, a) || w.Covered(wild, a) || w.Fits(wild, 1) || w.Light(wild) != 0 || heard != (x > 0) {
			t.Errorf("%v got a yes", x)
		}
		if !w.Fits(w.Slide(a, wild, 0.3), 0.3) || w.Cast(a, geom.V(1, 0), x) > 0.5 || w.BlockerDistance(a, x) > 0.5 {
			t.Errorf("%v got into a wall", x)
		}
		if len(w.Outline(wild, circle(a, 2), nil)) > 0 {
			t.Errorf("an eye at %v sees", x)
		}
	}
}
