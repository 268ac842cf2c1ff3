package tree_test

import (
	"fmt"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
)

func (r *rig) offered(name string) (agents string) {
	for job := range r.kind(name).Jobs() {
		agents += job.Agent.String()
	}
	return agents
}

func TestAJobIsWorkedWhileItsTreeSleeps(t *testing.T) {
	r := newRig(t)
	r.run(tree.Select(r.when("top"), tree.Task(r.kind("a"), 7)), "+a")
	r.job("a").Data++
	r.sleeps(100).set("top", false).tick("").woke("fact:top")
	r.expect(r.job("a").Data == 8 && r.job("a").Elapsed() == 101, "the job survives a pass and keeps time")
	r.expect(fmt.Sprint(r.trees.Tasks(r.id)) == fmt.Sprint([]tree.TaskInfo{{Name: "a", Kind: r.kind("a").ID()}}), "the agent lists it")
	r.expect(r.trees.KindNames()[r.kind("a").ID()] == "a", "its kind is listed")
	r.set("top", true).tick("a:cancelled +top").set("top", false).tick("top:cancelled +a")
	r.expect(r.job("a").Data == 7 && r.job("a").Elapsed() == 0, "coming back makes a fresh job")
}

func TestAnAgentListsEachJobWithItsStartRequestAndReport(t *testing.T) {
	r := newRig(t).tick("").tick("")
	r.under(r.graceful("a"), "+a").set("top", true).tick("").fail("a")
	want := tree.TaskInfo{Name: "a", Kind: r.kind("a").ID(), Started: 2, Stopping: true, Report: tree.Failed}
	if got := r.trees.Tasks(r.id); len(got) != 1 || got[0] != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestOnlyTheFirstReportCounts(t *testing.T) {
	r := newRig(t)
	job := r.run(r.task("a"), "+a").job("a")
	job.Fail()
	job.Succeed()
	r.expect(r.offered("a") == "" && r.job("a") == nil, "a job that has reported is not offered")
	r.tick("a:failure =failure").woke("task:a")
}

func TestJobsComeInAgentOrderAndTheLoopMayRemoveAgents(t *testing.T) {
	r := newRig(t)
	two := r.build(tree.All(r.task("a"), r.task("a")))
	ids := []fact.ID{r.id, r.facts.Spawn(), r.facts.Spawn(), r.facts.Spawn()}
	for i := range ids {
		r.trees.Attach(ids[3-i], two)
		r.tick("+a +a")
	}
	r.trees.Pause(ids[3])
	r.expect(r.offered("a") == "#0#0#1#1#2#2", "they come in agent order, without the paused")
	var seen string
	for job := range r.kind("a").Jobs() {
		seen += job.Agent.String()
		r.facts.Remove(ids[0])
		r.facts.Remove(ids[1])
	}
	r.expect(seen == "#0#2#2", "ended jobs are passed over")
	r.expect(testing.AllocsPerRun(10, func() {
		for job := range r.kinds["a"].Jobs() {
			job.Data += r.kinds["a"].Of(job.Agent).Data
		}
	}) == 0, "walking allocates nothing")
}

func TestADestroyedTaskHasFailed(t *testing.T) {
	r := newRig(t)
	r.run(r.task("a"), "+a").kind("a").Destroy(r.id)
	r.tick("a:failure =failure")
}

func TestAJobEndsByItsReportOrByCancellationNeverBoth(t *testing.T) {
	r := newRig(t)
	r.kind("b").OnEnd(func(_ *tree.Job[int], outcome tree.Outcome) { r.say("hook:" + outcome.String()) })
	r.run(r.guarded(r.is("x")), "+b").succeed("b").set("x", true).tick("b:success hook:success +a")
	r.set("x", false).tick("a:cancelled +b").facts.Remove(r.id)
	r.logged("b:cancelled hook:cancelled").sleeps(2)
}

func TestAReportFromTheStartHookEndsTheTaskAtOnce(t *testing.T) {
	r := newRig(t)
	r.kind("a").OnStart((*tree.Job[int]).Fail)
	r.run(tree.Fallback(r.task("a"), r.task("b")), "+a a:failure +b").sleeps(2)
}

func TestLateReportsAndTimersAreDroppedEvenIfTheIndexIsReused(t *testing.T) {
	r := newRig(t)
	first := r.run(tree.Timeout(5, r.task("a")), "+a").job("a").Ticket()
	second := r.run(tree.Timeout(5, r.task("a")), "a:cancelled +a").job("a").Ticket()
	first.Succeed()
	old := r.sleeps(1).id
	r.facts.Remove(old)
	r.id = r.facts.Spawn()
	r.run(r.task("a"), "a:cancelled +a").expect(r.id.Index() == old.Index(), "the index is reused")
	second.Fail()
	tree.Ticket[int]{}.Fail()
	r.trees.Pause(old)
	r.trees.Detach(old)
	r.sleeps(10).expect(r.kind("a").Of(old) == nil && r.offered("a") == "#0", "the new job is untouched")
}

func TestStatePutsBackWhatWasThereOnAnyEnd(t *testing.T) {
	r := newRig(t)
	gait := fact.New[string](r.facts, "gait")
	gait.Set(r.id, "walk")
	facts := func(want string) { t.Helper(); r.expect(fmt.Sprint(r.facts.Describe(r.id)) == want, want) }
	running := []tree.Setting{tree.Set(gait, "run"), tree.Set(r.flag("loud"), true)}
	r.run(tree.State(running, tree.State([]tree.Setting{tree.Set(gait, "crawl")}, r.task("a")), r.task("b")), "+a")
	facts("[{gait crawl} {loud true}]")
	r.succeed("a").tick("a:success +b")
	facts("[{gait run} {loud true}]")
	r.fail("b").tick("b:failure =failure")
	facts("[{gait walk}]")
	r.run(tree.State(running), "").sleeps(5)
	facts("[{gait run} {loud true}]")
	r.trees.Detach(r.id)
	facts("[{gait walk}]")
}
