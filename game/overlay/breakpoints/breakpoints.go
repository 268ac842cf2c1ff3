// Package breakpoints decides when a debugger stops time: when a selected guard
// wakes, or a selected task, act or subtree starts.
package breakpoints

import (
	"slices"

	"tiptoe/ai/tree"
	"tiptoe/game/overlay/inspect"
	"tiptoe/game/sim"
)

// Point is the start of the task, act or subtree with a name.
type Point struct {
	Type sim.EventType
	Name string
}

// Set is a set of breakpoints. The zero value has none.
type Set struct {
	// OnWake breaks when the selected guard wakes.
	OnWake bool
	// OnlySelected leaves out the points of other guards, while one is selected.
	OnlySelected bool

	points []Point
	hit    *sim.Event
}

// Armed reports whether any breakpoint is set.
func (s *Set) Armed() bool { return s.OnWake || len(s.points) > 0 }

// ToggleWake sets or clears the breakpoint on the selected guard's wakes.
func (s *Set) ToggleWake() { s.OnWake = !s.OnWake }

// Has reports whether a point is a breakpoint.
func (s *Set) Has(p Point) bool { return slices.Contains(s.points, p) }

// Toggle sets or clears a breakpoint.
func (s *Set) Toggle(p Point) {
	if at := slices.Index(s.points, p); at >= 0 {
		s.points = slices.Delete(s.points, at, at+1)
	} else {
		s.points = append(s.points, p)
	}
}

// Observe checks an event. Selected is the number of the selected guard, or -1. Of
// several hits in a tick it keeps the selected guard's, or else the first.
func (s *Set) Observe(event sim.Event, selected int) {
	if s.Armed() && s.matches(&event, selected) && (s.hit == nil || event.Guard == selected && s.hit.Guard != selected) {
		s.hit = new(event)
	}
}

func (s *Set) matches(event *sim.Event, selected int) bool {
	if event.Type == sim.WakeEvent {
		// With sleep switched off every tick has a pass, which is no news.
		return s.OnWake && event.Guard == selected && event.Name != tree.EveryTick
	}
	// An act has one event, for its start and its end.
	return (event.Kind == inspect.TaskStart || event.Type == sim.ActEvent) && s.Has(Point{event.Type, event.Name}) &&
		(!s.OnlySelected || selected < 0 || event.Guard == selected)
}

// Take returns the event that hit a breakpoint since the last call, if one did.
func (s *Set) Take() (hit sim.Event, found bool) {
	if found = s.hit != nil; found {
		hit, s.hit = *s.hit, nil
	}
	return hit, found
}
