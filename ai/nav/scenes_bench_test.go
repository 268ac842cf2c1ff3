package nav_test

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav"
)

// crowdScene is a test of steering that another crowd library can run too. Bodies
// have a radius of 0.28 and walk at 2 tiles a second. Those who have arrived stay.
type crowdScene struct {
	name          string
	floor         drawing
	starts, goals []geom.Vec
}

// circleSwap stands walkers a tile apart round a circle, each bound for the opposite point.
func circleSwap(walkers int) crowdScene {
	ring := float32(walkers) / (2 * math.Pi)
	side := 2*int(ring) + 20
	c, middle := crowdScene{name: "circle", floor: hall(side, side, nil)}, geom.C(side/2, side/2).Vec()
	for i := range walkers {
		out := geom.Heading(360 * float32(i) / float32(walkers)).Scale(ring)
		c.starts, c.goals = append(c.starts, middle.Add(out)), append(c.goals, middle.Sub(out))
	}
	return c
}

// block returns the places of a square of walkers, 1.5 tiles apart.
func block(corner geom.Cell, rows int) (places []geom.Vec) {
	for i := range rows * rows {
		places = append(places, corner.Center().Add(geom.C(i%rows, i/rows).Vec().Scale(1.5)))
	}
	return places
}

// crossingStreams sends one block east and one south, through each other.
func crossingStreams(rows int) crowdScene {
	lane := rows*3/2 + 4
	return crowdScene{
		name: "crossing", floor: hall(3*lane+20, 3*lane+20, nil),
		starts: slices.Concat(block(geom.C(10, 10+lane), rows), block(geom.C(10+lane, 10), rows)),
		goals:  slices.Concat(block(geom.C(10+2*lane, 10+lane), rows), block(geom.C(10+lane, 10+2*lane), rows)),
	}
}

// doorway sends a block east through a gap in the middle of a wall, a tile wide for every four rows.
func doorway(rows int) crowdScene {
	lane, gap := rows*3/2, rows/4
	return crowdScene{
		name: "doorway",
		floor: hall(2*lane+41, lane+20, func(x, y int) bool {
			top := 10 + (lane-gap)/2
			return x == lane+20 && (y < top || y >= top+gap)
		}),
		starts: block(geom.C(10, 10), rows), goals: block(geom.C(lane+31, 10), rows),
	}
}

func crowdScenes() []crowdScene {
	return []crowdScene{circleSwap(100), circleSwap(1000), crossingStreams(8), crossingStreams(32), doorway(8), doorway(32)}
}

// crowdResult is measured ten times a second, from places alone, until all have arrived.
type crowdResult struct {
	// spent is the time in Update and Move, routes included.
	spent   time.Duration
	seconds float64
	// arrival is the mean of the seconds until a walker is first within 0.6 tile of its goal.
	arrival float64
	// A walker's overlap is how deep its nearest neighbour is in it, as a share of its width.
	// overlap is the mean over the samples of those yet to arrive.
	overlap, worstOverlap float64
}

func (c crowdScene) play(t testing.TB) (r crowdResult) {
	s := newScene(c.floor, nav.Config{})
	for i, start := range c.starts {
		s.walker(start, c.goals[i])
	}
	var near []fact.ID
	samples := 0
	for left := slices.Clone(s.agents); len(left) > 0; {
		began := time.Now()
		s.run(fact.Second / 10)
		r.spent += time.Since(began)
		if r.seconds = float64(s.now) / float64(fact.Second); r.seconds > 600 {
			t.Fatalf("%d never arrive", len(left))
		}
		left = slices.DeleteFunc(left, func(id fact.ID) bool {
			place, goal := s.place(id), s.Destination().Peek(id)
			if place.Dist(goal.Place) <= 0.6 {
				r.arrival += r.seconds / float64(len(s.agents))
				return true
			}
			if s.travel(id) != nav.Moving { // It has stopped short, behind others.
				s.Go(id, goal)
			}
			overlap := 0.0
			near = s.Near(place, 2*radius, near[:0])
			for _, other := range near {
				if other != id {
					overlap = max(overlap, 1-float64(place.Dist(s.place(other)))/(2*radius))
				}
			}
			r.overlap, r.worstOverlap, samples = r.overlap+overlap, max(r.worstOverlap, overlap), samples+1
			return false
		})
	}
	r.overlap /= float64(samples)
	return r
}

func BenchmarkCrowdScenes(b *testing.B) {
	for _, c := range crowdScenes() {
		b.Run(fmt.Sprintf("%s/%d", c.name, len(c.starts)), func(b *testing.B) {
			var r crowdResult
			fastest := time.Duration(math.MaxInt64)
			for b.Loop() {
				r = c.play(b)
				fastest = min(fastest, r.spent)
			}
			b.ReportMetric(fastest.Seconds()*1e3/r.seconds, "ms/simulated-s")
			b.ReportMetric(100*r.overlap, "overlap-%")
			b.ReportMetric(100*r.worstOverlap, "worst-overlap-%")
			b.ReportMetric(r.arrival, "mean-arrival-s")
			b.ReportMetric(r.seconds, "last-arrival-s")
		})
	}
}
