package tree_test

import (
	"fmt"
	"runtime"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
)

// load is the standard workload: Forever over a Select of four branches whose
// conditions read one fact. The fourth passes, and its task never ends.
type load struct {
	trees  *tree.Scheduler
	level  *fact.Key[int32]
	agents []fact.ID
	guard  *tree.Tree
	churn  bool
	now    fact.Tick
}

// newLoad counts the calls of its conditions in calls, unless that is nil.
func newLoad(mode string, agents int, calls *int) *load {
	facts := fact.NewStore()
	level := fact.New[int32](facts, "level")
	l := &load{trees: tree.NewScheduler(facts), level: level, churn: mode == "churn"}
	l.trees.SetPolling(mode == "polled")
	work := tree.NewKind[struct{}](l.trees, "work")
	var branches []tree.Node
	for _, limit := range []int32{1, 2, 3, 1 << 30} {
		below := func(r fact.Reader) bool { return level.Get(r) < limit }
		branches = append(branches, tree.When(tree.Watch("below", counted(below, calls)), tree.Task(work, struct{}{})))
	}
	var err error
	if l.guard, err = tree.Build("load", tree.Forever(tree.Select(branches...))); err != nil {
		panic(err)
	}
	for range agents {
		id := facts.Spawn()
		l.agents = append(l.agents, id)
		l.level.Set(id, 3)
	}
	return l
}

func counted(condition func(fact.Reader) bool, calls *int) func(fact.Reader) bool {
	if calls == nil {
		return condition
	}
	return func(r fact.Reader) bool {
		*calls++
		return condition(r)
	}
}

func (l *load) start() *load {
	for _, id := range l.agents {
		l.trees.Attach(id, l.guard)
	}
	l.trees.Update(0)
	return l
}

// tick under churn gives a rotating tenth of the agents a new value that keeps their branch.
func (l *load) tick() {
	l.now++
	if l.churn {
		for i := int(l.now % 10); i < len(l.agents); i += 10 {
			l.level.Set(l.agents[i], 4+int32(l.now%1000))
		}
	}
	l.trees.Update(l.now)
}

func BenchmarkLoad(b *testing.B) {
	for _, mode := range []string{"polled", "asleep", "churn"} {
		for _, agents := range []int{2000, 100_000} {
			b.Run(fmt.Sprintf("%s/%d", mode, agents), func(b *testing.B) {
				l := newLoad(mode, agents, nil).start()
				l.tick()
				b.ReportAllocs()
				for b.Loop() {
					l.tick()
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/float64(agents), "ns/agent")
			})
		}
	}
}

func TestTheLoadCostsOnlyWhatWoke(t *testing.T) {
	for mode, passesATick := range map[string]int{"polled": 2000, "asleep": 0, "churn": 200} {
		var calls int
		l := newLoad(mode, 2000, &calls).start()
		calls = 0
		allocations := testing.AllocsPerRun(49, l.tick)
		if passes := int(l.trees.Stats().Passes) - 2000; passes != 50*passesATick || calls != 4*passes || allocations != 0 {
			t.Errorf("%s: %d passes, %d calls and %v allocations in 50 ticks", mode, passes, calls, allocations)
		}
	}
}

func TestTheLoadKeepsUnder128BytesAnAgent(t *testing.T) {
	heap := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	const watchBits = 8 // The store has them before any tree is attached.
	for _, agents := range []int{2000, 100_000} {
		l := newLoad("churn", agents, nil)
		before := heap()
		l.start().tick()
		bytes := (heap()-before)/len(l.agents) + watchBits
		runtime.KeepAlive(l)
		if t.Logf("%d bytes each for %d agents", bytes, agents); bytes > 128 {
			t.Fail()
		}
	}
}

func BenchmarkJobs(b *testing.B) {
	r := newRig(b)
	patrol := tree.NewKind[int32](r.trees, "patrol")
	guard := r.build(tree.Task(patrol, 0))
	const agents = 100_000
	for range agents {
		r.trees.Attach(r.facts.Spawn(), guard)
	}
	r.trees.Update(0)
	work := func() {
		for job := range patrol.Jobs() {
			job.Data++
		}
	}
	b.ReportAllocs()
	for b.Loop() {
		work()
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/agents, "ns/job")
}
