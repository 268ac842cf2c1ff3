package missions_test

import (
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
)

// headcount is the number of people in the tiles from one corner to the other.
func (v visitor) headcount(left, top, right, bottom float32) int {
	return len(v.Guards.In(geom.Rect{Min: geom.V(left, top), Max: geom.V(right+1, bottom+1)}, nil))
}

// ride walks with somebody until it is within 2 tiles of a place.
func (v visitor) ride(name string, to geom.Vec) {
	v.t.Helper()
	v.follow(name, 1.2, func() bool { return v.Here().Dist(to) < 2 })
}

func TestTheBallsDancersCoverAnotherPartOfTheHouseInEachFigure(t *testing.T) {
	v := visit(t, "ball")
	v.Wait(38)
	avenue := v.headcount(33, 15, 64, 19)
	v.Wait(20)
	middle := v.headcount(43, 11, 53, 22)
	v.Wait(24)
	wing := v.headcount(66, 5, 75, 26)
	v.Wait(45)
	if wheel := v.headcount(40, 11, 56, 25); avenue < 45 || middle > 10 || wing < 30 || wheel < 45 {
		t.Errorf("%d are in the avenue, %d in the middle between the stars, %d in the east wing for the promenade and %d in the wheel", avenue, middle, wing, wheel)
	}
}

func TestTheBallsGongSendsTheDancersInToSupper(t *testing.T) {
	v := visit(t, "ball")
	v.Edit(sim.SetInvisible(true), sim.PlacePlayer(geom.V(31.5, 8.5)))
	v.Do(sim.Controls{Use: true})
	if v.Wait(35); v.headcount(21, 13, 37, 25) < 40 || v.headcount(40, 11, 64, 25) > 15 {
		t.Errorf("%d are at supper and %d on the floor", v.headcount(21, 13, 37, 25), v.headcount(40, 11, 64, 25))
	}
}

func TestAFileOfWalkersTakesAThiefThroughAGateThatStopsHerAlone(t *testing.T) {
	for _, gate := range []struct {
		mission, walker string
		from, to        geom.Vec
	}{
		{"ball", "Late4", geom.V(23.5, 42.5), geom.V(38.5, 41.5)},
		{"ball", "Fool4", geom.V(56.5, 44.5), geom.V(71.5, 48.5)},
		{"market", "Lantern8", geom.V(18.5, 44.5), geom.V(40.5, 42.5)},
	} {
		with, alone := visit(t, gate.mission), visit(t, gate.mission)
		with.Edit(sim.PlacePlayer(gate.from))
		with.ride(gate.walker, gate.to)
		alone.Edit(sim.SetInvisible(true))
		alone.Wait(24)
		alone.Edit(sim.PlacePlayer(gate.from), sim.SetInvisible(false), sim.SetInvulnerable(true))
		for alone.pilot.HeadFor(gate.to.Cell()); !alone.pilot.Arrived() && alone.Status().TimesSeen == 0; {
			alone.Do(alone.pilot.Steer(view.Walk))
		}
		if with.Status().TimesSeen > 0 || alone.Status().TimesSeen == 0 {
			t.Errorf("seen %d times with %s, and %d alone", with.Status().TimesSeen, gate.walker, alone.Status().TimesSeen)
		}
	}
}

func TestTheMarketsCrierAndItsBellEachDrawTheSquare(t *testing.T) {
	v := visit(t, "market")
	before := v.headcount(45, 31, 59, 45)
	v.Wait(45)
	listening := v.headcount(45, 31, 59, 45)
	v.Edit(sim.SetInvisible(true), sim.PlacePlayer(geom.V(56.5, 47.5)))
	v.Do(sim.Controls{Use: true})
	v.Wait(20)
	if summoned := v.headcount(45, 18, 59, 32); before > 20 || listening < 55 || summoned < 55 {
		t.Errorf("%d were at the south pitch before the crier and %d with him, and %d came to the bell", before, listening, summoned)
	}
}

func TestTheParadesColumnsKeepTheirLanesThroughTheArches(t *testing.T) {
	m := start(t, open(t, "parade"), sim.Options{Mode: sim.NoPlayer})
	var guards []view.Guard
	marching, astray := 0, 0
	for m.Now < 150*fact.Second {
		for range fact.Second {
			m.Step(sim.Controls{})
		}
		for _, wall := range []float32{87, 179, 271, 363} {
			guards = m.Guards.In(geom.Rect{Min: geom.V(wall-12, 18), Max: geom.V(wall+12, 31)}, guards[:0])
			for _, g := range guards {
				if g.Kind == "gateman" || g.Kind == "officer" {
					continue
				}
				// They go out along one pair of rows, and back along another.
				outward, back := geom.Abs(g.Place.Y-21) < 1.2 && g.Facing.X > 0, geom.Abs(g.Place.Y-28) < 1.2 && g.Facing.X < 0
				if marching++; !outward && !back {
					astray++
				}
			}
		}
	}
	if t.Logf("%d of %d were out of their lane", astray, marching); marching < 5000 || 50*astray > marching {
		t.Fail()
	}
}
