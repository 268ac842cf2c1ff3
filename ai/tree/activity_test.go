package tree_test

import (
	"fmt"
	"slices"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
)

func TestActivityCountsRunsAndWakesAndKnowsWhatEachConditionRead(t *testing.T) {
	r := newRig(t)
	for i := range 70 { // Facts past the first 64 are watched in another way.
		r.flag(fmt.Sprint("spare", i))
	}
	boss, angry, origin := r.facts.Spawn(), r.flag("angry"), &tree.Origin{File: "f", Line: 3}
	bossAngry := tree.Watch("boss.angry", func(reader fact.Reader) bool {
		is, _ := angry.Of(reader, boss)
		return is
	})
	r.trees.Inspect(r.id, true)
	r.run(tree.Forever(tree.Select(
		tree.From(origin, tree.When(tree.And(tree.Or(r.is("spare1"), r.is("hurt"), bossAngry), tree.Cooldown(100)), r.task("flee"))),
		r.task("patrol"),
		r.when("spare2"),
	)), "+patrol")
	r.set("hurt", true).tick("patrol:cancelled +flee").succeed("flee").tick("flee:success +patrol")
	r.set("hurt", false).tick("").set("spare2", true)
	lastChange := r.now - 1

	a := r.trees.Activity(r.id)
	flee, patrol, unasked := a.Of[2], a.Of[3], a.Of[4].Check
	r.expect(slices.Equal(flee.Origins, []*tree.Origin{origin}), "a branch keeps its origin")
	r.expect(flee.Runs == 1 && flee.Wakes == 1 && flee.Check.Wakes == 2 && flee.Outcome == tree.Succeeded, "flee ran once, and woke the tree by its fact twice and its task once")
	r.expect(patrol.Runs == 2 && patrol.Wakes == 0 && patrol.OnTask && patrol.Outcome == tree.Cancelled, "patrol runs again")
	r.expect(unasked.Answer == tree.Unasked && unasked.Now == tree.Yes && !unasked.Watched, "a lower branch is not asked")

	either, cooldown := flee.Check.Operands[0], flee.Check.Operands[1]
	r.expect(either.Answer == tree.No && either.Changed && either.Since == lastChange, "the answer changed in the last tick")
	r.expect(cooldown.Until == lastChange+99 && !cooldown.Watched, "the cooldown has its deadline")
	var reads []string
	for _, part := range either.Operands {
		for _, read := range part.Reads {
			value, _ := r.facts.ValueOf(r.id, read)
			reads = append(reads, fmt.Sprint(read.Name, "=", value, " ", read.On == boss))
		}
	}
	r.expect(fmt.Sprint(reads) == "[spare1= false hurt=false false angry= true]", fmt.Sprint("each part read its own fact, not ", reads))

	angry.Set(boss, true)
	r.tick("")
	r.expect(r.trees.Activity(r.id).Of[2].Check.Wakes == 3, "the watches were all put back")
}
