// Package breakpoints decides when a debugger stops time: when a selected guard
// wakes, or a selected task starts.
package breakpoints

import (
	"slices"

	"tiptoe/ai/tree"
	"tiptoe/game/overlay/inspect"
	"tiptoe/game/sim"
)

// Set is a set of breakpoints. The zero value has none.
type Set struct {
	// OnWake breaks when the selected guard wakes.
	OnWake bool
	// OnlySelected leaves out the tasks of other guards, while one is selected.
	OnlySelected bool

	tasks []string
	hit   *sim.Event
}

// Armed reports whether any breakpoint is set.
func (s *Set) Armed() bool { return s.OnWake || len(s.tasks) > 0 }

// ToggleWake sets or clears the breakpoint on the selected guard's wakes.
func (s *Set) ToggleWake() { s.OnWake = !s.OnWake }

// OnTask reports whether a task's start is a breakpoint.
func (s *Set) OnTask(name string) bool { return slices.Contains(s.tasks, name) }

// ToggleTask sets or clears the breakpoint on a task's start.
func (s *Set) ToggleTask(name string) {
	if at := slices.Index(s.tasks, name); at >= 0 {
		s.tasks = slices.Delete(s.tasks, at, at+1)
	} else {
		s.tasks = append(s.tasks, name)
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
	return event.Type == sim.TaskEvent && event.Kind == inspect.TaskStart && s.OnTask(event.Name) &&
		(!s.OnlySelected || selected < 0 || event.Guard == selected)
}

// Take returns the event that hit a breakpoint since the last call, if one did.
func (s *Set) Take() (hit sim.Event, found bool) {
	if found = s.hit != nil; found {
		hit, s.hit = *s.hit, nil
	}
	return hit, found
}
