package fact

import (
	"fmt"
	"slices"
)

// Key is a fact that each thing may have or lack. Values should be plain data:
// snapshots copy them by assignment. Writes to a thing that is gone are dropped.
type Key[T comparable] struct {
	header
	values  []T // zero where absent
	present bitset
}

// New adds a fact to a store. The name is for people and need not be unique.
func New[T comparable](s *Store, name string) *Key[T] {
	k := &Key[T]{}
	s.register(k, name)
	return k
}

// Get returns the agent's value, or zero if it has none, and watches it.
func (k *Key[T]) Get(r Reader) (value T) {
	k.watch(r)
	if i := uint(r.agent.index); i < uint(len(k.values)) {
		value = k.values[i]
	}
	return value
}

// Lookup is Get that also tells whether the agent has the fact.
func (k *Key[T]) Lookup(r Reader) (T, bool) { return k.Get(r), k.present.has(r.agent.index) }

// Has reports whether the agent has the fact, and watches it.
func (k *Key[T]) Has(r Reader) bool {
	k.watch(r)
	return k.present.has(r.agent.index)
}

// Of returns another thing's value and watches it. A thing that is gone has none.
func (k *Key[T]) Of(r Reader, other ID) (T, bool) {
	k.watchOn(r, other)
	return k.Value(other)
}

// Peek returns a thing's value, or zero if it has none, without watching it.
func (k *Key[T]) Peek(id ID) (value T) {
	if uint(id.index) < uint(len(k.values)) && k.store.Alive(id) {
		value = k.values[id.index]
	}
	return value
}

// Value is Peek that also tells whether the thing has the fact.
func (k *Key[T]) Value(id ID) (value T, ok bool) {
	if k.present.has(id.index) && k.store.Alive(id) {
		return k.values[id.index], true
	}
	return value, false
}

// Set gives a thing the value. It wakes readers only if the fact was absent or different.
func (k *Key[T]) Set(id ID, value T) {
	if !k.store.Alive(id) {
		return
	}
	if !k.present.has(id.index) {
		k.add(id)
	} else if k.values[id.index] == value {
		return
	}
	k.values[id.index] = value
	k.changed(id.index)
}

// Edit changes a value in place, starting from zero if it was absent, and always
// wakes its readers. The function must not keep the pointer or write this fact.
func (k *Key[T]) Edit(id ID, edit func(*T)) {
	if !k.store.Alive(id) {
		return
	}
	k.add(id)
	edit(&k.values[id.index])
	k.changed(id.index)
}

// Remove takes the fact from a thing, and wakes its readers if it was there.
func (k *Key[T]) Remove(id ID) {
	if !k.present.has(id.index) || !k.store.Alive(id) {
		return
	}
	var zero T
	k.values[id.index] = zero
	k.present.remove(id.index)
	k.changed(id.index)
}

// add makes room for every thing at once, so that first writes seldom allocate.
func (k *Key[T]) add(id ID) {
	if id.Index() >= len(k.values) {
		k.values = grown(k.values, k.store.Len())
		k.present = grown(k.present, k.store.Len()/64+1)
	}
	k.present.add(id.index)
}

func (k *Key[T]) drop(id ID) { k.Remove(id) }

func (k *Key[T]) describe(id ID) (string, bool) {
	value, ok := k.Value(id)
	if !ok {
		return "", false
	}
	return fmt.Sprint(value), true
}

type savedKey[T comparable] struct {
	key     *Key[T]
	values  []T
	present bitset
}

func (k *Key[T]) save() savedColumn {
	return &savedKey[T]{k, slices.Clone(k.values), slices.Clone(k.present)}
}

func (k *Key[T]) reset() { k.values, k.present = k.values[:0], k.present[:0] }

func (s *savedKey[T]) restore() {
	refill(&s.key.values, s.values)
	s.key.present = append(s.key.present[:0], s.present...)
}
