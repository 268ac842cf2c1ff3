package tree_test

import (
	"fmt"
	"strings"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
)

// rig is one agent with tasks and flags made on demand by name. It logs
// "+a" when task a starts, and "a:success", "a:failure" or "a:cancelled" when it ends.
type rig struct {
	t     testing.TB
	facts *fact.Store
	trees *tree.Scheduler
	id    fact.ID
	now   fact.Tick // of the next tick
	kinds map[string]*tree.Kind[int]
	flags map[string]*fact.Key[bool]
	log   []string
	wakes []string
}

func newRig(t testing.TB) *rig {
	facts := fact.NewStore()
	r := &rig{
		t: t, facts: facts, trees: tree.NewScheduler(facts), id: facts.Spawn(),
		kinds: map[string]*tree.Kind[int]{}, flags: map[string]*fact.Key[bool]{},
	}
	r.trees.OnTask(func(e tree.TaskEvent) {
		if e.Started {
			r.say("+" + e.Name)
		} else {
			r.say(e.Name + ":" + e.Outcome.String())
		}
	})
	r.trees.OnFinish(func(_ fact.ID, outcome tree.Outcome) { r.say("=" + outcome.String()) })
	r.trees.OnError(func(_ fact.ID, label string, err error) { r.say(fmt.Sprintf("%s!%v", label, err)) })
	r.trees.OnWake(func(w tree.Wake) { r.wakes = append(r.wakes, w.Reason.String()+":"+w.Name) })
	return r
}

func (r *rig) say(text string) { r.log = append(r.log, text) }

func (r *rig) kind(name string) *tree.Kind[int] {
	if r.kinds[name] == nil {
		r.kinds[name] = tree.NewKind[int](r.trees, name)
	}
	return r.kinds[name]
}

func (r *rig) flag(name string) *fact.Key[bool] {
	if r.flags[name] == nil {
		r.flags[name] = fact.New[bool](r.facts, name)
	}
	return r.flags[name]
}

func (r *rig) task(name string) tree.Node     { return tree.Task(r.kind(name), 0) }
func (r *rig) graceful(name string) tree.Node { return tree.Graceful(r.kind(name), 0) }
func (r *rig) is(name string) tree.Decorator  { return tree.Watch(name, r.flag(name).Get) }
func (r *rig) job(name string) *tree.Job[int] { return r.kind(name).Of(r.id) }

// when is a branch that runs the task of its flag's name.
func (r *rig) when(name string) tree.Node { return tree.When(r.is(name), r.task(name)) }

// act logs its name and gives a result.
func (r *rig) act(name string, ok bool) tree.Node {
	return tree.Act(name, func(fact.ID) (bool, error) {
		r.say(name)
		return ok, nil
	})
}

// do is an act that logs nothing and succeeds.
func do(effect func()) tree.Node {
	return tree.Act("do", func(fact.ID) (bool, error) {
		effect()
		return true, nil
	})
}

func (r *rig) build(root tree.Node) *tree.Tree {
	r.t.Helper()
	built, err := tree.Build("test", root)
	if err != nil {
		r.t.Fatal(err)
	}
	return built
}

// run attaches a tree and gives it a tick.
func (r *rig) run(root tree.Node, want string) *rig {
	r.t.Helper()
	r.trees.Attach(r.id, r.build(root))
	return r.tick(want)
}

func (r *rig) set(name string, on bool) *rig {
	r.flag(name).Set(r.id, on)
	return r
}

func (r *rig) succeed(name string) *rig {
	r.job(name).Succeed()
	return r
}

func (r *rig) fail(name string) *rig {
	r.job(name).Fail()
	return r
}

// tick runs one tick and checks what was logged since the last check.
func (r *rig) tick(want string) *rig {
	r.t.Helper()
	r.wakes = nil
	r.trees.Update(r.now)
	r.now++
	return r.logged(want)
}

func (r *rig) logged(want string) *rig {
	r.t.Helper()
	if got := strings.Join(r.log, " "); got != want {
		r.t.Fatalf("by tick %d:\n got %q\nwant %q", r.now-1, got, want)
	}
	r.log = nil
	return r
}

// woke checks the reasons for the passes of the latest tick.
func (r *rig) woke(want string) *rig {
	r.t.Helper()
	if got := strings.Join(r.wakes, ", "); got != want {
		r.t.Fatalf("tick %d woke for %q, want %q", r.now-1, got, want)
	}
	return r
}

// sleeps checks that some ticks go by without a pass.
func (r *rig) sleeps(ticks int) *rig {
	r.t.Helper()
	for range ticks {
		r.tick("").woke("")
	}
	return r
}

func (r *rig) expect(ok bool, what string) *rig {
	r.t.Helper()
	if !ok {
		r.t.Fatalf("by tick %d, expected that %s", r.now-1, what)
	}
	return r
}
