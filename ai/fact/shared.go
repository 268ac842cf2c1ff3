package fact

import (
	"cmp"
	"fmt"

	"tiptoe/ai/bitset"
	"tiptoe/ai/digest"
	"tiptoe/ai/snapshot"
)

// Shared is a fact with one value for everybody, such as an alarm. It starts as zero.
type Shared[T comparable] struct {
	header
	layout digest.Layout[T]
	pace   int // 0 for everybody at once
	sharedState[T]
	// readers are the agents that read the value since it last changed for them.
	// Some may have stopped watching since, so their watch bits are checked too.
	readers bitset.Set
}

type sharedState[T comparable] struct {
	value T
	// While a change spreads, agents with an index below front read ahead, and the others behind.
	ahead, behind T
	front         int
	spreading     bool
}

// NewShared adds a shared fact to a store.
func NewShared[T comparable](s *Store, name string) *Shared[T] {
	k := &Shared[T]{layout: digest.LayoutOf[T]()}
	s.register(k, name)
	return k
}

// SetPace makes a change reach only about so many agents at once, in index order, and as many more with each [Shared.Spread].
// A huge crowd then wakes over several ticks. A change that is made meanwhile follows the one under way.
func (k *Shared[T]) SetPace(agents int) { k.pace = (agents + 63) &^ 63 }

// Get returns the value as far as it has reached the agent, and watches it.
func (k *Shared[T]) Get(r Reader) T {
	k.watch(r)
	if r.readLog != nil {
		k.readers.Add(r.agent.Index())
	}
	if k.spreading && r.agent.Index() >= k.front {
		return k.behind
	}
	return k.ahead
}

// Peek returns the latest value without watching it.
func (k *Shared[T]) Peek() T { return k.value }

// Set changes the value, and wakes its readers if it was different.
func (k *Shared[T]) Set(value T) {
	if k.value == value {
		return
	}
	if k.value, k.hashed = value, false; !k.spreading {
		k.Spread()
	}
}

// Spread takes a change to the next agents, if one is under way. A fact with a pace needs a call in every tick.
func (k *Shared[T]) Spread() {
	if !k.spreading {
		if k.ahead == k.value {
			return
		}
		k.ahead, k.behind, k.front = k.value, k.ahead, 0
	}
	from := k.front >> 6
	k.front += cmp.Or(k.pace, k.store.Len()+63)
	k.spreading = k.front < k.store.Len()
	reached := k.readers[min(from, len(k.readers)):min(k.front>>6, len(k.readers))]
	for agent := range reached.All() {
		k.wakeIfWatching(int32(from<<6 + agent))
	}
	clear(reached)
}

func (k *Shared[T]) drop(ID) {}

func (k *Shared[T]) describe(id ID) (string, bool) {
	if !id.IsZero() {
		return "", false
	}
	return fmt.Sprint(k.value), true
}

func (k *Shared[T]) save() snapshot.Part {
	return snapshot.Parts{snapshot.Value(&k.sharedState), snapshot.Slice(&k.readers)}
}

func (k *Shared[T]) reset() { k.sharedState, k.readers = sharedState[T]{}, nil }
