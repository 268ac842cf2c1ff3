// Package breakpoints decides when a debugger stops time: when the selected agent wakes,
// a task, an act or a subtree starts, a message is heard, or a condition becomes true.
package breakpoints

import (
	"slices"

	"tiptoe/ai/event"
	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/game/overlay/inspect"
)

// Point is the start of the task, act or subtree with a name, or the hearing of the message.
type Point struct {
	Type event.Type
	Name string
}

// Hit is what has stopped time.
type Hit struct {
	Tick  fact.Tick
	Agent int
	// What is like "chase started".
	What string
}

// Set is a set of breakpoints. The zero value has none. Where a method takes
// selected, that is the number of the selected agent, or -1.
type Set struct {
	// OnWake breaks when the selected agent wakes.
	OnWake bool
	// OnlySelected leaves out the points and conditions of other agents, while one is selected.
	OnlySelected bool

	points     []Point
	conditions []*condition
	hit        *Hit
}

// Armed reports whether any breakpoint is set.
func (s *Set) Armed() bool { return s.OnWake || len(s.points)+len(s.conditions) > 0 }

// ToggleWake sets or clears the breakpoint on the selected agent's wakes.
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

// Clear clears every breakpoint.
func (s *Set) Clear() { *s = Set{OnlySelected: s.OnlySelected} }

// Observe checks an event.
func (s *Set) Observe(e event.Event, selected int) {
	if s.Armed() && s.matches(&e, selected) && s.wants(e.Agent, selected) {
		s.hit = &Hit{e.Tick, e.Agent, inspect.Describe(e)}
	}
}

func (s *Set) matches(e *event.Event, selected int) bool {
	if e.Type == event.Wake {
		// With sleep switched off every tick has a pass, which is no news.
		return s.OnWake && e.Agent == selected && e.Name != tree.EveryTick
	}
	return e.Begins() && s.Has(Point{e.Type, e.Name})
}

// wants reports whether an agent's hit counts. Of several in a tick the selected agent's does, or else the first.
func (s *Set) wants(agent, selected int) bool {
	if agent == selected {
		return s.hit == nil || s.hit.Agent != selected
	}
	return s.hit == nil && (!s.OnlySelected || selected < 0)
}

// Take returns what has hit a breakpoint since the last call, if anything has.
func (s *Set) Take() (hit Hit, found bool) {
	if found = s.hit != nil; found {
		hit, s.hit = *s.hit, nil
	}
	return hit, found
}
