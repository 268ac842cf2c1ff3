package nav_test

import (
	"slices"
	"testing"

	"tiptoe/ai/dice"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav"
	"tiptoe/ai/pose"
)

// rubble is a map with a fifth of its cells solid, and so full of one-tile gaps.
func rubble(side int) drawing {
	d := dice.New(7)
	return hall(side, side, func(int, int) bool { return d.Intn(5) == 0 })
}

// meddle paints or clears a wall, replaces an agent, and sends one after another.
func (s *traffic) meddle() {
	width, height := s.grid.Size()
	cell := geom.C(s.dice.Intn(width), s.dice.Intn(height))
	s.SetWalkable(cell, !s.grid.Walkable(cell))
	k := s.dice.Intn(len(s.agents))
	place := s.place(s.agents[k])
	s.facts.Remove(s.agents[k])
	s.agents = slices.Delete(s.agents, k, k+1)
	s.Go(s.agent(place), nav.Destination{Thing: s.agents[0]})
}

func TestDenseTrafficInRubbleNeverSticks(t *testing.T) {
	s := newTraffic(rubble(80), 1000, nav.Config{})
	s.sendAll()
	for range 60 {
		s.run(fact.Second)
		s.meddle()
		for _, id := range s.agents {
			if !s.grid.Walkable(s.place(id).Cell()) {
				t.Fatalf("%v is in a wall at %v", id, s.place(id))
			}
		}
	}
	s.wantNoFaults(t)
	if s.trips < 1200 {
		t.Errorf("only %d trips were made", s.trips)
	}
}

func TestASteadyTickAllocatesNothing(t *testing.T) {
	s := newTraffic(town(96), 300, nav.Config{})
	s.sendAll()
	s.run(60 * fact.Second)
	if got := testing.AllocsPerRun(5, func() { s.run(fact.Second) }); got != 0 {
		t.Errorf("%v allocations a second", got)
	}
}

func TestARestoredRunContinuesIdentically(t *testing.T) {
	s := newTraffic(rubble(96), 400, nav.Config{Budget: 3000, Sharers: 8})
	play := func() ([]pose.Pose, nav.Stats, []fact.ID) {
		for range 6 {
			s.run(37)
			s.meddle()
		}
		goal, _ := s.FreeGoal(s.agents[0], geom.V(20, 20), 9)
		return s.poses.Snapshot().Rows, s.Stats(), s.Near(goal, 12, slices.Clone(s.Entered()))
	}
	save := func() (restore func()) {
		facts, trees, poses, grid, system := s.facts.Snapshot(), s.trees.Snapshot(), s.poses.Snapshot(), s.grid.Snapshot(), s.Snapshot()
		now, rolls, agents := s.now, s.dice, slices.Clone(s.agents)
		return func() {
			s.facts.Restore(facts)
			s.trees.Restore(trees)
			s.poses.Restore(poses)
			s.grid.Restore(grid)
			s.Restore(system)
			s.now, s.dice, s.agents = now, rolls, slices.Clone(agents)
		}
	}
	work := s.work
	s.gather(geom.V(20, 20), 6)
	s.work = work

	var checks []func()
	for stage := range 4 {
		s.run(3)
		restore := save()
		poses, stats, near := play()
		checks = append(checks, func() {
			restore()
			if p, st, n := play(); !slices.Equal(p, poses) || st != stats || !slices.Equal(n, near) {
				t.Errorf("from stage %d: %+v, want %+v", stage, st, stats)
			}
		})
	}
	for _, stage := range []int{0, 3, 1, 1, 2} {
		checks[stage]()
	}
}
