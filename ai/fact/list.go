package fact

import (
	"fmt"
	"math/bits"
	"slices"
)

// List is a fact whose value is a short list. An empty list is an absent fact.
// The slices it returns are read-only and good until the next write to this fact.
type List[T comparable] struct {
	header
	listData[T]
}

// listData packs every thing's list into one array, in blocks whose sizes are
// powers of two, so that steady use allocates nothing.
type listData[T comparable] struct {
	spans []span
	items []T
	free  [32][]int32 // starts of unused blocks, by size class
}

type span struct{ start, length int32 }

// sizeClass is the logarithm of the smallest block that holds n > 0 items.
func sizeClass(n int32) int { return bits.Len32(uint32(n - 1)) }

// NewList adds a list fact to a store.
func NewList[T comparable](s *Store, name string) *List[T] {
	k := &List[T]{}
	s.register(k, name)
	return k
}

// Get returns the agent's list and watches it.
func (k *List[T]) Get(r Reader) []T {
	k.watch(r)
	return k.at(r.agent.index)
}

// Of returns another thing's list and watches it.
func (k *List[T]) Of(r Reader, other ID) []T {
	k.watchOn(r, other)
	return k.Peek(other)
}

// Peek returns a thing's list without watching it.
func (k *List[T]) Peek(id ID) []T {
	if !k.store.Alive(id) {
		return nil
	}
	return k.at(id.index)
}

func (d *listData[T]) at(index int32) []T {
	if uint(index) >= uint(len(d.spans)) || d.spans[index].length == 0 {
		return nil
	}
	s := d.spans[index]
	return d.items[s.start : s.start+s.length : s.start+s.length]
}

// Set copies items into a thing's list, and wakes its readers if they differ from it.
func (k *List[T]) Set(id ID, items []T) {
	if !k.store.Alive(id) || slices.Equal(k.at(id.index), items) {
		return
	}
	k.spans = grown(k.spans, k.store.Len())
	s := k.resize(k.spans[id.index], int32(len(items)))
	k.spans[id.index] = s
	copy(k.items[s.start:], items)
	k.changed(id.index)
}

// Remove empties a thing's list.
func (k *List[T]) Remove(id ID) { k.Set(id, nil) }

// resize trades a block for one of the right size. It overwrites no item.
func (d *listData[T]) resize(old span, length int32) span {
	if old.length > 0 {
		class := sizeClass(old.length)
		d.free[class] = append(d.free[class], old.start)
	}
	if length == 0 {
		return span{}
	}
	class := sizeClass(length)
	if last := len(d.free[class]) - 1; last >= 0 {
		start := d.free[class][last]
		d.free[class] = d.free[class][:last]
		return span{start, length}
	}
	start := len(d.items)
	if start == cap(d.items) {
		d.items = slices.Grow(d.items, start) // Doubling copies least when a whole crowd is told at once.
	}
	d.items = grown(d.items, start+1<<class)
	return span{int32(start), length}
}

func (d *listData[T]) copyFrom(from *listData[T]) {
	refill(&d.spans, from.spans)
	refill(&d.items, from.items)
	for class := range d.free {
		refill(&d.free[class], from.free[class])
	}
}

func (k *List[T]) drop(id ID) { k.Remove(id) }

func (k *List[T]) describe(id ID) (string, bool) {
	items := k.Peek(id)
	if len(items) == 0 {
		return "", false
	}
	return fmt.Sprint(items), true
}

type savedList[T comparable] struct {
	key  *List[T]
	data listData[T]
}

func (k *List[T]) save() savedColumn {
	s := &savedList[T]{key: k}
	s.data.copyFrom(&k.listData)
	return s
}

func (k *List[T]) reset() { k.copyFrom(&listData[T]{}) }

func (s *savedList[T]) restore() { s.key.copyFrom(&s.data) }
