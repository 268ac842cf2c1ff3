package parallel_test

import (
	"slices"
	"sync/atomic"
	"testing"

	"tiptoe/ai/parallel"
)

func TestEachPartRunsOnceAndNoWorkerRunsTwoAtATime(t *testing.T) {
	var pool parallel.Pool
	for _, workers := range []int{0, 4, 2, 1, 3} {
		pool.SetWorkers(workers)
		busy := make([]atomic.Bool, pool.Workers())
		for parts := range 200 {
			runs := make([]int, parts)
			pool.Run(parts, func(worker, part int) {
				if busy[worker].Swap(true) {
					t.Errorf("worker %d has two parts", worker)
				}
				runs[part]++
				busy[worker].Store(false)
			})
			if slices.ContainsFunc(runs, func(count int) bool { return count != 1 }) {
				t.Fatalf("%d workers ran the parts %v times", workers, runs)
			}
		}
	}
}

func TestTwoWorkersRunAtOnce(t *testing.T) {
	var pool parallel.Pool
	pool.SetWorkers(2)
	handed, got := make(chan int), 0
	pool.Run(2, func(_, part int) {
		if part == 0 {
			handed <- 7
		} else {
			got = <-handed
		}
	})
	if got != 7 {
		t.Errorf("got %d", got)
	}
}

func TestAFilterKeepsTheOrder(t *testing.T) {
	pool, keep := new(parallel.Pool), func(n int) bool { return n%7 < 3 }
	pool.SetWorkers(3)
	filter := parallel.NewFilter(keep)
	for _, count := range []int{5000, 0, 1, 512, 513, 9000} {
		items := make([]int, count)
		for i := range items {
			items[i] = count - i
		}
		want := slices.DeleteFunc(slices.Clone(items), func(n int) bool { return !keep(n) })
		for _, p := range []*parallel.Pool{pool, nil} {
			if got := filter.Apply(p, items); !slices.Equal(got, want) {
				t.Errorf("of %d items it keeps %d, want %d in order", count, len(got), len(want))
			}
		}
	}
}

func TestStartedStagesRunInOrderBesideTheCaller(t *testing.T) {
	for _, workers := range []int{1, 2, 4} {
		var pool parallel.Pool
		pool.SetWorkers(workers)
		for round := range 300 {
			var first, second [9]int
			pool.Start([]parallel.Stage{
				{Parts: len(first), Do: func(_, part int) { first[part] = round + part }},
				{Parts: 0},
				{Parts: len(second), Do: func(_, part int) { second[part] = first[len(first)-1-part] }},
			})
			if round%2 == 0 {
				pool.Wait()
			} else {
				pool.Run(1, func(_, _ int) {})
			}
			if slices.Reverse(second[:]); second != first || first[8] != round+8 {
				t.Fatalf("%d workers gave %v and %v", workers, first, second)
			}
		}
	}
}
