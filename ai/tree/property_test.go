package tree_test

import (
	"flag"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tiptoe/ai/dice"
	"tiptoe/ai/tree"
)

// check runs a property on random plans. The flags -rapid.checks and -rapid.seed
// choose how many and which.
func check(t *testing.T, property func(plan) error) {
	defaults := map[string]string{"rapid.checks": "2000", "rapid.seed": "1", "rapid.nofailfile": "true"}
	flag.Visit(func(given *flag.Flag) { delete(defaults, given.Name) })
	for name, value := range defaults {
		if err := flag.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		p := plan{
			depth:  rapid.SampledFrom([]int{2, 3, 4, 1, 5}).Draw(t, "depth"),
			agents: rapid.IntRange(1, 4).Draw(t, "agents"),
			ticks:  rapid.SliceOfN(rapid.Uint64(), 30, 80).Draw(t, "ticks"),
		}
		// rapid favours small numbers, so one alone would grow the same trees too often.
		p.seed = uint64(dice.New(rapid.Uint64().Draw(t, "trees"), p.ticks[:4]...))
		if err := property(p); err != nil {
			t.Fatal(err)
		}
	})
}

// play runs a plan, calling before ahead of each tick.
func play(w *world, p plan, before func(tick int)) *world {
	for i, seed := range p.ticks {
		before(i)
		w.tick(seed, func() {})
	}
	return w
}

func polled(p plan) *world {
	w := newWorld(p)
	w.trees.SetPolling(true)
	return play(w, p, func(int) {})
}

// wandering plays a plan asleep, but now and then saves, goes astray and comes back.
func wandering(p plan) *world {
	w := newWorld(p)
	w.trees.Inspect(w.agents[0], p.seed%2 == 0)
	return play(w, p, func(tick int) {
		if (uint64(tick)+p.seed)%16 != 0 {
			return
		}
		facts, trees, rest := w.facts.Snapshot(), w.trees.Snapshot(), w.clone()
		for stray := range uint64(4) {
			w.tick(p.seed+stray, func() {})
		}
		w.trees.Trace(w.agents[0])
		w.facts.Restore(facts)
		w.trees.Restore(trees)
		w.outside = rest
	})
}

// differ closes two worlds and names the first event on which they disagree.
func differ(a, b *world) error {
	for _, id := range a.agents {
		if left, right := shape(a.trees.Trace(id)), shape(b.trees.Trace(id)); left != right {
			return fmt.Errorf("the trees end in different states:\n%s\n%s", left, right)
		}
	}
	for _, w := range []*world{a, b} {
		if err := w.close(); err != nil {
			return err
		}
	}
	for i := range min(len(a.log), len(b.log)) {
		if a.log[i] != b.log[i] {
			return fmt.Errorf("event %d is %v in one run and %v in the other", i, a.log[i], b.log[i])
		}
	}
	if len(a.log) != len(b.log) {
		return fmt.Errorf("one run has %d events and the other %d", len(a.log), len(b.log))
	}
	return nil
}

// shape is a trace's outline without the decorators, whose answers depend on inspection.
func shape(trace tree.Trace) string {
	for i := range trace.Nodes {
		trace.Nodes[i].Decorator = nil
	}
	return trace.String()
}

func TestSleepingStartsAndEndsTheSameWorkAsPolling(t *testing.T) {
	check(t, func(p plan) error { return differ(wandering(p), polled(p)) })
}

func fixedPlan(seed uint64) plan {
	rolls := dice.New(seed)
	p := plan{seed: rolls.Uint64(), depth: 3, agents: 3, ticks: make([]uint64, 50)}
	for i := range p.ticks {
		p.ticks[i] = rolls.Uint64()
	}
	return p
}

func TestRestoringAndInspectingLeaveEvenTheCountersAlone(t *testing.T) {
	counts := func(w *world) (rows []tree.CauseCount) {
		for _, row := range w.trees.Profile() {
			row.Cause = 0 // Numbered in order of first use, astray or not.
			rows = append(rows, row)
		}
		return rows
	}
	for seed := range uint64(300) {
		p := fixedPlan(seed)
		straight, astray := play(newWorld(p), p, func(int) {}), wandering(p)
		if straight.trees.Stats() != astray.trees.Stats() || !reflect.DeepEqual(counts(straight), counts(astray)) {
			t.Fatalf("seed %d: the counters differ:\n%v\n%v", seed, counts(straight), counts(astray))
		}
	}
}

func TestSleepCanBeSwitchedOffAndOnAtAnyTick(t *testing.T) {
	for seed := range uint64(300) {
		p := fixedPlan(seed)
		w := newWorld(p)
		play(w, p, func(tick int) { w.trees.SetPolling(p.ticks[tick]%4 == 0) })
		if err := differ(w, polled(p)); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
}

// losing reports whether the comparison notices, within some plans, that a kind of wake is lost.
func losing(plans uint64, reason tree.Reason, name string) (noticed bool) {
	for seed := range plans {
		p := fixedPlan(seed)
		w := newWorld(p)
		for _, tick := range p.ticks {
			w.tick(tick, func() {
				tree.DropWakes(w.trees, func(r tree.Reason, n string) bool { return r == reason && strings.HasPrefix(n, name) })
			})
		}
		if differ(w, polled(p)) != nil {
			return true
		}
	}
	return false
}

func TestTheComparisonCatchesEachKindOfLostWake(t *testing.T) {
	if losing(200, tree.ReasonFact, "no such fact") {
		t.Fatal("the runs differ although no wake is lost")
	}
	for reason, names := range [tree.Reasons][]string{
		tree.ReasonStart: {"attached", "restarted", "resumed"},
		tree.ReasonFact:  {"own", "shared", "remote", "list", "deadline", "socket"},
		tree.ReasonTask:  {"task"},
		tree.ReasonTimer: {"wait", "timeout", "cooldown 0", "cooldown deadline", "forever", "repeat", "rounds", "custom guard", "custom node"},
		tree.ReasonPoll:  {"polled", "watched", "custom guard", "custom node"},
	} {
		for _, name := range names {
			if !losing(2000, tree.Reason(reason), name) {
				t.Errorf("losing the %v wake %q went unnoticed", tree.Reason(reason), name)
			}
		}
	}
}
