// Package fifo holds a first-in, first-out queue that reuses its memory.
package fifo

import (
	"tiptoe/ai/snapshot"
)

// Queue numbers its entries from 1, in the order they were pushed. The zero value is empty.
type Queue[T any] struct {
	entries []T
	head    int // how many of entries have been popped
	before  int // how many were popped before entries[0]
	spare   snapshot.Spare
}

// Len returns how many entries are waiting.
func (q *Queue[T]) Len() int { return len(q.entries) - q.head }

// Waiting returns the entries, oldest first. The slice is good until the next Push.
func (q *Queue[T]) Waiting() []T { return q.entries[q.head:] }

// Front returns the oldest entry, which must exist.
func (q *Queue[T]) Front() T { return q.entries[q.head] }

// Push adds an entry and returns its number.
func (q *Queue[T]) Push(entry T) (number int) {
	if len(q.entries) == cap(q.entries) && 2*q.head >= len(q.entries) {
		q.entries = q.entries[:copy(q.entries, q.Waiting())]
		q.before, q.head = q.before+q.head, 0
	} else if len(q.entries) == cap(q.entries) {
		q.entries = append(make([]T, 0, 2*q.Len()+1), q.Waiting()...) // Unlike slices.Grow, this leaves the new room untouched.
		q.before, q.head = q.before+q.head, 0
	}
	q.entries = append(q.entries, entry)
	return q.before + len(q.entries)
}

// Pop removes and returns the oldest entry, which must exist.
func (q *Queue[T]) Pop() T {
	q.head++
	return q.entries[q.head-1]
}

// Find returns the entry that was given a number, or nil if it has been popped.
func (q *Queue[T]) Find(number int) *T {
	if i := number - 1 - q.before; i >= q.head {
		return &q.entries[i]
	}
	return nil
}

// Snapshot saves the waiting entries and their numbers.
func (q *Queue[T]) Snapshot() snapshot.Part {
	waiting, before := snapshot.Clone(&q.spare, q.Waiting()), q.before+q.head
	return snapshot.Func(func() { q.entries, q.head, q.before = append(q.entries[:0], waiting...), 0, before })
}
