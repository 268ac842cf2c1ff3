package tree_test

import (
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
)

// under runs a node beneath a branch "top" that may want to take over.
func (r *rig) under(n tree.Node, want string) *rig {
	r.t.Helper()
	return r.run(tree.Select(r.when("top"), n), want)
}

func TestCommitFinishesItsChildBeforeTheSwitch(t *testing.T) {
	r := newRig(t)
	r.under(tree.Sequence(tree.Commit(r.graceful("a"), r.task("b")), r.task("unprotected")), "+a")
	r.set("top", true).tick("").sleeps(3).expect(!r.job("a").Stopping(), "the request is hidden")
	r.succeed("a").tick("a:success +b").succeed("b").tick("b:success +top")
}

func TestAGracefulTaskSeesTheRequestComeAndGo(t *testing.T) {
	r := newRig(t)
	r.under(r.graceful("a"), "+a")
	r.set("top", true).tick("").expect(r.job("a").Stopping(), "it is asked to stop")
	r.set("top", false).tick("").expect(!r.job("a").Stopping(), "the request has cleared")
	r.set("top", true).tick("").fail("a").tick("a:failure +top")
	r.set("top", false).tick("top:cancelled +a").set("top", true).succeed("a").tick("a:success +top")
}

func TestAHoldClimbsToAncestorsAndNotToSiblings(t *testing.T) {
	r := newRig(t)
	r.under(tree.Forever(tree.Timeout(99, tree.Invert(tree.All(r.task("a"), r.graceful("b"))))), "+a +b")
	r.set("top", true).tick("a:cancelled").set("top", false).tick("+a")
	r.set("top", true).tick("a:cancelled").succeed("b").tick("b:success +top")
}

func TestAHoldIsRelayedPastASkippedStep(t *testing.T) {
	r := newRig(t)
	r.under(tree.CustomNode(tree.NodeSpec{Name: "gate", Step: func(c tree.Context) tree.Status {
		if r.flag("skip").Get(c.Reader()) {
			return tree.Running
		}
		return c.Step(0)
	}}, r.graceful("a")), "+a")
	r.set("skip", true).tick("").set("top", true).tick("").succeed("a").tick("")
	r.set("skip", false).tick("a:success +top")
}

func TestTheSwitchFollowsAsSoonAsAHolderLetsGo(t *testing.T) {
	r := newRig(t).set("grip", true)
	r.under(tree.CustomNode(tree.NodeSpec{Name: "holder", Step: func(c tree.Context) tree.Status {
		if r.flag("grip").Get(c.Reader()) {
			c.Hold()
		}
		if c.Stopping() {
			r.say("asked")
		}
		return tree.Running
	}}), "")
	r.set("top", true).tick("asked").sleeps(2).set("grip", false).tick("asked +top")
}

func TestUnderARequestNothingStartsAndInnerSelectsStopLooking(t *testing.T) {
	r := newRig(t)
	r.under(tree.Select(r.when("inner"), r.graceful("a"), r.task("next")), "+a")
	r.set("top", true).tick("").set("inner", true).sleeps(1).fail("a").tick("a:failure +top")
	r.set("top", false).under(tree.Fallback(r.graceful("a"), r.task("next")), "top:cancelled +a")
	r.set("top", true).fail("a").tick("a:failure +top")
}

func TestRepeatWhileTakesTheResultOfWhatWindsDown(t *testing.T) {
	r := newRig(t)
	stop := func(body tree.Node) *rig {
		return r.set("on", true).run(tree.RepeatWhile(r.is("on"), body), "+a").set("on", false).tick("")
	}
	stop(r.graceful("a")).succeed("a").tick("a:success =success")
	stop(r.graceful("a")).fail("a").tick("a:failure =failure")
	// With steps left it is no success, whatever stands in between.
	stop(tree.Sequence(r.graceful("a"), r.task("b"))).succeed("a").tick("a:success =failure")
	stop(tree.Repeat(2, r.graceful("a"))).succeed("a").tick("a:success =failure")
	stop(tree.Invert(r.graceful("a"), r.task("b"))).succeed("a").tick("a:success =failure")
}

func TestHardStopsIgnoreHolds(t *testing.T) {
	r := newRig(t)
	held := tree.Commit(r.graceful("a"))
	r.run(tree.Timeout(2, held), "+a").sleeps(1).tick("a:cancelled =failure")
	r.run(tree.Race(tree.Select(held), tree.Wait(1)), "+a").tick("a:cancelled =success")
	r.run(held, "+a").run(held, "a:cancelled +a").facts.Remove(r.id)
	r.logged("a:cancelled")
}

func TestASocketRunsWhatIsPluggedInAndSwaps(t *testing.T) {
	r := newRig(t)
	socket := tree.NewSocket(r.trees, "using")
	a, b := r.build(r.task("a")), r.build(r.graceful("b"))
	plug := func(t *tree.Tree) *rig { socket.Plug(r.id, t); return r }
	r.run(tree.Socket(socket), "=failure")
	plug(a).run(tree.Socket(socket), "+a")
	plug(a).sleeps(1).expect(socket.Current(r.id) == a, "the plug is known")
	plug(b).tick("a:cancelled +b").woke("fact:using")
	plug(a).tick("").expect(r.job("b").Stopping(), "a swap is a soft stop").succeed("b").tick("b:success +a")
	plug(nil).tick("a:cancelled =failure")
}

func TestAPluggedCopyKeepsItsStateUntilItIsSwapped(t *testing.T) {
	r := newRig(t)
	socket := tree.NewSocket(r.trees, "using")
	once := r.build(tree.Select(tree.When(tree.Cooldown(1000), r.task("a")), r.task("b")))
	r.run(tree.Forever(tree.Select(tree.When(tree.Plugged(socket), tree.Socket(socket)), r.task("idle"))), "+idle")
	socket.Plug(r.id, once)
	r.tick("idle:cancelled +a").succeed("a").tick("a:success +b")
	socket.Plug(r.id, r.build(r.task("c")))
	r.tick("b:cancelled +c")
	socket.Plug(r.id, once)
	r.tick("c:cancelled +a")
}

func TestASocketInsideItselfFails(t *testing.T) {
	r := newRig(t)
	socket := tree.NewSocket(r.trees, "s")
	socket.Plug(r.id, r.build(tree.Socket(socket)))
	r.run(tree.Socket(socket), "socket s!the socket is filled with a tree that runs the same socket =failure")
}

func TestRemovalInMidPassRunsNoFurtherNode(t *testing.T) {
	for _, remove := range []func(*rig){
		func(r *rig) { r.facts.Remove(r.id) },
		func(r *rig) { r.trees.Detach(r.id) },
	} {
		r := newRig(t)
		leave := tree.Sequence(do(func() { remove(r) }), r.act("after", true))
		r.run(tree.Select(tree.When(r.noisy("n"), tree.All(r.task("a"), leave, r.task("b"))), r.task("c")), "<n +a a:cancelled n:cancelled>").sleeps(2)
	}
	r := newRig(t)
	next := r.build(r.task("next"))
	r.run(tree.Sequence(do(func() { r.trees.Attach(r.id, next) }), r.task("a")), "").tick("+next")
	r.expect(r.trees.TreeOf(r.id) == next, "the new tree stays")
}

func TestAnErrorHookMayRemoveTheTree(t *testing.T) {
	r := newRig(t)
	r.trees.OnError(func(id fact.ID, _ string, _ error) { r.trees.Detach(id) })
	flaky := tree.Poll("p", func(fact.ID) (bool, error) {
		if r.now > 0 {
			return false, errBroken
		}
		return false, nil
	})
	step := func(c tree.Context) tree.Status { r.say("step"); return c.Step(0) }
	r.run(tree.When(tree.Not(flaky), tree.CustomNode(tree.NodeSpec{Name: "n", Step: step}, r.task("a"))), "step +a")
	r.tick("p!broken a:cancelled").sleeps(2)
}

func TestARemovalHookLeavesNothingToTheNextAgent(t *testing.T) {
	r := newRig(t)
	haunt := r.build(r.task("haunt"))
	r.facts.OnRemove(func(id fact.ID) {
		r.trees.Attach(id, haunt)
		r.trees.Pause(id)
	})
	r.facts.Remove(r.id)
	r.id = r.facts.Spawn()
	r.sleeps(2).run(r.task("a"), "+a")
}
