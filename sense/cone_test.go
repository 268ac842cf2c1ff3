package sense_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/solarlune/resolv"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/sense"
)

var halfAngles = []float32{3, 15, 37, 45, 90, 91, 135, 179, 180}

func between(r *rand.Rand, low, high float32) float32 { return low + geom.Mul(r.Float32(), high-low) }

func placeIn(r *rand.Rand, low, high float32) geom.Vec {
	return geom.V(between(r, low, high), between(r, low, high))
}

func TestAConeIsWithinOnePercentOfItsSector(t *testing.T) {
	eye := pose.Pose{Place: geom.V(3, -7), Facing: geom.Heading(70)}
	for _, half := range halfAngles {
		cone := sense.NewCone(10, half)
		for degrees := float32(-179.75); degrees < 180; degrees += 0.5 {
			at := func(distance float32) bool {
				return cone.Contains(eye, eye.Place.Add(geom.Heading(70+degrees).Scale(distance)))
			}
			if within := geom.Abs(degrees) < half; at(0.5) != within || at(9.9) != within || at(10.001) {
				t.Fatalf("half-angle %v at %v degrees: near %v, far %v, beyond %v", half, degrees, at(0.5), at(9.9), at(10.001))
			}
		}
	}
}

func TestACircleIsInViewIfItsCentreIsOrResolvFindsItOnTheOutline(t *testing.T) {
	const units = 1024
	r := rand.New(rand.NewPCG(1, 2))
	eye := pose.Pose{Facing: east}
	for _, half := range halfAngles {
		cone := sense.NewCone(6, half)
		points := []float64{0, 0}
		for _, v := range cone.Outline() {
			points = append(points, float64(v.X)*units, float64(v.Y)*units)
		}
		lines := resolv.NewConvexPolygon(0, 0, points).Lines()
		for range 5000 {
			centre, radius := placeIn(r, -8, 8), between(r, 0, 1.5)
			circle := resolv.NewCircle(float64(centre.X)*units, float64(centre.Y)*units, float64(radius)*units)
			want := cone.Contains(eye, centre)
			for _, line := range lines {
				want = want || len(line.IntersectionPointsCircle(circle)) > 0
			}
			if cone.Overlaps(eye, centre, radius) != want {
				t.Fatalf("half-angle %v, circle at %v of radius %v: want %v", half, centre, radius, want)
			}
		}
	}
}

func TestAnEmptyConeHoldsOnlyTheEye(t *testing.T) {
	facing, nan := pose.Pose{Place: geom.V(2, 2), Facing: east}, float32(math.NaN())
	for name, c := range map[string]struct {
		cone *sense.Cone
		eye  pose.Pose
	}{
		"no facing":      {sense.NewCone(5, 180), pose.Pose{Place: facing.Place}},
		"no angle":       {sense.NewCone(5, 0), facing},
		"negative range": {sense.NewCone(-5, 45), facing},
		"not numbers":    {sense.NewCone(nan, nan), facing},
	} {
		expect(t, name+", the eye", c.cone.Contains(c.eye, c.eye.Place), true)
		expect(t, name+", ahead", c.cone.Contains(c.eye, geom.V(3, 2)), false)
	}
}

func TestCheapRejectionsNeverChangeWhatTheConeSays(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	s := openScene(t)
	anywhere := func() geom.Vec { return placeIn(r, -25, 25).Add(geom.V(float32(r.IntN(3)-1)*1800, 0)) }
	var agents, things []fact.ID
	radii := map[fact.ID]float32{}
	seen := 0
	for round := range 60 {
		sensor := sense.Sensor{Range: between(r, 1, 2+float32(round)/5), HalfAngle: between(r, 5, 180)}
		if round%3 == 0 {
			sensor.Offset = placeIn(r, -4, 4)
		}
		if round%4 == 0 {
			sensor.Facing = placeIn(r, -1, 1)
		}
		agents, things = append(agents, s.guard(geom.Vec{}, sensor)), append(things, s.thing(anywhere(), 0))
		for _, id := range agents {
			s.poses.Set(id, pose.Pose{Place: anywhere(), Facing: geom.Heading(between(r, 0, 360))})
		}
		for _, id := range things {
			s.move(id, s.poses.Of(id).Place.Add(placeIn(r, -3, 3)))
			radii[id] = between(r, 0, 1)
			if s.Show(id, sense.Target{Radius: radii[id]}); r.IntN(5) == 0 {
				s.Hide(id)
			}
		}
		s.run(1)
		for _, agent := range agents {
			view := s.Views(agent, nil)[0]
			for _, id := range things {
				want := s.IsShown(id) && view.Cone.Overlaps(view.Eye, s.poses.Of(id).Place, radii[id])
				expect(t, "in sight", s.IsActive(agent, id), want)
				if want {
					seen++
				}
			}
		}
	}
	expect(t, "enough was seen to tell", seen > 200, true)
}

func TestTouchingAConeCountsAndNoTestAllocates(t *testing.T) {
	cone, eye := sense.NewCone(8, 45), pose.Pose{Facing: east}
	allocations := testing.AllocsPerRun(10, func() {
		for _, c := range []struct {
			name   string
			centre geom.Vec
			radius float32
		}{{"on a side", geom.V(3, -3), 0}, {"at the tip", geom.V(8.5, 0), 0.5}, {"behind the eye", geom.V(-0.5, 0), 0.5}} {
			if !cone.Overlaps(eye, c.centre, c.radius) || cone.Overlaps(eye, c.centre.Scale(1.001).Sub(geom.V(0, 0.001)), c.radius) {
				t.Errorf("%s: the cone ends elsewhere", c.name)
			}
		}
	})
	expect(t, "allocations", allocations, 0)
}
