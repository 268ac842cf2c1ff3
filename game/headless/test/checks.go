package test

import (
	"cmp"
	"fmt"
	"strings"

	"tiptoe/ai/yamldoc"
	"tiptoe/game/sim"
)

// check is one thing that is asked of each guard.
type check struct {
	// wanted follows "expected Porter to".
	wanted string
	holds  func(actor) bool
	// possible, if set, reports whether the guard's tree has what it takes.
	possible func(actor) bool
	// instead says how it is with a guard for whom it does not hold. It follows the guard's name.
	instead func(actor) string
	// why, if set, gives the reasons, a line each.
	why func(actor) []string
}

// bindChecks binds what an expectation asks of each guard.
func (w *watch) bindChecks(b *binder) {
	m := b.run.match
	if w.starts.given() {
		name := b.work(w.starts)
		w.checks = append(w.checks, check{
			wanted: "start " + name, holds: func(a actor) bool { return w.started[a.number] },
			possible: func(a actor) bool { return holdsName(a.work(m), name) },
			instead: func(actor) string {
				if len(w.checks) == 1 {
					return "did not"
				}
				return "did not start " + name
			},
			why: func(a actor) []string { return whyNotStarted(m.Trees.Trace(a.id), name) },
		})
	}
	if w.says.given() {
		w.checks = append(w.checks, check{
			wanted: fmt.Sprintf("say %q", w.says.name), holds: func(a actor) bool { return w.said[a.number] },
			instead: func(a actor) string {
				if line, spoke := w.lastLine[a.number]; spoke {
					return fmt.Sprintf("last said %q", line)
				}
				return "said nothing"
			},
		})
	}
	if w.near.given() {
		w.checks = append(w.checks, w.nearCheck(b))
	}
	if w.when.given() {
		probes := b.condition(w.when, w.guards)
		w.checks = append(w.checks, check{
			wanted:   fmt.Sprintf("meet %q", w.when.name),
			holds:    func(a actor) bool { return probes[a.number] != nil && probes[a.number].Holds(a.id) },
			possible: func(a actor) bool { return probes[a.number] != nil },
			instead: func(a actor) string {
				if probes[a.number] == nil {
					return "has a tree without those words"
				}
				return "does not"
			},
			why: func(a actor) []string { return valuesIn(m, a, w.when.name) },
		})
	}
	if w.mood != nil {
		w.checks = append(w.checks, check{
			wanted: "be " + moods[*w.mood], holds: func(a actor) bool { return moodOf(m, a) == moods[*w.mood] },
			instead: func(a actor) string { return "is " + moodOf(m, a) },
		})
	}
}

func (w *watch) nearCheck(b *binder) check {
	m, target, radius := b.run.match, b.place(w.near), cmp.Or(w.radius, usualRadius)
	if len(w.guards) == 1 && !target.empty() && target.without(w.guards[0].id).empty() {
		b.fail(w.near.line, fmt.Sprintf("%v is always near itself", w.guards[0]), "name another place")
	}
	distance := func(a actor) (float32, bool) {
		others, here := target.without(a.id), m.Place(a.id)
		if others.empty() {
			return 0, false
		}
		return others.nearest(here).Dist(here), true
	}
	return check{
		wanted: fmt.Sprintf("be within %g tiles of %v", radius, w.near),
		holds: func(a actor) bool {
			tiles, known := distance(a)
			return known && tiles <= radius
		},
		instead: func(a actor) string {
			if tiles, known := distance(a); known {
				return fmt.Sprintf("is %.1f tiles from it", tiles)
			}
			return "is that guard"
		},
	}
}

// moodOf is a guard's mood, of which one who is down has none.
func moodOf(m *sim.Match, a actor) string {
	if v, _ := m.Guards.View(a.number); !v.Down {
		return moods[v.Mood]
	}
	return "down"
}

func containsFold(text, part string) bool {
	return strings.Contains(strings.ToLower(yamldoc.Name(text)), strings.ToLower(part))
}
