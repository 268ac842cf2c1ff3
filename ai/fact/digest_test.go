package fact_test

import (
	"math"
	"testing"

	"tiptoe/ai/digest"
	"tiptoe/ai/fact"
)

func hashOf(s *fact.Store) (d digest.Digest) {
	s.Digest(&d)
	return d
}

type named struct{ name string }

func (n *named) Name() string { return n.name }

// motley has padding, and a field of each sort.
type motley struct {
	flag    bool
	wide    int64
	short   int16
	size    uint
	numbers [2]float32
	exact   float64
	turn    complex64
	text    string
	thing   fact.ID
	pointer *named
	held    any
}

func TestAChangeToAnyFactOrFieldChangesTheHashAndARestoreUndoesIt(t *testing.T) {
	s := fact.NewStore()
	a, b := s.Spawn(), s.Spawn()
	key, other := fact.New[motley](s, "key"), fact.New[motley](s, "other")
	list, shared := fact.NewList[int](s, "list"), fact.NewShared[int8](s, "shared")
	set := func(value motley) func() { return func() { key.Set(a, value) } }
	seen, saved := map[digest.Digest]int{hashOf(s): -1}, s.Snapshot()
	for i, change := range []func(){
		set(motley{}), set(motley{flag: true}), set(motley{wide: 1 << 40}), set(motley{short: -1}), set(motley{size: 1}),
		set(motley{numbers: [2]float32{1, 0}}), set(motley{numbers: [2]float32{0, 1}}), set(motley{exact: 1}),
		set(motley{turn: 1}), set(motley{turn: 1i}), set(motley{text: "a"}), set(motley{text: "b"}),
		set(motley{thing: a}), set(motley{thing: b}), set(motley{pointer: &named{}}), set(motley{pointer: &named{"a"}}),
		set(motley{held: 0}), set(motley{held: 1}), set(motley{held: int8(1)}),
		func() { key.Set(b, motley{}) },
		func() { key.Edit(b, func(m *motley) { m.flag = true }) },
		func() { other.Set(a, motley{}) },
		func() { list.Set(a, []int{0}) },
		func() { list.Set(b, []int{0}) },
		func() { list.Set(a, []int{0, 1}) },
		func() { list.Set(a, []int{1, 0}) },
		func() { shared.Set(1) },
		func() { shared.Set(-1) },
	} {
		change()
		if earlier, found := seen[hashOf(s)]; found {
			t.Errorf("changes %d and %d give one hash", earlier, i)
		}
		seen[hashOf(s)] = i
		if s.Restore(saved); seen[hashOf(s)] != -1 {
			t.Errorf("change %d outlives a restore", i)
		}
	}
}

func TestTheHashDependsOnValuesAlone(t *testing.T) {
	plain, busy := fact.NewStore(), fact.NewStore()
	id := plain.Spawn()
	fact.New[motley](plain, "key").Set(id, motley{pointer: &named{"a"}, exact: math.NaN()})
	fact.NewList[int](plain, "list").Set(id, []int{1, 2})

	// Another order, history, address, zero and NaN, with a watcher and with facts that hold nothing.
	id, gone := busy.Spawn(), busy.Spawn()
	list, shared, key := fact.NewList[int](busy, "list"), fact.NewShared[int](busy, "shared"), fact.New[motley](busy, "key")
	list.Set(gone, []int{7, 7})
	list.Set(id, []int{1, 2})
	fact.New[int](busy, "unused").Set(gone, 1)
	shared.Set(1)
	hashOf(busy)
	shared.Set(0)
	busy.Remove(gone)
	key.Set(id, motley{pointer: &named{"a"}, exact: -math.NaN(), numbers: [2]float32{float32(math.Copysign(0, -1))}})
	watcher := busy.Watch(func(int, int) {})
	watcher.Begin(id)
	key.Get(watcher.Reader(id))
	shared.Get(watcher.Reader(id))
	watcher.End()

	if hashOf(plain) != hashOf(busy) {
		t.Errorf("the hashes are %x and %x", hashOf(plain), hashOf(busy))
	}
}
