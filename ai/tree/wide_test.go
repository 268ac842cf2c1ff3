package tree_test

import (
	"fmt"
	"slices"
	"testing"

	"tiptoe/ai/dice"
	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
)

// times makes a node for each number from 0 up to count.
func times(count int, node func(i int) tree.Node) []tree.Node {
	nodes := make([]tree.Node, count)
	for i := range nodes {
		nodes[i] = node(i)
	}
	return nodes
}

func TestJobsSideBySideStayOldestFirstAsTheyEndAndStartAgain(t *testing.T) {
	r, roll := newRig(t), dice.New(1)
	kind := r.kind("work")
	r.trees.Attach(r.id, r.build(tree.All(times(5, func(i int) tree.Node { return tree.Forever(tree.Task(kind, i)) })...)))
	r.trees.Update(0)
	want := []int{0, 1, 2, 3, 4}
	for now := range fact.Tick(100) {
		pick := roll.Intn(len(want))
		ticket := slices.Collect(kind.Jobs())[pick].Ticket()
		ticket.Succeed()
		r.trees.Update(now + 1)
		want = slices.Concat(want[:pick], want[pick+1:], want[pick:pick+1])
		var got []int
		for job := range kind.Jobs() {
			got = append(got, job.Data)
		}
		if !slices.Equal(got, want) || ticket.Job() != nil {
			t.Fatalf("tick %d: jobs %v, want %v; the old ticket names %v", now, got, want, ticket.Job())
		}
	}
}

// BenchmarkWide starts a wide tree, traces it, and has its jobs report, the last first. A child should cost the same at either width.
func BenchmarkWide(b *testing.B) {
	for _, parent := range []struct {
		name string
		node func(...tree.Node) tree.Node
	}{{"all", tree.All}, {"any", tree.Any}, {"race", tree.Race}} {
		for _, width := range []int{400, 4000} {
			b.Run(fmt.Sprintf("%s/%d", parent.name, width), func(b *testing.B) {
				facts := fact.NewStore()
				trees, id := tree.NewScheduler(facts), facts.Spawn()
				kind := tree.NewKind[int](trees, "work")
				wide := newRig(b).build(parent.node(times(width, func(i int) tree.Node {
					if i%4 == 3 {
						return tree.Wait(fact.Tick(100 + i))
					}
					return tree.Task(kind, i)
				})...))
				for now := fact.Tick(0); b.Loop(); now += 2 {
					trees.Attach(id, wide)
					trees.Update(now)
					trees.Trace(id)
					for _, job := range slices.Backward(slices.Collect(kind.Jobs())) {
						job.Succeed()
					}
					trees.Update(now + 1)
					trees.Detach(id)
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*width), "ns/child")
			})
		}
	}
}
