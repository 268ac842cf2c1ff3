package tree_test

import (
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
)

// guarded runs task a while d is open, and otherwise task b.
func (r *rig) guarded(d tree.Decorator) tree.Node {
	return tree.Forever(tree.Select(tree.When(d, r.task("a")), r.task("b")))
}

// noisy is an open decorator that waits on nothing and logs its branch's runs.
func (r *rig) noisy(name string) tree.Decorator {
	return tree.CustomDecorator(tree.DecoratorSpec{
		Name:     name,
		Evaluate: func(c tree.Context) bool { c.NoSource(); return true },
		Start:    func(tree.Context) { r.say("<" + name) },
		End:      func(_ tree.Context, outcome tree.Outcome) { r.say(name + ":" + outcome.String() + ">") },
	})
}

func TestAConditionWatchesSharedFactsAndOtherAgents(t *testing.T) {
	r := newRig(t)
	alarm, boss := fact.NewShared[bool](r.facts, "alarm"), r.facts.Spawn()
	r.set("well", false).flag("well").Set(boss, true)
	r.run(r.guarded(tree.Watch("trouble", func(f fact.Reader) bool {
		well, _ := r.flag("well").Of(f, boss)
		return alarm.Get(f) || !well
	})), "+b")
	r.set("well", true).sleeps(1)
	alarm.Set(true)
	r.tick("b:cancelled +a").woke("fact:alarm")
	alarm.Set(false)
	r.tick("a:cancelled +b").facts.Remove(boss)
	r.tick("b:cancelled +a").woke("fact:well").sleeps(2)
}

func TestAddingOrRemovingAFactWakesEvenAtItsZeroValue(t *testing.T) {
	r := newRig(t)
	r.run(r.guarded(tree.Watch("has", r.flag("x").Has)), "+b")
	r.set("x", false).tick("b:cancelled +a").flag("x").Remove(r.id)
	r.tick("a:cancelled +b")
}

func TestAConditionThatReadsNoFactIsPolled(t *testing.T) {
	r := newRig(t)
	blind := tree.Watch("blind", func(fact.Reader) bool { return r.now >= 2 })
	r.run(r.guarded(blind), "+b").tick("").woke("poll:blind").tick("b:cancelled +a")
	r.run(r.guarded(tree.Or(r.is("x"), blind)), "a:cancelled +a").tick("").woke("poll:blind")
}

func TestAPolledConditionKeepsATreeAwakeOnlyWhileItIsReached(t *testing.T) {
	r := newRig(t)
	far := tree.Poll("far", func(fact.ID) (bool, error) { return false, nil })
	r.run(tree.Select(r.when("top"), r.guarded(far)), "+b").tick("").woke("poll:far")
	r.set("top", true).tick("b:cancelled +top").sleeps(3)
}

func TestAPolledConditionsErrorIsReportedAndFalse(t *testing.T) {
	r := newRig(t)
	r.run(r.guarded(tree.Poll("p", func(fact.ID) (bool, error) { return true, errBroken })), "p!broken +b")
}

func TestASkippedOperandWakesNothingButHearsOfItsBranch(t *testing.T) {
	r := newRig(t)
	r.run(r.guarded(tree.Or(tree.And(r.is("x"), tree.Not(r.is("y"))), r.is("z"), tree.And(r.is("never"), r.noisy("n")))), "+b")
	r.set("y", true).sleeps(1).set("x", true).tick("").set("y", false).tick("b:cancelled <n +a")
	r.set("z", true).sleeps(1).succeed("a").tick("a:success n:success> <n +a")
	r.set("z", false).set("x", false).tick("a:cancelled n:cancelled> +b")
}

func TestACooldownFollowsAnyEnding(t *testing.T) {
	r := newRig(t)
	r.run(tree.Select(r.when("top"), r.guarded(tree.Cooldown(4))), "+a").sleeps(2)
	r.succeed("a").tick("a:success +b").sleeps(3).tick("b:cancelled +a").woke("timer:cooldown 4 ticks")
	r.set("top", true).tick("a:cancelled +top").set("top", false).tick("top:cancelled +b").sleeps(2).tick("b:cancelled +a")
}

func TestANegativeCooldownNeverCloses(t *testing.T) {
	r := newRig(t)
	r.run(r.guarded(tree.Cooldown(-5)), "+a").succeed("a").tick("a:success +a").sleeps(10)
}

func TestAFailedBranchIsTriedAgainOnceItHasCooled(t *testing.T) {
	for span := 1; span < 4; span++ {
		r := newRig(t)
		r.run(r.guarded(tree.Cooldown(fact.Tick(span))), "+a").fail("a").tick("a:failure +b").sleeps(span - 1).tick("b:cancelled +a")
	}
}

func TestCooldownsBelongToOneAgentAndBranch(t *testing.T) {
	r := newRig(t)
	shared := tree.Cooldown(100)
	twice := r.build(tree.Forever(tree.Select(tree.When(shared, r.act("1", true)), tree.When(shared, r.act("2", true)), tree.Wait(fact.Never))))
	r.trees.Attach(r.id, twice)
	r.trees.Attach(r.facts.Spawn(), twice)
	r.tick("1 2 1 2").tick("").sleeps(10)
	r.run(r.guarded(tree.Cooldown(-5)), "+a").succeed("a").tick("a:success +a")
}

func TestAKeyedCooldownIsSharedAndOnlyExtendedByEndings(t *testing.T) {
	r := newRig(t)
	until := fact.New[fact.Tick](r.facts, "until")
	r.run(tree.Forever(tree.Select(
		tree.When(tree.KeyedCooldown(until, 5), r.task("a")), tree.When(tree.KeyedCooldown(until, 1), r.task("b")), r.task("idle"),
	)), "+a")
	r.succeed("a").tick("a:success +idle").expect(until.Peek(r.id) == 6, "the ending set the deadline")
	r.tick("").sleeps(3).tick("idle:cancelled +a")
	until.Set(r.id, 50)
	r.tick("a:cancelled +idle").expect(until.Peek(r.id) == 50, "the ending did not shorten the deadline")
}

func TestADecoratorThatItsOwnStartClosesIsNoticedNextTick(t *testing.T) {
	r := newRig(t)
	once := tree.CustomDecorator(tree.DecoratorSpec{
		Name: "once", Words: 1,
		Evaluate: func(c tree.Context) bool { c.NoSource(); return c.Load(0) == 0 },
		Start:    func(c tree.Context) { c.Store(0, 1) },
	})
	r.run(r.guarded(once), "+a").tick("a:cancelled +b").sleeps(3)
}

func TestCustomCodeWakesForWhatItDeclares(t *testing.T) {
	for want, declare := range map[string]func(*rig, tree.Context){
		"fact:x":     func(r *rig, c tree.Context) { r.flag("x").Get(c.Reader()) },
		"timer:mine": func(_ *rig, c tree.Context) { c.WakeAt(1) },
		"poll:mine":  func(*rig, tree.Context) {},
		"fact:x, poll:mine": func(r *rig, c tree.Context) {
			r.flag("x").Get(c.Reader())
			r.set("x", true)
			c.Poll()
		},
		"": func(_ *rig, c tree.Context) { c.NoSource() },
	} {
		r := newRig(t)
		evaluate := func(c tree.Context) bool { declare(r, c); return false }
		r.run(r.guarded(tree.CustomDecorator(tree.DecoratorSpec{Name: "mine", Evaluate: evaluate})), "+b").set("x", true).tick("").woke(want)
		r = newRig(t)
		step := func(c tree.Context) tree.Status { declare(r, c); return tree.Running }
		r.run(tree.CustomNode(tree.NodeSpec{Name: "mine", Step: step}), "").set("x", true).tick("").woke(want)
	}
}

func TestACustomNodeSleepsOnItsChildrenAndTheyAreCancelledForIt(t *testing.T) {
	r := newRig(t)
	escort := tree.CustomNode(tree.NodeSpec{
		Name: "escort",
		Start: func(c tree.Context) {
			r.expect(c.Agent() == r.id && c.Children() == 3, "the context is its own").say("<")
		},
		Step: func(c tree.Context) tree.Status {
			if c.Step(1); r.flag("drop").Get(c.Reader()) {
				c.Cancel(2)
			} else {
				c.Step(2)
			}
			return c.Step(0)
		},
		End: func(_ tree.Context, outcome tree.Outcome) { r.say(outcome.String() + ">") },
	}, r.task("a"), r.task("b"), r.task("c"))
	r.run(escort, "< +b +c +a").sleeps(2).set("drop", true).tick("c:cancelled")
	r.fail("a").tick("a:failure b:cancelled failure> =failure")
	r.run(tree.CustomNode(tree.NodeSpec{Name: "quiet", Step: func(c tree.Context) tree.Status { return c.Step(0) }}, r.task("a")), "+a").sleeps(2)
}
