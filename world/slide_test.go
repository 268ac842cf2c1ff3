package world_test

import (
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/world"
)

const radius = 0.3

func hold(w *world.World, p, step geom.Vec, ticks int) geom.Vec {
	for range ticks {
		p = w.Slide(p, step, radius)
	}
	return p
}

func TestABodySlidesAlongAWallWithoutFeelingItsSeams(t *testing.T) {
	w, at := draw("#=o+##=#o# a.........")
	p := hold(w, at['a'], geom.V(0, -0.05), 10)
	for range 200 {
		next := w.Slide(p, geom.V(0.04, -0.07), radius)
		expectNear(t, "the step along", next.X-p.X, 0.04, 1e-4)
		expectNear(t, "the step across", next.Y-p.Y, 0, 1e-3)
		p = next
	}
}

func TestABodyFindsItsWayIntoADoorway(t *testing.T) {
	w, at := draw("....... ....... ###+### ....... .......")
	door := at['+']
	through := func(start, step geom.Vec) bool { return hold(w, start, step, int(5/step.Len())).Y > 3 }
	if through(door.Sub(geom.V(0, 1)), geom.V(0, 0.05)) {
		t.Fatal("walked through a closed door")
	}
	w.SetOpen(door.Cell(), true)
	for _, speed := range []float32{0.02, 0.05, 0.12} {
		for off := float32(-0.35); off <= 0.351; off += 0.05 {
			if !through(door.Add(geom.V(off, -1)), geom.V(0, speed)) {
				t.Errorf("snagged %v off centre at speed %v", off, speed)
			}
			for _, side := range []float32{-1, 1} {
				if !through(door.Add(geom.V(off-1.3*side, -1)), geom.V(side, 1).Unit().Scale(speed)) {
					t.Errorf("missed the door diagonally from %v at speed %v", off-1.3*side, speed)
				}
			}
		}
	}
}

func TestABodyComesToRestInACorner(t *testing.T) {
	w, at := draw("... .a. ...")
	rest := hold(w, at['a'], geom.V(-0.06, -0.03), 100)
	expectNear(t, "the way to the corner", rest.Dist(geom.V(radius, radius)), 0, 0.01)
	expectNear(t, "the tremble", w.Slide(rest, geom.V(-0.06, -0.03), radius).Dist(rest), 0, 1e-3)
}

func TestNoStepTunnels(t *testing.T) {
	w, at := draw("....#.... .a..=.... ....+.... ....o....")
	for degrees := range 360 {
		if p := w.Slide(at['a'], geom.Heading(float32(degrees)).Scale(40), radius); p.X > 4-radius {
			t.Fatalf("at %d degrees got to %v", degrees, p)
		}
	}
}

func TestAWanderingBodyAlwaysFitsAndNeverJumps(t *testing.T) {
	w, random := scatter(4, 2048, 4, world.Wall, world.Cover)
	for range 100 {
		p := onFloor(w, random).Cell().Center()
		for range 20 {
			step := geom.Heading(random.Float() * 360).Scale(random.Float() * 0.2)
			for range 20 {
				next := w.Slide(p, step, radius)
				if !w.Fits(next, radius) || next.Dist(p) > step.Len()+0.005 {
					t.Fatalf("%#v by %#v gave %#v", p, step, next)
				}
				p = next
			}
		}
	}
}

func TestABodyWalksOutOfADoorThatClosedOnIt(t *testing.T) {
	w, at := draw("..+..")
	if p := hold(w, at['+'], geom.V(0.05, 0), 30); p.X < 3.9 {
		t.Errorf("got only to %v", p)
	}
}
