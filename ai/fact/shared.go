package fact

import (
	"fmt"

	"tiptoe/ai/bitset"
	"tiptoe/ai/digest"
	"tiptoe/ai/snapshot"
)

// Shared is a fact with one value for everybody, such as an alarm. It starts as zero.
type Shared[T comparable] struct {
	header
	layout digest.Layout[T]
	value  T
	// readers are the agents that read the value since it last changed. Some may
	// have stopped watching since, so their watch bits are checked too.
	readers  []int32
	isReader bitset.Set
}

// NewShared adds a shared fact to a store.
func NewShared[T comparable](s *Store, name string) *Shared[T] {
	k := &Shared[T]{layout: digest.LayoutOf[T]()}
	s.register(k, name)
	return k
}

// Get returns the value and watches it.
func (k *Shared[T]) Get(r Reader) T {
	k.watch(r)
	if !k.isReader.Has(r.agent.Index()) && r.readLog != nil {
		k.addReader(r.agent.index)
	}
	return k.value
}

func (k *Shared[T]) addReader(agent int32) {
	k.isReader.Add(int(agent))
	k.readers = append(k.readers, agent)
}

// Peek returns the value without watching it.
func (k *Shared[T]) Peek() T { return k.value }

// Set changes the value, and wakes its readers if it was different.
func (k *Shared[T]) Set(value T) {
	if k.value == value {
		return
	}
	k.value, k.hashed = value, false
	for _, agent := range k.readers {
		k.isReader.Remove(int(agent))
		k.wakeIfWatching(agent)
	}
	k.readers = k.readers[:0]
}

func (k *Shared[T]) drop(ID) {}

func (k *Shared[T]) describe(id ID) (string, bool) {
	if !id.IsZero() {
		return "", false
	}
	return fmt.Sprint(k.value), true
}

func (k *Shared[T]) save() snapshot.Part {
	return snapshot.Parts{snapshot.Value(&k.value), snapshot.Slice(&k.readers), snapshot.Slice(&k.isReader)}
}
