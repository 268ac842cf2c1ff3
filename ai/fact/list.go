package fact

import (
	"fmt"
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
	lists  column.Slices[T] // by thing
}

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

func (k *List[T]) at(index int32) []T { return k.lists.At(int(index)) }

// Set copies items into a thing's list, and wakes its readers if they differ from it.
func (k *List[T]) Set(id ID, items []T) {
	if !k.store.Alive(id) || slices.Equal(k.at(id.index), items) {
		return
	}
	k.lists.Grow(k.store.Len())
	k.lists.Set(id.Index(), items)
	k.changed(id.index)
}

// SetAt replaces one item of a living thing's list or, at its length, adds one.
func (k *List[T]) SetAt(id ID, at int, item T) {
	switch items := k.at(id.index); {
	case at == len(items):
		k.lists.Grow(k.store.Len())
		k.lists.Append(id.Index(), item)
	case items[at] == item:
		return
	default:
		k.lists.Edit(id.Index())[at] = item
	}
	k.changed(id.index)
}

// RemoveAt takes one item out of a living thing's list. The rest keep their order.
func (k *List[T]) RemoveAt(id ID, at int) {
	k.lists.RemoveAt(id.Index(), at)
	k.changed(id.index)
}

// Remove empties a thing's list.
func (k *List[T]) Remove(id ID) { k.Set(id, nil) }

func (k *List[T]) drop(id ID) { k.Remove(id) }

func (k *List[T]) describe(id ID) (string, bool) {
	items := k.Peek(id)
	if len(items) == 0 {
		return "", false
	}
	return fmt.Sprint(items), true
}

func (k *List[T]) save() snapshot.Part { return k.lists.Snapshot() }

func (k *List[T]) reset() { k.lists.Clear() }
