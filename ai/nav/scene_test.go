package nav_test

import (
	"math"
	"strings"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav"
	"tiptoe/ai/nav/route"
	"tiptoe/ai/pose"
	"tiptoe/ai/tree"
)

const radius = 0.28

// drawing is a map in which # is solid and letters mark places.
type drawing []string

func draw(text string) drawing { return strings.Fields(text) }

// hall returns an empty map, with the cells for which solid holds filled in.
func hall(width, height int, solid func(x, y int) bool) drawing {
	rows := make(drawing, height)
	for y := range rows {
		row := []byte(strings.Repeat(".", width))
		for x := range row {
			if solid != nil && solid(x, y) {
				row[x] = '#'
			}
		}
		rows[y] = string(row)
	}
	return rows
}

func (d drawing) Size() (int, int)          { return len(d[0]), len(d) }
func (d drawing) Walkable(c geom.Cell) bool { return d[c.Y][c.X] != '#' }

func (d drawing) at(mark byte) geom.Vec {
	for y, row := range d {
		if x := strings.IndexByte(row, mark); x >= 0 {
			return geom.C(x, y).Center()
		}
	}
	panic("no such mark")
}

// scene is the least game that navigation needs.
type scene struct {
	*nav.System
	facts  *fact.Store
	poses  *pose.Table
	trees  *tree.Scheduler
	grid   *route.Grid
	agents []fact.ID
	now    fact.Tick
	work   func() // Task work, between the two stages.
}

func newScene(m route.Map, config nav.Config) *scene {
	s := &scene{facts: fact.NewStore(), poses: &pose.Table{}, grid: route.NewGrid(m)}
	s.trees = tree.NewScheduler(s.facts)
	s.System = nav.New(s.facts, s.poses, s.trees, s.grid, config)
	return s
}

func (s *scene) thing(p geom.Vec) fact.ID {
	id := s.facts.Spawn()
	s.poses.Set(id, pose.Pose{Place: p, Facing: geom.V(1, 0)})
	return id
}

func (s *scene) agent(p geom.Vec) fact.ID {
	id := s.thing(p)
	s.Add(id, radius)
	s.agents = append(s.agents, id)
	return id
}

func (s *scene) walker(from, to geom.Vec) fact.ID {
	id := s.agent(from)
	s.Go(id, nav.Destination{Place: to})
	return id
}

func (s *scene) place(id fact.ID) geom.Vec    { return s.poses.Of(id).Place }
func (s *scene) travel(id fact.ID) nav.Travel { return s.Travel().Peek(id) }

func (s *scene) run(ticks fact.Tick) {
	for range ticks {
		s.trees.Update(s.now)
		s.Update(s.now)
		if s.work != nil {
			s.work()
		}
		s.Move(s.now)
		s.now++
	}
}

func (s *scene) count(travel nav.Travel) (n int) {
	for _, id := range s.agents {
		if s.travel(id) == travel {
			n++
		}
	}
	return n
}

// finish runs until nobody is moving, and wants no failure or fault on the way.
func (s *scene) finish(t *testing.T, limit fact.Tick) {
	t.Helper()
	start := s.now
	for s.count(nav.Moving) > 0 {
		if s.now-start >= limit {
			t.Fatalf("%d still moving after %d ticks: %+v", s.count(nav.Moving), limit, s.Stats())
		}
		s.run(1)
	}
	if n := s.count(nav.Unreachable); n > 0 {
		t.Errorf("%d trips failed", n)
	}
	s.wantNoFaults(t)
}

func (s *scene) wantNoFaults(t *testing.T) {
	t.Helper()
	if stats := s.Stats(); stats.Stuck+stats.GaveUp+stats.InWalls > 0 || stats.LongestWait > 120 {
		t.Errorf("faults: %+v", stats)
	}
}

func (s *scene) wantNear(t *testing.T, id fact.ID, p geom.Vec, within float32) {
	t.Helper()
	if got := s.place(id); !(got.Dist(p) <= within) {
		t.Errorf("%v is at %v, want within %v of %v", id, got, within, p)
	}
}

// closest returns the least distance between two agents, if any are within a tile.
func (s *scene) closest() float32 {
	least := float32(math.MaxFloat32)
	var near []fact.ID
	for _, a := range s.agents {
		near = s.Near(s.place(a), 1, near[:0])
		for _, b := range near {
			if a != b {
				least = min(least, s.place(a).Dist(s.place(b)))
			}
		}
	}
	return least
}

// trackClosest keeps the least distance between two agents from now on.
func (s *scene) trackClosest() *float32 {
	least := s.closest()
	s.work = func() { least = min(least, s.closest()) }
	return &least
}
