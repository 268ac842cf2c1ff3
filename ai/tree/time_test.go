package tree_test

import (
	"math"
	"strings"
	"testing"

	"tiptoe/ai/dice"
	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
)

func TestForeverRunsItsChildAtMostTwiceATick(t *testing.T) {
	r := newRig(t)
	r.run(tree.Forever(r.act("x", false)), "x x").tick("x x").woke("timer:forever")
	r.run(tree.Forever(r.task("a")), "+a").fail("a").tick("a:failure +a").succeed("a").tick("a:success +a").sleeps(2)
}

func TestRepeatCountsSuccessesAndStopsAtAFailure(t *testing.T) {
	r := newRig(t)
	r.run(tree.Repeat(3, r.act("x", true)), "x x x =success")
	r.run(tree.Repeat(3, r.task("a")), "+a").succeed("a").tick("a:success +a").fail("a").tick("a:failure =failure")
}

func TestNestedLoopsYieldToTheConditionsAboveThem(t *testing.T) {
	r := newRig(t)
	calls := 0
	loop := do(func() { calls++ })
	for range 30 {
		loop = tree.Repeat(math.MaxInt32, tree.Race(tree.Forever(loop), tree.Wait(0)))
	}
	r.run(tree.Select(r.when("a"), loop), "").tick("")
	r.expect(calls > 2 && calls <= 2*65, "each tick does some work, and not much")
	r.set("a", true).tick("+a")
}

func TestRepeatWhileGoesRoundOnceATickUntilItsConditionCloses(t *testing.T) {
	r := newRig(t)
	loop := tree.RepeatWhile(r.is("on"), r.task("a"))
	r.run(loop, "=success")
	r.set("on", true).run(loop, "+a").succeed("a").tick("a:success").tick("+a").sleeps(2)
	r.set("on", false).tick("a:cancelled =success")
	r.set("on", true).run(loop, "+a").fail("a").tick("a:failure =failure")
}

func TestWaitSleepsUntilItsTick(t *testing.T) {
	r := newRig(t)
	r.run(tree.Wait(0), "=success")
	r.run(tree.Wait(fact.Second), "").sleeps(59).tick("=success").woke("timer:wait 1s")
	r.run(tree.Wait(fact.Never), "").sleeps(3000)
}

func TestTimersFireOnTheirTickHoweverFarOff(t *testing.T) {
	r, gaps := newRig(t), dice.New(1)
	deadlines := map[fact.ID]fact.Tick{}
	r.trees.OnFinish(func(id fact.ID, _ tree.Outcome) { r.expect(deadlines[id] == r.now, "the wait ends on its tick") })
	runFor := func(ticks int) {
		for range ticks {
			r.trees.Update(r.now)
			r.now++
		}
	}
	for range 5 {
		for _, span := range []fact.Tick{1, 1023, 1024, 1025, 2048, 5000, 1 << 20, 1<<20 + 1024, 1<<21 + 7} {
			id := r.facts.Spawn()
			r.trees.Attach(id, r.build(tree.Wait(span)))
			deadlines[id] = r.now + span
			runFor(gaps.Intn(300))
		}
	}
	runFor(1<<21 + 8)
	r.expect(len(r.log) == 45 && r.trees.Stats().Passes == 2*45, "each wait ended, after two passes")
}

func TestTimeIsTheCallersTickEvenIfItLeaps(t *testing.T) {
	r := newRig(t)
	r.run(tree.Sequence(tree.Wait(50), r.act("1", true), tree.Wait(50_000)), "")
	r.now = 70
	r.tick("1")
	r.now = 50_069
	r.sleeps(1).tick("=success")
}

func TestTimeoutCancelsItsChildAtTheDeadline(t *testing.T) {
	r := newRig(t)
	r.run(tree.Timeout(3, r.task("a")), "+a").sleeps(2).tick("a:cancelled =failure").woke("timer:timeout 0.05s")
	r.run(tree.Timeout(0, r.task("a")), "=failure")
	r.run(tree.Sequence(tree.Timeout(3, r.task("a")), r.task("b")), "+a").succeed("a").tick("a:success +b").sleeps(5)
}

func TestAReportBeforeTheDeadlineWinsButStartsNothing(t *testing.T) {
	r := newRig(t)
	r.run(tree.Timeout(3, r.task("a")), "+a").sleeps(2).succeed("a").tick("a:success =success")
	r.run(tree.Timeout(3, r.task("a"), r.task("b")), "+a").sleeps(2).succeed("a").tick("a:success =failure")

	r.run(tree.Timeout(3, r.task("a")), "+a").trees.Pause(r.id)
	r.sleeps(3).succeed("a").trees.Resume(r.id)
	r.tick("a:success =failure")
}

func TestBuildRefusesBadDescriptions(t *testing.T) {
	r, other := newRig(t), newRig(t)
	bomb, tangle := r.task("a"), r.is("a")
	for range 60 {
		bomb, tangle = tree.Sequence(bomb, bomb), tree.And(tangle, tangle)
	}
	for want, n := range map[string]tree.Node{
		"wait of -1":        tree.Wait(-1),
		"timeout of -2":     tree.Timeout(-2),
		"count -1":          tree.Repeat(-1),
		"zero Node":         tree.Sequence(tree.Node{}),
		"zero Decorator":    tree.When(tree.Watch("x", nil)),
		"lacks its roll":    tree.Random(nil),
		`act "x"`:           tree.Act("x", nil),
		"needs a Step":      tree.CustomNode(tree.NodeSpec{}),
		"nil Setting":       tree.State([]tree.Setting{nil}),
		"outside a Scored":  tree.Select(tree.Score(rolls(), tree.Wait(1))),
		"4096 nodes":        bomb,
		"16384 decorators":  tree.When(tangle),
		"another scheduler": tree.All(r.task("a"), other.task("a")),
	} {
		if _, err := tree.Build("bad", n); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}
