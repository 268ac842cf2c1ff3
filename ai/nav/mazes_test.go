package nav_test

import (
	"math"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav"
	"tiptoe/ai/nav/maze"
)

// inMaze has 1,000 agents share a tenth of the usual budget, as 10,000 do the whole of it.
func inMaze(m maze.Map) *traffic {
	s := newTraffic(m, 1000, nav.Config{Budget: 12_000})
	s.longest = 14
	s.grid.Prepare(math.MaxInt)
	return s
}

func TestLongRoutesHoldNobodyUpAndAreKeptInStretches(t *testing.T) {
	for name, m := range map[string]maze.Map{
		"maze": maze.New(1, 511, 511, 1), "wide": maze.New(1, 511, 511, 3),
		"loops": maze.New(1, 511, 511, 1).WithLoops(1, 0.01), "spiral": maze.Spiral(511),
	} {
		t.Run(name, func(t *testing.T) {
			s := inMaze(m)
			s.sendAll()
			s.run(3 * fact.Second)
			s.wantNoFaults(t)
			for _, id := range s.agents {
				if corners := len(s.Route(id, nil)); corners > 256 {
					t.Fatalf("%v keeps %d corners", id, corners)
				}
			}
		})
	}
}

func TestConfinedAgentsInAMazeHoldNobodyUp(t *testing.T) {
	m := maze.New(1, 511, 511, 1)
	s := inMaze(m)
	for k := 0; k < len(s.agents); k += 20 {
		s.Confine(s.agents[k], m)
	}
	s.sendAll()
	s.run(3 * fact.Second)
	for _, id := range s.agents {
		if corners := len(s.Route(id, nil)); corners > 2000 {
			t.Fatalf("%v has searched for a route of %d corners", id, corners)
		}
	}
	s.wantNoFaults(t)
}

func TestFollowersOfOneThingInAMazeAllGetRoutes(t *testing.T) {
	s := inMaze(maze.New(1, 511, 511, 1))
	s.work = nil
	quarry := s.agent(geom.V(255.5, 255.5))
	for _, id := range s.agents {
		s.Go(id, nav.Destination{Thing: quarry})
	}
	s.Go(quarry, nav.Destination{Place: geom.V(1.5, 1.5), Speed: 8})
	s.run(11 * fact.Second)
	s.wantNoFaults(t)
}

func TestAnEditInAMazeHoldsNobodyUp(t *testing.T) {
	s := inMaze(maze.New(1, 511, 511, 1))
	s.sendAll()
	s.run(2 * fact.Second)
	s.SetWalkable(geom.C(0, 1), true)
	s.sendAll()
	s.run(3 * fact.Second)
	s.wantNoFaults(t)
}

// spiralWalker is bound from the corner of a spiral for its middle, a walk of some 1,800 tiles and 60 corners.
func spiralWalker(config nav.Config) (s *scene, id fact.ID, middle geom.Vec) {
	s, middle = newScene(maze.Spiral(61), config), geom.V(29.5, 29.5)
	s.grid.Prepare(math.MaxInt)
	id = s.agent(geom.V(1.5, 1.5))
	s.Go(id, nav.Destination{Place: middle, Speed: 10})
	return s, id, middle
}

func TestAWalkerGoesFromStretchToStretchWithoutStopping(t *testing.T) {
	s, id, middle := spiralWalker(nav.Config{})
	s.finish(t, 185*fact.Second)
	if s.wantNear(t, id, middle, 0.5); s.Stats().Paths < 2 {
		t.Errorf("%+v", s.Stats())
	}
}

func TestAGuessedRouteIsReplacedOnceTheTablesAreWhole(t *testing.T) {
	s, id, middle := spiralWalker(nav.Config{Budget: 20})
	for x := range 28 {
		s.SetWalkable(geom.C(x+2, 29), true) // From the outer passage to the middle.
	}
	s.work = func() {
		if !s.Walking(id) {
			s.grid.Find(geom.C(1, 1), geom.C(1, 1), nil) // Its search never gets far.
		}
	}
	s.run(fact.Second / 2)
	if route := s.Route(id, nil); len(route) < 40 {
		t.Fatalf("the guess is %v", route)
	}
	s.grid.Prepare(math.MaxInt)
	s.finish(t, 30*fact.Second)
	s.wantNear(t, id, middle, 0.5)
}
