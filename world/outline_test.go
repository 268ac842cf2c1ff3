package world_test

import (
	"slices"
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/world"
)

func cone(eye geom.Vec, facing, halfAngle, reach float32) []geom.Vec {
	corners := []geom.Vec{eye}
	for i := range 17 {
		corners = append(corners, eye.Add(geom.Heading(facing+halfAngle*float32(i-8)/8).Scale(reach)))
	}
	return corners
}

func circle(center geom.Vec, reach float32) []geom.Vec { return cone(center, 0, 180, reach)[2:] }

// locate reports whether p is in a polygon, and how far it is from the edge.
func locate(p geom.Vec, polygon []geom.Vec) (inside bool, margin float32) {
	margin = 1000
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.Lerp(b, (p.Y-a.Y)/(b.Y-a.Y)).X {
			inside = !inside
		}
		if a != b {
			along := min(max(p.Sub(a).Dot(b.Sub(a))/a.DistSq(b), 0), 1)
			margin = min(margin, p.Dist(a.Lerp(b, along)))
		}
	}
	return inside, margin
}

func TestAnOutlineHoldsJustWhatHasAClearRay(t *testing.T) {
	for _, size := range []int{16, 2048} {
		w, random := scatter(7, size, 7, world.Wall)
		seen := 0
		for round := range 1500 {
			eye := onFloor(w, random)
			boundary := circle(eye, 7)
			if round%3 > 0 {
				boundary = cone(eye, float32(15*random.Intn(24)), float32(15*random.Between(1, 11)), 7)
			}
			if round%2 > 0 {
				slices.Reverse(boundary)
			}
			outline := w.Outline(eye, boundary, nil)
			for range 60 {
				p := eye.Add(geom.Heading(random.Float() * 360).Scale(random.Float() * 8))
				got, margin := locate(p, outline)
				inView, _ := locate(p, boundary)
				if want := inView && w.Clear(eye, p); got != want && margin > 0.005 {
					t.Fatalf("from %#v, %#v: inside is %v; outline %v", eye, p, got, outline)
				}
				if got {
					seen++
				}
			}
		}
		if seen < 5000 {
			t.Errorf("only %d points were seen", seen)
		}
	}
}

func TestTheOutlineOfARoomIsItsCorners(t *testing.T) {
	w, at := draw("...... ..a... ...... ......")
	kept := geom.V(9, 9)
	outline := w.Outline(at['a'], circle(at['a'], 20), []geom.Vec{kept})
	// Besides the four corners, the wall that it starts on is cut in two.
	if outline[0] != kept || len(outline) > 7 {
		t.Errorf("got %v", outline)
	}
	for _, corner := range []geom.Vec{{}, {X: 6}, {Y: 4}, {X: 6, Y: 4}} {
		if !slices.ContainsFunc(outline, func(p geom.Vec) bool { return p.Dist(corner) < 1e-3 }) {
			t.Errorf("%v is not in %v", corner, outline)
		}
	}
}

func TestAnEyeInAClosedDoorSeesBothWays(t *testing.T) {
	w, at := draw("a.+.b")
	outline := w.Outline(at['+'], circle(at['+'], 5), nil)
	for _, mark := range "ab" {
		if inside, _ := locate(at[mark], outline); !inside {
			t.Errorf("%c is not in %v", mark, outline)
		}
	}
}
