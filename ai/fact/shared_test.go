package fact_test

import (
	"slices"
	"testing"

	"tiptoe/ai/fact"
)

func TestAPacedFactWakesEachReaderWhenItsValueChangesForIt(t *testing.T) {
	store := fact.NewStore()
	news := fact.NewShared[int](store, "news")
	news.SetPace(64)
	var woken []int
	watcher := store.Watch(func(agent, _ int) { woken = append(woken, agent) })
	seen := make([]int, 150)
	for i := range seen {
		store.Spawn()
		woken = append(woken, i)
	}
	// settle has those who were woken read again, which must leave nobody out of date.
	settle := func(wantWoken int, want ...int) {
		t.Helper()
		if len(woken) != wantWoken {
			t.Errorf("%d woke, want %d", len(woken), wantWoken)
		}
		for _, i := range woken {
			watcher.Begin(store.At(i))
			seen[i] = news.Get(watcher.Reader(store.At(i)))
			watcher.End()
		}
		woken = nil
		for i := range seen {
			if polled := news.Get(fact.Peeking(store.At(i))); seen[i] != polled || polled != want[i/64] {
				t.Fatalf("agent %d sleeps on %d and would poll %d, want %d", i, seen[i], polled, want[i/64])
			}
		}
	}
	settle(150, 0, 0, 0)
	news.Set(1)
	settle(64, 1, 0, 0)
	news.Set(2)
	settle(0, 1, 0, 0)
	for _, step := range [][]int{{64, 1, 1, 0}, {22, 1, 1, 1}, {64, 2, 1, 1}, {64, 2, 2, 1}, {22, 2, 2, 2}, {0, 2, 2, 2}} {
		news.Spread()
		settle(step[0], step[1:]...)
	}
	if got := store.Describe(fact.ID{}); !slices.Equal(got, []fact.Entry{{Name: "news", Value: "2"}}) {
		t.Errorf("got %v", got)
	}
}
