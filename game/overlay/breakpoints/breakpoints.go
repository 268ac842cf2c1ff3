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

// Observe checks a note. Selected is the number of the selected guard, or -1. Of
// several hits in a tick it keeps the selected guard's, or else the first.
func (s *Set) Observe(n sim.Event, selected int) {
	if s.Armed() && s.matches(&n, selected) && (s.hit == nil || n.Guard == selected && s.hit.Guard != selected) {
		s.hit = new(n)
	}
}

func (s *Set) matches(n *sim.Event, selected int) bool {
	if n.Type == sim.WakeEvent {
		// With sleep switched off every tick has a pass, which is no news.
		return s.OnWake && n.Guard == selected && n.Name != tree.EveryTick
	}
	return n.Type == sim.TaskEvent && n.Kind == inspect.TaskStart && s.OnTask(n.Name) &&
		(!s.OnlySelected || selected < 0 || n.Guard == selected)
}

// Take returns the note that hit a breakpoint since the last call, if one did.
func (s *Set) Take() (hit sim.Event, found bool) {
	if found = s.hit != nil; found {
		hit, s.hit = *s.hit, nil
	}
	return hit, found
}
