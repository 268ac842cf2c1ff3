package fact

import (
	"fmt"

	"tiptoe/ai/bitset"
	"tiptoe/ai/column"
	"tiptoe/ai/digest"
	"tiptoe/ai/snapshot"
)

// Key is a fact that each thing may have or lack. Values should be plain data:
// snapshots copy them by assignment. Writes to a thing that is gone are dropped.
type Key[T comparable] struct {
	header
	layout  digest.Layout[T]
	values  column.Column[T] // zero where absent
	present bitset.Set
	format  func(T) string // nil for fmt.Sprint
}

// New adds a fact to a store. The name is for people and need not be unique.
func New[T comparable](s *Store, name string) *Key[T] {
	k := &Key[T]{layout: digest.LayoutOf[T]()}
	s.register(k, name)
	return k
}

// Get returns the agent's value, or zero if it has none, and watches it.
func (k *Key[T]) Get(r Reader) T {
	k.watch(r)
	return k.values.At(r.agent.Index())
}

// Lookup is Get that also tells whether the agent has the fact.
func (k *Key[T]) Lookup(r Reader) (T, bool) { return k.Get(r), k.present.Has(r.agent.Index()) }

// Has reports whether the agent has the fact, and watches it.
func (k *Key[T]) Has(r Reader) bool {
	k.watch(r)
	return k.present.Has(r.agent.Index())
}

// Of returns another thing's value and watches it. A thing that is gone has none.
func (k *Key[T]) Of(r Reader, other ID) (T, bool) {
	k.watchOn(r, other)
	return k.Value(other)
}

// Peek returns a thing's value, or zero if it has none, without watching it.
func (k *Key[T]) Peek(id ID) (value T) {
	if k.store.Alive(id) {
		value = k.values.At(id.Index())
	}
	return value
}

// Value is Peek that also tells whether the thing has the fact.
func (k *Key[T]) Value(id ID) (value T, ok bool) {
	if k.present.Has(id.Index()) && k.store.Alive(id) {
		return k.values.Rows()[id.index], true
	}
	return value, false
}

// Set gives a thing the value. It wakes readers only if the fact was absent or different.
func (k *Key[T]) Set(id ID, value T) {
	if !k.store.Alive(id) {
		return
	}
	if !k.present.Has(id.Index()) {
		k.add(id)
	} else if k.values.Rows()[id.index] == value {
		return
	}
	*k.values.Edit(id.Index()) = value
	k.changed(id.index)
}

// Edit changes a value in place, starting from zero if it was absent, and always
// wakes its readers. The function must not keep the pointer or write this fact.
func (k *Key[T]) Edit(id ID, edit func(*T)) {
	if !k.store.Alive(id) {
		return
	}
	k.add(id)
	edit(k.values.Edit(id.Index()))
	k.changed(id.index)
}

// Remove takes the fact from a thing, and wakes its readers if it was there.
func (k *Key[T]) Remove(id ID) {
	if !k.present.Has(id.Index()) || !k.store.Alive(id) {
		return
	}
	k.values.Zero(id.Index())
	k.present.Remove(id.Index())
	k.changed(id.index)
}

// add makes room for every thing at once, so that first writes seldom allocate.
func (k *Key[T]) add(id ID) {
	if id.Index() >= k.values.Len() {
		k.values.Grow(k.store.Len())
		k.present.Grow(k.store.Len())
	}
	k.present.Add(id.Index())
}

func (k *Key[T]) drop(id ID) { k.Remove(id) }

// DescribeWith sets how [Store.Describe] words the values.
func (k *Key[T]) DescribeWith(format func(T) string) { k.format = format }

func (k *Key[T]) describe(id ID) (string, bool) {
	value, ok := k.Value(id)
	if !ok {
		return "", false
	}
	if k.format != nil {
		return k.format(value), true
	}
	return fmt.Sprint(value), true
}

func (k *Key[T]) save() snapshot.Part {
	return snapshot.Parts{k.values.Snapshot(), snapshot.Slice(&k.present)}
}

func (k *Key[T]) reset() {
	k.values.Clear()
	k.present = k.present[:0]
}
