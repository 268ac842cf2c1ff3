// Package simtest plays small drawn levels for the tests of other packages.
package simtest

import (
	"slices"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/headless/pilot"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// Scene is a match with a record of all that has happened in it.
type Scene struct {
	*sim.Match
	// Gait is held whenever the player stands still.
	Gait  view.Gait
	Log   []sim.Event
	Heard []view.Cue
	t     testing.TB
}

// Level loads a level from YAML.
func Level(t testing.TB, yaml string, trees ...levels.TreeFile) *levels.Level {
	t.Helper()
	level, err := levels.Parse("test.yaml", []byte(yaml), trees, levels.Options{Seed: 1, Guards: levels.OwnGuards})
	if err != nil {
		t.Fatal(err)
	}
	return level
}

// Play starts a level in which the player can be harmed.
func Play(t testing.TB, yaml string, trees ...levels.TreeFile) *Scene {
	t.Helper()
	return Start(t, Level(t, yaml, trees...), sim.Options{Seed: 1})
}

// Unharmed starts a level in which the player cannot be harmed.
func Unharmed(t testing.TB, yaml string) *Scene {
	t.Helper()
	return Start(t, Level(t, yaml), sim.Options{Seed: 1, Mode: sim.Practice})
}

// Start starts a match.
func Start(t testing.TB, level *levels.Level, options sim.Options) *Scene {
	t.Helper()
	match, err := sim.New(level, options)
	if err != nil {
		t.Fatal(err)
	}
	s := &Scene{Match: match, t: t}
	match.Events.Listen(func(n sim.Event) { s.Log = append(s.Log, n) })
	return s
}

// Do runs one tick.
func (s *Scene) Do(controls sim.Controls) {
	s.Step(controls)
	s.Heard = append(s.Heard, s.Cues.Last()...)
}

// Wait stands still for some seconds.
func (s *Scene) Wait(seconds float64) {
	for range int(seconds * float64(fact.Second)) {
		s.Do(sim.Controls{Gait: s.Gait})
	}
}

// Until stands still until something is so, and fails the test if that takes more than some seconds.
func (s *Scene) Until(seconds float64, what string, done func() bool) {
	s.t.Helper()
	for limit := s.Now + fact.Tick(seconds*float64(fact.Second)); !done(); s.Do(sim.Controls{Gait: s.Gait}) {
		if s.Now >= limit {
			s.t.Fatalf("after %g s, at tick %d, still waiting until %s", seconds, s.Now, what)
		}
	}
}

// UntilTask waits until a guard has a task note of a kind: "start" or an outcome.
func (s *Scene) UntilTask(seconds float64, guard int, kind, name string) {
	s.t.Helper()
	before := s.Count(guard, sim.TaskEvent, kind, name)
	s.Until(seconds, name+" has its "+kind, func() bool { return s.Count(guard, sim.TaskEvent, kind, name) > before })
}

// GoTo takes the player to a tile by the shortest route.
func (s *Scene) GoTo(x, y int, gait view.Gait) {
	s.t.Helper()
	p := pilot.New(s.Match)
	if !p.HeadFor(geom.C(x, y)) {
		s.t.Fatalf("no route to [%d, %d]", x, y)
	}
	for limit := s.Now + 60*fact.Second; !p.Arrived() && s.Status().Phase == view.Playing; s.Do(p.Steer(gait)) {
		if s.Now >= limit {
			s.t.Fatalf("stuck at %v on the way to [%d, %d]", s.Here(), x, y)
		}
	}
}

// Edit applies commands that must be accepted, and returns what undoes them.
func (s *Scene) Edit(commands ...sim.Command) (undo []sim.Command) {
	s.t.Helper()
	for _, command := range commands {
		inverse, err := s.Apply(command)
		if err != nil {
			s.t.Fatal(err)
		}
		undo = append(inverse, undo...)
	}
	return undo
}

// Here is where the player is.
func (s *Scene) Here() geom.Vec { return s.Place(s.Thief.ID) }

// View returns a guard that must exist.
func (s *Scene) View(number int) view.Guard {
	s.t.Helper()
	view, found := s.Guards.View(number)
	if !found {
		s.t.Fatalf("there is no guard %d", number)
	}
	return view
}

// Anyone stands for every guard in Count.
const Anyone = -1

// Count counts a guard's notes. An empty kind or name matches all.
func (s *Scene) Count(guard int, event sim.EventType, kind, name string) (count int) {
	for _, n := range s.Log {
		if (guard == Anyone || n.Agent == guard) && n.Type == event && (kind == "" || n.Kind == kind) && (name == "" || n.Name == name) {
			count++
		}
	}
	return count
}

// Started reports whether a guard has ever started a task.
func (s *Scene) Started(guard int, task string) bool {
	return s.Count(guard, sim.TaskEvent, "start", task) > 0
}

// Cued reports whether there has been a cue of a kind.
func (s *Scene) Cued(kind view.CueKind) bool {
	return slices.ContainsFunc(s.Heard, func(c view.Cue) bool { return c.Kind == kind })
}
