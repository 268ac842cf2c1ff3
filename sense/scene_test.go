package sense_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/sense"
	"tiptoe/world"
)

const (
	guards sense.Team = iota + 1
	thieves
)

var east, west = geom.V(1, 0), geom.V(-1, 0)

// scene is a system with a clock and a log of its events.
type scene struct {
	*sense.System
	tb    testing.TB
	facts *fact.Store
	poses *pose.Table
	world *world.World
	marks map[rune]geom.Vec
	now   fact.Tick
	log   []sense.Event
}

func sceneWith(tb testing.TB, config sense.Config) *scene {
	s := &scene{tb: tb, facts: fact.NewStore(), poses: &pose.Table{}}
	s.System = sense.New(s.facts, s.poses, config)
	return s
}

// openScene has no walls.
func openScene(tb testing.TB) *scene { return sceneWith(tb, sense.Config{}) }

// drawnScene reads a map: # wall, + door, = window, % low cover. Any other
// character is floor, and marks its centre.
func drawnScene(tb testing.TB, drawing string) *scene {
	rows := strings.Fields(drawing)
	kinds := map[rune]world.Tile{'#': world.Wall, '+': world.Door, '=': world.Window, '%': world.Cover}
	marks := map[rune]geom.Vec{}
	var tiles []world.Tile
	for y, row := range rows {
		for x, r := range row {
			tiles, marks[r] = append(tiles, kinds[r]), geom.C(x, y).Center()
		}
	}
	w := world.New(len(rows[0]), len(rows), tiles)
	s := sceneWith(tb, sense.Config{Walls: w, Sound: w})
	s.world, s.marks = w, marks
	return s
}

// thing spawns something that faces east.
func (s *scene) thing(place geom.Vec, team sense.Team) fact.ID {
	id := s.facts.Spawn()
	s.poses.Set(id, pose.Pose{Place: place, Facing: east})
	s.SetTeam(id, team)
	return id
}

// eyes sees ten tiles, 45 degrees to each side, on every tick.
func eyes() sense.Sensor { return sense.Sensor{Range: 10, HalfAngle: 45} }

// guard spawns an agent with every built-in sense. It hears ten tiles.
func (s *scene) guard(place geom.Vec, sensors ...sense.Sensor) fact.ID {
	id := s.thing(place, guards)
	for _, sensor := range sensors {
		s.Sight.AddSensor(id, sensor)
	}
	s.SetHearing(id, 10)
	s.Touch.Give(id)
	s.Shared.Give(id)
	return id
}

// thief spawns a visible point that is hostile to guards.
func (s *scene) thief(place geom.Vec) fact.ID {
	id := s.thing(place, thieves)
	s.Show(id, sense.Target{})
	return id
}

func (s *scene) move(id fact.ID, place geom.Vec) { s.poses.Rows[id.Index()].Place = place }

func (s *scene) turn(id fact.ID, facing geom.Vec) { s.poses.Rows[id.Index()].Facing = facing }

func (s *scene) run(ticks fact.Tick) {
	for range ticks {
		s.now++
		s.Update(s.now)
		s.log = append(s.log, s.Events()...)
	}
}

// expectEvents checks, and clears, the log. Each event is written "sense kind".
func (s *scene) expectEvents(want ...string) {
	s.tb.Helper()
	var got []string
	for _, e := range s.log {
		got = append(got, fmt.Sprint(e.Sense.Name(), " ", e.Kind))
	}
	expectList(s.tb, "events", got, want...)
	s.log = nil
}

func expect[T comparable](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if got != want {
		tb.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func expectList[T comparable](tb testing.TB, what string, got []T, want ...T) {
	tb.Helper()
	if !slices.Equal(got, want) {
		tb.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func knows(s *sense.Sense, agent, thing fact.ID) bool {
	_, known := s.Recall(agent, thing)
	return known
}

func trace(thing fact.ID, time fact.Tick, place geom.Vec) sense.Trace {
	return sense.Trace{Thing: thing, Time: time, Place: place}
}
