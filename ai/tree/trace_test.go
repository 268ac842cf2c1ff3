package tree_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
)

func TestTheOutlineShowsTheRunningPathOfASleepingTree(t *testing.T) {
	r := newRig(t).set("a", true)
	socket := tree.NewSocket(r.trees, "using")
	socket.Plug(r.id, r.build(tree.Repeat(3, tree.Timeout(fact.Second, r.task("sit")))))
	hiding := tree.CustomNode(tree.NodeSpec{
		Name: "mine", Step: func(c tree.Context) tree.Status { c.Step(0); return c.Step(1) }, Listed: func(i int) bool { return i == 1 },
	}, r.task("hidden"), tree.Socket(socket))
	r.run(tree.Titled("guard", tree.Select(
		r.when("a"), tree.When(tree.And(r.is("x"), tree.Not(tree.Or(r.is("y"), r.is("z"))))), hiding, tree.Named("last", r.when("b")),
	)), "+a").fail("a").tick("a:failure +hidden +sit").sleeps(5)
	trace := r.trees.Trace(r.id)
	want := `> guard: select
    if a: yes
    a (tried again once its condition has been false, or when the select starts afresh, barred)
    if x and not (y or z): no
    sequence
  > mine
    > socket using (test)
      > repeat 3 (0 done)
        > timeout 1s (until tick 61)
          > sit
    if b
    last
`
	if got := trace.String(); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	var parents []int
	for _, n := range trace.Nodes {
		parents = append(parents, n.Parent)
	}
	r.expect(fmt.Sprint(parents) == "[-1 0 0 0 3 4 5 6 0]", "parents come first")
	r.sleeps(5).expect(reflect.DeepEqual(trace, r.trees.Trace(r.id)), "the trace changes only with the tree")
}

func TestATraceShowsHoldsAndRequests(t *testing.T) {
	r := newRig(t)
	r.under(r.graceful("a"), "+a").trees.Inspect(r.id, true)
	r.set("top", true).tick("")
	if got := r.trees.Trace(r.id).String(); got != "> select (holding)\n    if top: yes\n    top\n  > a (asked to stop, holding)\n" {
		t.Errorf("got\n%s", got)
	}
}

func TestATraceListsEverythingThatATreeWaitsOn(t *testing.T) {
	r := newRig(t)
	boss := r.facts.Spawn()
	r.trees.Inspect(r.id, true)
	led := tree.Watch("led", func(f fact.Reader) bool { on, _ := r.flag("leads").Of(f, boss); return on })
	far := tree.Poll("far", func(fact.ID) (bool, error) { return false, nil })
	r.run(tree.Select(
		tree.When(tree.Or(r.is("x"), led, far)), tree.When(tree.Cooldown(120), r.act("once", false)), tree.Timeout(60, r.task("a")),
	), "once +a")
	want := []tree.Source{
		{Reason: tree.ReasonFact, Name: "x"}, {Reason: tree.ReasonFact, Name: "leads", On: boss}, {Reason: tree.ReasonTask, Name: "a"},
		{Reason: tree.ReasonTimer, Name: "timeout 1s", Deadline: 60}, {Reason: tree.ReasonTimer, Name: "cooldown 2s", Deadline: 120},
		{Reason: tree.ReasonPoll, Name: "far"},
	}
	if trace := r.trees.Trace(r.id); !reflect.DeepEqual(trace.Waits, want) || !reflect.DeepEqual(trace.Due, want[5:]) {
		t.Errorf("waits on %v, due to %v", trace.Waits, trace.Due)
	}
}

func TestATraceStillWaitsOnAFactThatHasJustChanged(t *testing.T) {
	r := newRig(t)
	r.run(tree.Select(tree.When(r.is("x"), r.task("b")), r.task("a")), "+a").set("x", true)
	x := tree.Source{Reason: tree.ReasonFact, Name: "x"}
	if trace := r.trees.Trace(r.id); !slices.Contains(trace.Waits, x) || !slices.Equal(trace.Due, []tree.Source{x}) {
		t.Errorf("waits on %v, due to %v", trace.Waits, trace.Due)
	}
}

func TestOnlyInspectedAgentsRecordTheirAnswers(t *testing.T) {
	r := newRig(t).set("x", true)
	other, guard := r.facts.Spawn(), r.build(r.guarded(tree.And(r.is("x"), r.is("y"), r.is("z"))))
	answers := func(id fact.ID) (text string) {
		for _, operand := range r.trees.Trace(id).Nodes[2].Decorator.Operands {
			text += operand.Answer.String() + " "
		}
		return text
	}
	r.trees.Attach(r.id, guard)
	r.trees.Attach(other, guard)
	facts, trees := r.facts.Snapshot(), r.trees.Snapshot()
	r.trees.Inspect(r.id, true)
	for range 2 {
		r.facts.Restore(facts)
		r.trees.Restore(trees)
		r.expect(answers(r.id) == "? ? ? ", "nothing from another time is shown")
		r.tick("+b +b").expect(answers(r.id) == "yes no ? " && answers(other) == "? ? ? ", "only one agent records")
	}
	r.trees.Inspect(r.id, false)
	r.sleeps(1).expect(answers(r.id) == "? ? ? " && r.trees.Trace(fact.ID{}).Nodes == nil, "the record is dropped")
}
