package slot_test

import (
	"fmt"
	"strings"
	"testing"

	"tiptoe/ai/dice"
	"tiptoe/ai/fact"
	"tiptoe/ai/slot"
	"tiptoe/ai/tree"
)

// musicalChairs has agents compete for seats while game code meddles, and
// returns a log of every change of holder and every task.
func musicalChairs(t *testing.T, seed uint64, polling bool) string {
	r, random := newRig(t), dice.New(seed)
	r.trees.SetPolling(polling)
	var log strings.Builder
	r.OnChange(func(c slot.Change) { fmt.Fprintln(&log, r.now, c) })
	r.trees.OnTask(func(e tree.TaskEvent) { fmt.Fprintln(&log, r.now, e) })
	use := tree.When(r.Claim(r.seats), tree.Socket(r.Using()))
	habits := []*tree.Tree{
		r.build(tree.Forever(r.seats.Task(), use, tree.Wait(3))),
		r.build(tree.Forever(tree.Select(use, tree.Sequence(tree.Wait(9), r.seats.Task())))),
		r.build(tree.Forever(tree.Select(
			tree.When(tree.And(tree.Cooldown(5), r.Claim(r.seats)), tree.All(use, tree.Wait(4))),
			tree.Sequence(r.seats.Task(), tree.Task(r.idle, 0))))),
	}
	subtrees := []*tree.Tree{nil, r.build(tree.Task(r.sit, 0)), r.build(tree.Graceful(r.sit, 1)), r.build(tree.Wait(6))}
	anything := func() fact.ID { return r.facts.At(random.Intn(12)) }
	meddling := []func(){
		func() { r.SetSubtree(r.addSeat(1, 0), subtrees[random.Intn(len(subtrees))]) },
		func() { r.trees.Attach(r.sitter(tree.Wait(1)), habits[random.Intn(len(habits))]) },
		func() { r.facts.Remove(anything()) },
		func() { r.SetEnabled(anything(), random.Intn(3) > 0) },
		func() { r.Seize(anything(), anything()) },
		func() { r.Release(anything(), anything()) },
		func() { r.sit.Destroy(anything()) },
		func() { r.idle.Destroy(anything()) },
		func() {
			for job := range r.sit.Jobs() {
				job.Succeed()
			}
		},
	}
	for range 300 {
		if i := random.Intn(3 * len(meddling)); i < len(meddling) {
			meddling[i]()
		}
		r.tick(1)
	}
	for i := range r.facts.Len() {
		r.facts.Remove(r.facts.At(i))
	}
	return log.String()
}

func TestClaimsComeOutTheSameAsleepAndPolled(t *testing.T) {
	taken := 0
	for seed := range uint64(100) {
		asleep := musicalChairs(t, seed, false)
		if asleep != musicalChairs(t, seed, true) {
			t.Fatalf("seed %d differs", seed)
		}
		expect(t, "slots freed", strings.Count(asleep, "false}"), strings.Count(asleep, "true}"))
		taken += strings.Count(asleep, "true}")
	}
	expect(t, "thousands were taken", taken > 2000, true)
}

func TestTakingTurnsDoesNotAllocate(t *testing.T) {
	r := newRig(t)
	turns := 0
	r.OnChange(func(slot.Change) { turns++ })
	r.SetSubtree(r.addSeat(1, 0), r.build(tree.Wait(2)))
	habit := r.build(tree.Forever(r.seats.Task(), tree.When(r.Claim(r.seats), tree.Socket(r.Using())), tree.Wait(1)))
	for range 3 {
		r.trees.Attach(r.sitter(tree.Wait(1)), habit)
	}
	expect(t, "allocations", testing.AllocsPerRun(5, func() { r.tick(100) }), 0)
	expect(t, "they took turns", turns > 100, true)
}
