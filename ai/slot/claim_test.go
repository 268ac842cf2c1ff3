package slot_test

import (
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
)

func TestTheFirstTreeWinsARaceAndTheLoserSleepsUntilItsTurn(t *testing.T) {
	r := newRig(t)
	seat, first, second := r.addSeat(1, 0), r.sitter(tree.Task(r.sit, 0)), r.sitter(tree.Task(r.sit, 0))
	r.tick(5)
	passes := r.trees.Stats().Passes
	r.tick(100)
	expect(t, "passes while one sits and one waits", r.trees.Stats().Passes, passes)
	expect(t, "the holder", r.Holder(seat), first)
	expect(t, "the loser's slot", r.Held(second), fact.ID{})
	r.sit.Of(first).Succeed()
	r.tick(1)
	expect(t, "the loser's slot later", r.Held(second), seat)
}

func TestALoserTakesTheNextSlotOfItsResult(t *testing.T) {
	r := newRig(t)
	r.logChanges()
	r.addSeat(1, 0)
	r.addSeat(2, 0)
	for range 3 {
		r.sitter(tree.Task(r.sit, 0))
	}
	r.tick(5)
	expect(t, "changes", r.log, "#2 takes #0. #3 takes #1. ")
}

func TestEveryEndingFreesTheSlotOnce(t *testing.T) {
	for name, end := range map[string]func(r *rig, agent, seat fact.ID){
		"success":       func(r *rig, agent, _ fact.ID) { r.sit.Of(agent).Succeed() },
		"failure":       func(r *rig, agent, _ fact.ID) { r.sit.Of(agent).Fail() },
		"tree removed":  func(r *rig, agent, _ fact.ID) { r.trees.Detach(agent) },
		"agent removed": func(r *rig, agent, _ fact.ID) { r.facts.Remove(agent) },
		"slot removed":  func(r *rig, _, seat fact.ID) { r.facts.Remove(seat) },
		"slot disabled": func(r *rig, _, seat fact.ID) { r.SetEnabled(seat, false) },
	} {
		r := newRig(t)
		r.logChanges()
		seat, agent := r.addSeat(1, 0), r.sitter(tree.Task(r.sit, 0))
		r.SetSubtree(seat, r.build(tree.Wait(1)))
		r.tick(5)
		end(r, agent, seat)
		r.tick(5)
		expect(t, name, r.log, "#1 takes #0. #1 frees #0. ")
		expect(t, name+" leaves something", r.sit.Of(agent) != nil || r.Using().Current(agent) != nil, false)
	}
}

func TestAHeldSlotOutlastsTheQuerysResult(t *testing.T) {
	r := newRig(t)
	seat, agent := r.addSeat(1, 0), r.sitter(tree.Task(r.sit, 0))
	r.tick(2)
	r.seats.Result().Remove(agent)
	r.tick(5)
	expect(t, "the slot", r.Held(agent), seat)
}

func TestLosingASlotIsASoftStop(t *testing.T) {
	for name, lose := range map[string]func(r *rig, seat fact.ID){
		"removed":  func(r *rig, seat fact.ID) { r.facts.Remove(seat) },
		"disabled": func(r *rig, seat fact.ID) { r.SetEnabled(seat, false) },
		"seized":   func(r *rig, seat fact.ID) { r.Seize(r.facts.Spawn(), seat) },
	} {
		r := newRig(t)
		seat, agent := r.addSeat(1, 0), r.sitter(tree.Graceful(r.sit, 0))
		r.tick(5)
		lose(r, seat)
		r.tick(1)
		expect(t, name+" asks it to stop", r.sit.Of(agent).Stopping(), true)
		r.sit.Of(agent).Succeed()
		r.tick(1)
		expect(t, name+" moves on", r.idle.Of(agent) != nil, true)
		expect(t, name+" has a holder", !r.Holder(seat).IsZero(), name == "seized")
	}
}

func TestASeizedSlotIsFreedByReleaseOrRemoval(t *testing.T) {
	r := newRig(t)
	r.logChanges()
	seat, cat, dog := r.addSeat(1, 0), r.facts.Spawn(), r.facts.Spawn()
	r.Seize(cat, seat)
	r.Seize(cat, seat)
	r.Release(dog, seat)
	r.Release(cat, seat)
	r.Seize(dog, seat)
	r.facts.Remove(dog)
	expect(t, "changes", r.log, "#1 takes #0. #1 frees #0. #2 takes #0. #2 frees #0. ")
}

func TestASlotsSubtreeFillsTheSocketForTheClaim(t *testing.T) {
	for _, replaced := range []bool{false, true} {
		r := newRig(t)
		seat, agent := r.addSeat(1, 0), r.sitter(tree.Socket(r.Using()))
		r.SetSubtree(seat, r.build(tree.Task(r.sit, 7)))
		want := r.build(tree.Wait(50))
		r.Using().Plug(agent, want)
		r.tick(2)
		expect(t, "the subtree's task", r.sit.Of(agent).Data, 7)
		if replaced {
			want = r.build(tree.Wait(60))
			r.Using().Plug(agent, want)
		}
		r.trees.Detach(agent)
		expect(t, "the plug afterwards", r.Using().Current(agent), want)
	}
}

func TestOverlappingClaimsMayEndInAnyOrder(t *testing.T) {
	r := newRig(t)
	seat, agent := r.addSeat(1, 0), r.sitter(tree.Wait(0))
	subtree, own := r.build(tree.Wait(1)), r.build(tree.Wait(2))
	r.SetSubtree(seat, subtree)
	r.Using().Plug(agent, own)
	r.trees.Detach(agent)
	r.tick(1)
	r.trees.Attach(agent, r.build(tree.All(tree.When(r.Claim(r.seats), tree.Wait(2)), tree.When(r.Claim(r.seats), tree.Wait(6)))))
	r.tick(5)
	expect(t, "the holder after the first", r.Holder(seat), agent)
	expect(t, "the plug after the first", r.Using().Current(agent), subtree)
	r.tick(5)
	expect(t, "the holder after both", r.Holder(seat), fact.ID{})
	expect(t, "the plug after both", r.Using().Current(agent), own)
}
