package peers_test

import (
	"strconv"
	"testing"

	bt "github.com/joeycumines/go-behaviortree"
)

// newAgent is the workload of BenchmarkLoad in ai/tree: four conditioned
// branches that read one value. The fourth passes, and its task never ends. The
// library has no Forever, and needs none: its caller ticks the root for ever.
func newAgent(level *int32) bt.Node {
	var branches []bt.Node
	for _, limit := range []int32{1, 2, 3, 1 << 30} {
		below := bt.New(func([]bt.Node) (bt.Status, error) {
			if *level < limit {
				return bt.Success, nil
			}
			return bt.Failure, nil
		})
		work := bt.New(func([]bt.Node) (bt.Status, error) { return bt.Running, nil })
		branches = append(branches, bt.New(bt.Sequence, below, work))
	}
	return bt.New(bt.Selector, branches...)
}

func BenchmarkGoBehaviorTree(b *testing.B) {
	for _, count := range []int{2000, 100_000} {
		b.Run(strconv.Itoa(count), func(b *testing.B) {
			levels, agents := make([]int32, count), make([]bt.Node, count)
			for i := range agents {
				levels[i], agents[i] = 3, newAgent(&levels[i])
			}
			b.ReportAllocs()
			for b.Loop() {
				for _, agent := range agents {
					if status, err := agent.Tick(); status != bt.Running || err != nil {
						b.Fatal(status, err)
					}
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/float64(count), "ns/agent")
		})
	}
}
