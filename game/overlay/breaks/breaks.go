// Package breaks decides when a debugger stops time: when a chosen guard
// wakes, or a chosen task starts.
package breaks

import (
	"slices"

	"tiptoe/ai/tree"
	"tiptoe/game/overlay/dossier"
	"tiptoe/game/sim"
)

// Points is a set of breakpoints. The zero value has none.
type Points struct {
	// OnWake breaks when the chosen guard wakes.
	OnWake bool
	// OnlyChosen leaves out the tasks of other guards, while one is chosen.
	OnlyChosen bool

	tasks []string
	hit   *sim.Note
}

// Armed reports whether any breakpoint is set.
func (p *Points) Armed() bool { return p.OnWake || len(p.tasks) > 0 }

// OnTask reports whether a task's start is a breakpoint.
func (p *Points) OnTask(name string) bool { return slices.Contains(p.tasks, name) }

// ToggleTask sets or clears the breakpoint on a task's start.
func (p *Points) ToggleTask(name string) {
	if at := slices.Index(p.tasks, name); at >= 0 {
		p.tasks = slices.Delete(p.tasks, at, at+1)
	} else {
		p.tasks = append(p.tasks, name)
	}
}

// Hear checks a note. Chosen is the number of the chosen guard, or -1. Of
// several hits in a tick it keeps the chosen guard's, or else the first.
func (p *Points) Hear(n sim.Note, chosen int) {
	if p.Armed() && p.matches(&n, chosen) && (p.hit == nil || n.Guard == chosen && p.hit.Guard != chosen) {
		p.hit = new(n)
	}
}

func (p *Points) matches(n *sim.Note, chosen int) bool {
	if n.Event == sim.WakeEvent {
		// With sleep switched off every tick has a pass, which is no news.
		return p.OnWake && n.Guard == chosen && n.Name != tree.EveryTick
	}
	return n.Event == sim.TaskEvent && n.Kind == dossier.TaskStart && p.OnTask(n.Name) &&
		(!p.OnlyChosen || chosen < 0 || n.Guard == chosen)
}

// Take returns the note that hit a breakpoint since the last call, if one did.
func (p *Points) Take() (hit sim.Note, found bool) {
	if found = p.hit != nil; found {
		hit, p.hit = *p.hit, nil
	}
	return hit, found
}
