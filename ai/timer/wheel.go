// Package timer keeps a deadline for each agent, at a cost that depends on how
// many come due and hardly on how many wait.
package timer

import (
	"tiptoe/ai/column"
	"tiptoe/ai/fact"
	"tiptoe/ai/snapshot"
)

// buckets is how many ticks one turn of the wheel takes. A timer that is
// further away than that is looked at once a turn.
const buckets = 1024

// Wheel holds at most one timer for each agent index, with a value to hand back
// when it fires. The zero Wheel is empty and stands at tick 0.
type Wheel[T any] struct {
	now    fact.Tick
	count  int
	heads  [buckets]int32
	timers column.Column[entry[T]] // by agent
}

// entry is in a bucket's list. Links are an agent's index plus one, and 0 ends a list.
type entry[T any] struct {
	deadline fact.Tick
	value    T
	previous int32 // for the first of a bucket, ^bucket; 0 if no timer is set
	next     int32
}

// Now is the tick of the latest [Wheel.Advance].
func (w *Wheel[T]) Now() fact.Tick { return w.now }

// Get returns an agent's timer, or [fact.Never] and the zero value if it has none.
func (w *Wheel[T]) Get(agent int) (deadline fact.Tick, value T) {
	if t := w.timers.At(agent); t.previous != 0 {
		return t.deadline, t.value
	}
	return fact.Never, value
}

// Set replaces an agent's timer. The deadline must be later than [Wheel.Now].
// [fact.Never] only cancels.
func (w *Wheel[T]) Set(agent int, deadline fact.Tick, value T) {
	if w.Cancel(agent); deadline == fact.Never {
		return
	}
	bucket := int32(deadline) & (buckets - 1)
	next := w.heads[bucket]
	*w.timers.Ensure(agent) = entry[T]{deadline, value, ^bucket, next}
	if next != 0 {
		w.timers.Edit(int(next - 1)).previous = int32(agent + 1)
	}
	w.heads[bucket] = int32(agent + 1)
	w.count++
}

// Cancel drops an agent's timer, if it has one.
func (w *Wheel[T]) Cancel(agent int) {
	t := w.timers.At(agent)
	switch {
	case t.previous == 0:
		return
	case t.previous > 0:
		w.timers.Edit(int(t.previous - 1)).next = t.next
	default:
		w.heads[^t.previous] = t.next
	}
	if t.next != 0 {
		w.timers.Edit(int(t.next - 1)).previous = t.previous
	}
	w.timers.Zero(agent)
	w.count--
}

// Advance moves the clock to any tick, and fires and drops the timers that are
// due by then. Their order depends only on the calls made so far. fire may set
// the timer of the agent that it is given, but no other.
func (w *Wheel[T]) Advance(now fact.Tick, fire func(agent int, value T)) {
	ticks := int64(now) - int64(w.now)
	if w.now = now; w.count == 0 {
		return
	}
	for ticks = min(ticks, buckets); ticks > 0; ticks-- {
		for link := w.heads[(int64(now)-ticks+1)&(buckets-1)]; link != 0; {
			agent := int(link - 1)
			t := w.timers.At(agent)
			if link = t.next; t.deadline > now {
				w.Set(agent, t.deadline, t.value)
				continue
			}
			w.Cancel(agent)
			fire(agent, t.value)
		}
	}
}

// Snapshot saves the clock and the timers.
func (w *Wheel[T]) Snapshot() snapshot.Part {
	return snapshot.Parts{snapshot.Value(&w.now), snapshot.Value(&w.count), snapshot.Value(&w.heads), w.timers.Snapshot()}
}
