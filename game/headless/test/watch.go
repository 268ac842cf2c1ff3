package test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/game/overlay/inspect"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
)

// watch is an expectation in one match. It listens from the start of the step before its own.
type watch struct {
	*expectation
	match  *sim.Match
	guards []actor
	checks []check
	// These are by guard number.
	started, said map[int]bool
	lastLine      map[int]string
	// meeting is who met every check when they were last asked, and met who did the time before.
	meeting, met []actor
}

func (b *binder) watch(e *expectation) *watch {
	w := &watch{expectation: e, match: b.run.match, started: map[int]bool{}, said: map[int]bool{}, lastLine: map[int]string{}}
	if e.counts() || e.never.given() {
		w.guards = b.guards(e.guard)
	}
	if w.bindChecks(b); e.never.given() {
		b.work(e.never)
	}
	if len(w.guards) > 0 && e.least() > len(w.guards) {
		b.fail(e.line, fmt.Sprintf("at least %d guards are expected, and %q covers %d", e.least(), e.guard.name, len(w.guards)), "ask for fewer, or add guards")
	}
	b.run.watches[b.run.step] = w
	b.run.expectsLoss = b.run.expectsLoss || e.phase != nil && *e.phase == view.Lost
	return w
}

// hearStart takes the start of a task, an act or a subtree, and fails if it is forbidden.
func (w *watch) hearStart(guard int, name string) error {
	if strings.EqualFold(name, w.starts.name) {
		w.started[guard] = true
	}
	if !strings.EqualFold(name, w.never.name) {
		return nil
	}
	if at := slices.IndexFunc(w.guards, func(a actor) bool { return a.number == guard }); at >= 0 {
		text := fmt.Sprintf("expected none of %s to start %s, but %v did", w.group(), name, w.guards[at])
		if who := w.single(); who != "" {
			text = fmt.Sprintf("expected %s never to start %s, but it did", who, name)
		}
		return &failure{line: w.line, guard: &w.guards[at], text: text}
	}
	return nil
}

func (w *watch) hearLine(guard int, line string) {
	if w.says.given() {
		w.lastLine[guard], w.said[guard] = line, w.said[guard] || containsFold(line, w.says.name)
	}
}

// await runs time on until the expectation is settled.
func (w *watch) await(r *run) error {
	end := w.match.Now + *cmp.Or(w.within, w.throughout, new(fact.Tick(0)))
	// What guards have done only adds up, so over a whole time it is judged at the end.
	always := w.throughout != nil && (w.countsStates() || !w.countsDeeds())
	for held := false; ; {
		w.count()
		if w.atMost != nil && len(w.meeting) > *w.atMost {
			return w.tooMany()
		}
		holds := w.runAmiss() == "" && (!w.counts() || len(w.meeting) >= w.least())
		held = held || holds
		switch last := w.match.Now >= end; {
		case always && !holds, last && !held, w.throughout != nil && w.runAmiss() != "":
			return w.unmet(r)
		case last, held && w.throughout == nil && w.atMost == nil:
			return nil
		}
		if err := r.idle(); err != nil {
			return err
		}
	}
}

func (w *watch) count() {
	w.met, w.meeting = w.meeting, w.met[:0]
	for _, a := range w.guards {
		if w.counts() && w.firstUnmet(a) == nil {
			w.meeting = append(w.meeting, a)
		}
	}
}

func (w *watch) firstUnmet(a actor) *check {
	for i := range w.checks {
		if !w.checks[i].holds(a) {
			return &w.checks[i]
		}
	}
	return nil
}

// runAmiss says how the outcome or the alarm is not as expected, if either is not.
func (w *watch) runAmiss() string {
	if !w.aboutRun() {
		return ""
	}
	switch status := w.match.Status(); {
	case w.phase != nil && status.Phase != *w.phase:
		text := fmt.Sprintf("expected the run to be %s%s, but it is %s", phases[*w.phase], w.time(), phases[status.Phase])
		if *w.phase == view.Won && status.Sandbox {
			return text + ": the level has no exit"
		} else if *w.phase == view.Won && status.Loot < status.LootTotal {
			return text + fmt.Sprintf(", with %d of %d pieces of loot taken", status.Loot, status.LootTotal)
		}
		return text
	case w.alarm != nil && *w.alarm && status.AlarmLeft == 0:
		return "expected the alarm to ring" + w.time() + ", but it is silent"
	case w.alarm != nil && !*w.alarm && status.AlarmLeft > 0:
		return "expected the alarm to be silent" + w.time() + ", but it rings"
	}
	return ""
}

func (w *watch) tooMany() error {
	latest := w.meeting[max(0, slices.IndexFunc(w.meeting, func(a actor) bool { return !slices.Contains(w.met, a) }))]
	return &failure{guard: &latest, text: fmt.Sprintf("expected at most %d of %s to %s, but %d did: %s",
		*w.atMost, w.group(), w.wanted(), len(w.meeting), listed(w.meeting))}
}

func (w *watch) unmet(r *run) error {
	if amiss := w.runAmiss(); amiss != "" {
		return &failure{text: amiss}
	}
	a := w.likeliest(r)
	c := w.firstUnmet(a)
	f := &failure{guard: &a}
	if c.why != nil {
		f.why = c.why(a)
	}
	if who := w.single(); who != "" {
		f.text = fmt.Sprintf("expected %s to %s%s, but it %s", who, w.wanted(), w.time(), c.instead(a))
	} else {
		f.text = fmt.Sprintf("expected at least %d of %s to %s%s, but %d did; %v, for one, %s",
			w.least(), w.group(), w.wanted(), w.time(), len(w.meeting), a, c.instead(a))
	}
	return f
}

// likeliest picks the guard whose failing says most: one who has just stopped meeting
// the checks, or else the nearest to the latest place that a step named, of those who could meet them.
func (w *watch) likeliest(r *run) actor {
	failing := func(all []actor) []actor {
		return slices.DeleteFunc(slices.Clone(all), func(a actor) bool { return w.firstUnmet(a) == nil })
	}
	if stopped := failing(w.met); len(stopped) > 0 {
		return stopped[0]
	}
	candidates := failing(w.guards)
	able := slices.DeleteFunc(slices.Clone(candidates), func(a actor) bool {
		return slices.ContainsFunc(w.checks, func(c check) bool { return c.possible != nil && !c.possible(a) })
	})
	if len(able) > 0 {
		candidates = able
	}
	return slices.MinFunc(candidates, func(a, b actor) int {
		return cmp.Compare(w.match.Place(a.id).DistSq(r.focus), w.match.Place(b.id).DistSq(r.focus))
	})
}

// single names the guard if there is only one.
func (w *watch) single() string {
	if len(w.guards) == 1 {
		return w.guards[0].String()
	}
	return ""
}

func (w *watch) group() string {
	if strings.EqualFold(w.guard.name, anyGuard) {
		return "the guards"
	}
	return fmt.Sprintf("%q", w.guard.name)
}

func (w *watch) wanted() string {
	var all []string
	for _, c := range w.checks {
		all = append(all, c.wanted)
	}
	return strings.Join(all, " and ")
}

func (w *watch) time() string {
	switch {
	case w.within != nil:
		return " within " + inspect.Seconds(*w.within)
	case w.throughout != nil:
		return " for " + inspect.Seconds(*w.throughout)
	}
	return ""
}

func listed(guards []actor) string {
	const most = 8
	var names []string
	for _, a := range guards[:min(len(guards), most)] {
		names = append(names, a.String())
	}
	if len(guards) > most {
		names = append(names, "...")
	}
	return strings.Join(names, ", ")
}
