package tree_test

import (
	"fmt"
	"strings"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
)

func TestAPatrollerWaitsOnlyOnItsSightAndItsReport(t *testing.T) {
	r := newRig(t)
	r.run(tree.Forever(tree.Select(r.when("sight"), r.task("patrol"))), "+patrol").woke("start:attached").sleeps(1000)
	want := []tree.Source{{Reason: tree.ReasonFact, Name: "sight"}, {Reason: tree.ReasonTask, Name: "patrol"}}
	r.expect(fmt.Sprint(r.trees.Trace(r.id).Waits) == fmt.Sprint(want), "it has two sources")
}

func TestAFinishedTreeAnnouncesOnceAndOnlyItCanRestart(t *testing.T) {
	r := newRig(t)
	r.run(tree.Select(r.when("x"), r.task("a")), "+a").trees.Restart(r.id)
	r.sleeps(1).succeed("a").tick("a:success =success").set("x", true).sleeps(3)
	r.trees.SetPolling(true)
	r.sleeps(1).expect(r.trees.Trace(r.id).Outcome == tree.Succeeded, "the trace has the outcome").trees.Restart(r.id)
	r.tick("+x").woke("start:restarted")
}

func TestAPauseStopsPassesAndWorkButNotTheClock(t *testing.T) {
	r := newRig(t)
	r.trees.OnPause(func(_ fact.ID, paused bool) { r.say(fmt.Sprint("paused:", paused)) })
	r.run(tree.All(tree.Sequence(tree.Wait(3), r.act("late", true)), r.guarded(r.is("x"))), "+b").trees.Pause(r.id)
	r.logged("paused:true").set("x", true).sleeps(10)
	r.expect(r.offered("b") == "" && r.job("b").Elapsed() == 10 && r.trees.Paused(r.id), "the job waits and ages").trees.Resume(r.id)
	r.tick("paused:false late b:cancelled +a").woke("fact:x, start:resumed, timer:wait 0.05s")
}

func TestSettingTheSameValueWakesNobodyAndEditingAlwaysDoes(t *testing.T) {
	type gun struct{ ammo, heat int }
	r := newRig(t)
	key := fact.New[gun](r.facts, "gun")
	key.Set(r.id, gun{ammo: 6})
	r.run(r.guarded(tree.Watch("empty", func(f fact.Reader) bool { return key.Get(f).ammo == 0 })), "+b")
	key.Set(r.id, gun{ammo: 6})
	r.sleeps(1)
	key.Set(r.id, gun{ammo: 6, heat: 1})
	r.tick("").woke("fact:gun")
	key.Edit(r.id, func(*gun) {})
	r.tick("").woke("fact:gun")
}

func TestATreeWatchesAFactFromItsFirstRead(t *testing.T) {
	r := newRig(t)
	r.run(tree.Sequence(do(func() { r.set("x", true) }), r.guarded(r.is("x"))), "+a").sleeps(2)
	r.run(tree.Select(r.when("y"), tree.Sequence(do(func() { r.set("y", true) }), r.task("b"))), "a:cancelled +b")
	r.tick("b:cancelled +y").woke("fact:y")
}

func TestAWakeInTheTreeStageReachesLaterAgentsNowAndEarlierOnesNextTick(t *testing.T) {
	for _, gap := range []int{0, 70, 5000} {
		r := newRig(t)
		alarm := fact.NewShared[bool](r.facts, "alarm")
		listener := func(name string) *tree.Tree {
			return r.build(tree.Select(tree.When(tree.Watch("alarm", alarm.Get), r.task(name)), tree.Wait(fact.Never)))
		}
		caller := r.facts.Spawn()
		for range gap {
			r.facts.Spawn()
		}
		r.trees.Attach(r.facts.Spawn(), listener("later"))
		r.trees.Attach(caller, r.build(tree.Sequence(tree.Wait(1), do(func() { alarm.Set(true) }), r.task("caller"))))
		r.trees.Attach(r.id, listener("earlier"))
		r.tick("").tick("+caller +later").tick("+earlier").sleeps(1)
	}
}

func TestEachPassIsCountedAgainstItsReasons(t *testing.T) {
	r := newRig(t)
	r.run(r.guarded(tree.And(r.is("x"), r.is("y"))), "+b")
	r.set("x", true).set("x", false).set("x", true).tick("").woke("fact:x")
	r.set("x", false).succeed("b").tick("b:success +b").woke("fact:x, task:b")
	r.trees.SetPolling(true)
	r.tick("").woke("poll:" + tree.EveryTick)
	var rows []string
	for _, row := range r.trees.Profile() {
		rows = append(rows, fmt.Sprintf("%s %d/%d", row.Name, row.Wasted, row.Wakes))
	}
	r.expect(strings.Join(rows, ", ") == "x 1/2, attached 0/1, b 0/1, every tick 1/1", "the profile ranks them: "+fmt.Sprint(rows))
	r.expect(r.trees.Stats() == tree.Stats{Passes: 4, Wakes: [tree.Reasons]int64{1, 2, 1, 0, 1}}, "the totals agree")
}

func TestBusyTreesAllocateNothingOnceWarm(t *testing.T) {
	facts := fact.NewStore()
	trees := tree.NewScheduler(facts)
	mood, leader := fact.New[int](facts, "mood"), facts.Spawn()
	work, socket := tree.NewKind[int](trees, "work"), tree.NewSocket(trees, "socket")
	build := (&rig{t: t}).build
	plugs := []*tree.Tree{build(tree.Task(work, 1)), build(tree.Timeout(2, tree.Graceful(work, 2)))}
	score := func(id fact.ID) (float32, error) { return float32(id.Index() % 2), nil }
	led := tree.Watch("led", func(r fact.Reader) bool { m, _ := mood.Of(r, leader); return m == 1 })
	busy := build(tree.Forever(tree.Select(
		tree.When(tree.And(led, tree.Cooldown(3)), tree.State([]tree.Setting{tree.Set(mood, 1)}, tree.Socket(socket))),
		tree.Scored(tree.Wait(1), tree.Score(score, tree.Random(score, tree.Task(work, 0), tree.Wait(2)))),
	)))
	for range 50 {
		facts.Spawn()
	}
	var now fact.Tick
	ticks := func() {
		for range 120 {
			now++
			mood.Set(leader, int(now/5%2))
			id := facts.At(1 + int(now%40))
			trees.Attach(id, busy)
			socket.Plug(facts.At(1+int(now*7%40)), plugs[now/40%2])
			trees.Update(now)
			for job := range work.Jobs() {
				if job.Elapsed() > 2 {
					job.Succeed()
				}
			}
		}
	}
	for range 20 {
		ticks()
	}
	if allocations := testing.AllocsPerRun(5, ticks); allocations != 0 || trees.Stats().Passes < 10_000 {
		t.Errorf("%v allocations after %d passes", allocations, trees.Stats().Passes)
	}
}

func TestRestoreForgetsWhatWasMadeAfterTheSnapshotAndCanGoForwards(t *testing.T) {
	r := newRig(t)
	save := func() (restore func()) {
		facts, trees, now := r.facts.Snapshot(), r.trees.Snapshot(), r.now
		return func() { r.facts.Restore(facts); r.trees.Restore(trees); r.now = now }
	}
	r.run(tree.Timeout(9, r.task("old")), "+old")
	early := save()
	r.run(tree.State([]tree.Setting{tree.Set(r.flag("x"), true)}, r.task("new")), "old:cancelled +new")
	late := save()
	for range 2 {
		early()
		r.expect(r.job("new") == nil && !r.flag("x").Peek(r.id), "the later work is gone").sleeps(8).tick("old:cancelled =failure")
		late()
		r.succeed("new").tick("new:success =success").expect(!r.flag("x").Peek(r.id), "the state was put back")
	}
}

func TestMisuseSaysWhatToDo(t *testing.T) {
	for want, misuse := range map[string]func(r *rig){
		"between ticks":     func(r *rig) { r.run(do(func() { r.trees.Snapshot() }), "") },
		"store of its own":  func(r *rig) { tree.NewScheduler(r.facts) },
		"another scheduler": func(r *rig) { r.run(newRig(t).task("a"), "") },
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("got %q, want a panic with %q", got, want)
				}
			}()
			misuse(newRig(t))
		}()
	}
}
