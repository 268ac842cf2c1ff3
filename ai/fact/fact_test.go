package fact_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"tiptoe/ai/dice"
	"tiptoe/ai/fact"
)

// watched is a store with a watcher that logs its wakes as "agent:fact".
type watched struct {
	*fact.Store
	t       *testing.T
	watcher *fact.Watcher
	wakes   []string
}

func newWatched(t *testing.T) *watched {
	w := &watched{Store: fact.NewStore(), t: t}
	w.watcher = w.Watch(func(agent, number int) {
		w.wakes = append(w.wakes, fmt.Sprintf("%d:%s", agent, w.watcher.FactName(number)))
	})
	return w
}

func (w *watched) read(id fact.ID, read func(fact.Reader)) {
	w.watcher.Begin(id)
	read(w.watcher.Reader(id))
	w.watcher.End()
}

func (w *watched) woke(want ...string) {
	w.t.Helper()
	if slices.Sort(w.wakes); !slices.Equal(w.wakes, want) {
		w.t.Errorf("woke %v, want %v", w.wakes, want)
	}
	w.wakes = nil
}

func TestAnOldHandleNeverReachesTheThingThatReusesItsIndex(t *testing.T) {
	s := fact.NewStore()
	ammo, seen := fact.New[int](s, "ammo"), fact.NewList[int](s, "seen")
	old := s.Spawn()
	ammo.Set(old, 1)
	seen.Set(old, []int{1})
	s.Remove(old)
	if s.Alive(old) || s.Alive(fact.ID{}) || !s.At(0).IsZero() || !s.At(-1).IsZero() {
		t.Error("something that is gone is alive")
	}
	fresh := s.Spawn()
	if fresh == old || s.At(old.Index()) != fresh || s.Len() != 1 || s.Describe(fresh) != nil {
		t.Errorf("%v with %v follows %v", fresh, s.Describe(fresh), old)
	}
	ammo.Set(fresh, 2)
	seen.Set(fresh, []int{2})
	for _, gone := range []fact.ID{old, {}} {
		ammo.Set(gone, 3)
		ammo.Edit(gone, func(v *int) { *v = 4 })
		ammo.Remove(gone)
		seen.Remove(gone)
		s.Remove(gone)
		if _, has := ammo.Value(gone); has || ammo.Peek(gone) != 0 || seen.Peek(gone) != nil {
			t.Errorf("%v has facts", gone)
		}
	}
	if got := fmt.Sprint(s.Describe(fresh)); got != "[{ammo 2} {seen [2]}]" {
		t.Errorf("the new thing has %s", got)
	}
}

func TestRemovalHooksRunOnceInOrderWhileFactsAreReadable(t *testing.T) {
	s := fact.NewStore()
	ammo, id := fact.New[int](s, "ammo"), s.Spawn()
	ammo.Set(id, 6)
	var got []int
	for hook := range 2 {
		s.OnRemove(func(id fact.ID) {
			got = append(got, hook, ammo.Peek(id))
			s.Remove(id)
		})
	}
	if s.Remove(id); !slices.Equal(got, []int{0, 6, 1, 6}) {
		t.Errorf("the hooks saw %v", got)
	}
}

func TestAWatchFiresOnceForARealChange(t *testing.T) {
	w := newWatched(t)
	id, other := w.Spawn(), w.Spawn()
	for range 130 { // Across three words of watch bits.
		key := fact.New[int](w.Store, "n")
		key.Set(id, 1)
		w.read(id, func(r fact.Reader) { key.Lookup(r) })
		key.Set(id, 1)
		key.Set(other, 2)
		w.woke()
		key.Set(id, 2)
		key.Set(id, 3)
		w.woke("0:n")
		w.read(id, func(r fact.Reader) { key.Has(r); key.Remove(id) })
		w.woke("0:n")
		w.read(id, func(r fact.Reader) { key.Of(r, id) })
		w.read(id, func(fact.Reader) {})
		key.Set(id, 4)
		w.woke()
	}
}

func TestSharedAndOtherThingsFactsWakeOnlyTheirPresentReaders(t *testing.T) {
	w := newWatched(t)
	alarm, orders := fact.NewShared[bool](w.Store, "alarm"), fact.NewList[int](w.Store, "orders")
	boss := w.Spawn()
	for range 5 {
		w.read(w.Spawn(), func(r fact.Reader) { alarm.Get(r); alarm.Get(r); orders.Of(r, boss); orders.Of(r, boss) })
	}
	w.read(w.At(1), func(fact.Reader) {})
	w.read(w.At(5), func(fact.Reader) {})
	w.Remove(w.At(3))
	w.Spawn()
	if got := fmt.Sprint(w.watcher.Watches(w.At(2))); got != "[{alarm nobody} {orders #0}]" {
		t.Errorf("an agent watches %s", got)
	}
	alarm.Set(false)
	orders.Set(w.At(2), []int{1})
	w.woke()
	alarm.Set(true)
	orders.Set(boss, []int{1})
	orders.Set(boss, []int{2})
	w.woke("2:alarm", "2:orders", "4:alarm", "4:orders")
}

func TestListsKeepTheirItemsAndStopAllocating(t *testing.T) {
	s, rolls := fact.NewStore(), dice.New(1)
	list := fact.NewList[int](s, "list")
	model := make([][]int, 20)
	for i := range model {
		s.Spawn()
		model[i] = make([]int, 0, 9)
	}
	shuffle := func() {
		for range 2000 {
			i, from := rolls.Intn(len(model)), rolls.Intn(len(model))
			items := list.Peek(s.At(from)) // Often a part of the store's own memory.
			if len(items) == 0 {
				items = model[i][:0]
				for range rolls.Intn(10) {
					items = append(items, rolls.Intn(100))
				}
			} else {
				items = items[1:]
			}
			model[i] = append(model[i][:0], items...)
			list.Set(s.At(i), items)
			for j, want := range model {
				if got := list.Peek(s.At(j)); !slices.Equal(got, want) {
					t.Fatalf("thing %d has %v, want %v", j, got, want)
				}
			}
		}
	}
	if allocations := testing.AllocsPerRun(10, shuffle); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestRestoreBringsBackThingsValuesAndWatchesInEitherDirection(t *testing.T) {
	w := newWatched(t)
	ammo, alarm, seen := fact.New[int](w.Store, "ammo"), fact.NewShared[int](w.Store, "alarm"), fact.NewList[int](w.Store, "seen")
	state := func() string {
		return fmt.Sprint(w.Len(), w.Describe(fact.ID{})[0], w.Describe(w.At(0)), w.Describe(w.At(1)))
	}
	id := w.Spawn()
	ammo.Set(id, 6)
	seen.Set(id, []int{1, 2})
	w.read(id, func(r fact.Reader) { alarm.Get(r); seen.Get(r) })
	early, earlyState := w.Snapshot(), state()

	other := w.Spawn()
	fact.New[int](w.Store, "new key").Set(id, 1)
	fact.NewList[int](w.Store, "new list").Set(id, []int{1})
	w.read(other, func(r fact.Reader) { ammo.Of(r, id) })
	seen.Set(id, []int{3})
	alarm.Set(1)
	w.woke("0:alarm", "0:seen")
	late, lateState := w.Snapshot(), state()

	for range 2 {
		if w.Restore(early); state() != earlyState {
			t.Errorf("got %s, want %s", state(), earlyState)
		}
		ammo.Set(id, 5)
		alarm.Set(alarm.Peek() + 1)
		w.woke("0:alarm")
		if w.Restore(late); state() != lateState {
			t.Errorf("got %s, want %s", state(), lateState)
		}
		ammo.Set(id, 4)
		alarm.Set(7)
		w.woke("1:ammo")
	}
}

func TestEditingAListInPlaceAgreesWithASlice(t *testing.T) {
	store, random := fact.NewStore(), rand.New(rand.NewPCG(3, 4))
	list, ids := fact.NewList[int](store, "numbers"), []fact.ID{store.Spawn(), store.Spawn(), store.Spawn()}
	want := make([][]int, len(ids))
	for step := range 5000 {
		i := random.IntN(len(ids))
		switch at := random.IntN(len(want[i]) + 1); {
		case at == len(want[i]) || random.IntN(3) == 0:
			list.SetAt(ids[i], len(want[i]), step)
			want[i] = append(want[i], step)
		case random.IntN(4) == 0:
			list.SetAt(ids[i], at, step)
			want[i][at] = step
		default:
			list.RemoveAt(ids[i], at)
			want[i] = slices.Delete(want[i], at, at+1)
		}
		for i, id := range ids {
			if !slices.Equal(list.Peek(id), want[i]) {
				t.Fatalf("step %d: got %v, want %v", step, list.Peek(id), want[i])
			}
		}
	}
}
