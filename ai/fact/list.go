package fact

import (
	"fmt"
	"math/bits"
	"slices"

	"tiptoe/ai/column"
	"tiptoe/ai/digest"
	"tiptoe/ai/snapshot"
)

// List is a fact whose value is a short list. An empty list is an absent fact.
// The slices it returns are read-only and good until the next write to this fact.
type List[T comparable] struct {
	header
	layout digest.Layout[T]
	// Every thing's list is a block of items. Blocks are reused, and their sizes
	// are powers of two, so that steady use allocates nothing.
	spans column.Column[span] // by thing
	items column.Column[T]
	free  column.Lists[int32] // by size class, where unused blocks start
}

type span struct{ start, length int32 }

// sizeClass is the logarithm of the smallest block that holds n > 0 items.
func sizeClass(n int32) int { return bits.Len32(uint32(n - 1)) }

// NewList adds a list fact to a store.
func NewList[T comparable](s *Store, name string) *List[T] {
	k := &List[T]{layout: digest.LayoutOf[T]()}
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

func (k *List[T]) at(index int32) []T {
	s := k.spans.At(int(index))
	if s.length == 0 {
		return nil
	}
	return k.items.Rows()[s.start : s.start+s.length : s.start+s.length]
}

// Set copies items into a thing's list, and wakes its readers if they differ from it.
func (k *List[T]) Set(id ID, items []T) {
	if !k.store.Alive(id) || slices.Equal(k.at(id.index), items) {
		return
	}
	k.spans.Grow(k.store.Len())
	s := k.spans.Edit(id.Index())
	*s = k.resize(*s, int32(len(items)))
	copy(k.items.EditRange(int(s.start), len(items)), items)
	k.changed(id.index)
}

// SetAt replaces one item of a living thing's list or, at its length, adds one.
func (k *List[T]) SetAt(id ID, at int, item T) {
	k.spans.Grow(k.store.Len())
	s := k.spans.Edit(id.Index())
	switch old := *s; {
	case at < int(s.length):
		if k.at(id.index)[at] == item {
			return
		}
	case s.length > 0 && sizeClass(s.length+1) == sizeClass(s.length):
		s.length++
	default:
		*s = k.resize(old, old.length+1)
		copy(k.items.EditRange(int(s.start), int(old.length)), k.items.Rows()[old.start:])
	}
	*k.items.Edit(int(s.start) + at) = item
	k.changed(id.index)
}

// RemoveAt takes one item out of a living thing's list. The rest keep their order.
func (k *List[T]) RemoveAt(id ID, at int) {
	s := k.spans.Edit(id.Index())
	items := slices.Delete(k.items.EditRange(int(s.start), int(s.length)), at, at+1)
	if s.length > 1 && sizeClass(s.length-1) == sizeClass(s.length) {
		s.length--
	} else {
		*s = k.resize(*s, s.length-1)
		copy(k.items.EditRange(int(s.start), len(items)), items)
	}
	k.changed(id.index)
}

// Remove empties a thing's list.
func (k *List[T]) Remove(id ID) { k.Set(id, nil) }

// resize frees a block and returns one for the new length. It overwrites no item.
func (k *List[T]) resize(old span, length int32) span {
	if old.length > 0 {
		k.free.Push(sizeClass(old.length), old.start)
	}
	if length == 0 {
		return span{}
	}
	class := sizeClass(length)
	if start, ok := k.free.Pop(class); ok {
		return span{start, length}
	}
	return span{int32(k.items.Append(1 << class)), length}
}

func (k *List[T]) drop(id ID) { k.Remove(id) }

func (k *List[T]) describe(id ID) (string, bool) {
	items := k.Peek(id)
	if len(items) == 0 {
		return "", false
	}
	return fmt.Sprint(items), true
}

func (k *List[T]) save() snapshot.Part {
	return snapshot.Parts{k.spans.Snapshot(), k.items.Snapshot(), k.free.Snapshot()}
}

func (k *List[T]) reset() {
	k.spans.Clear()
	k.items.Clear()
	k.free.Clear()
}
