package query

import "slices"

// fifo is a queue whose entries are numbered from 1 in the order they joined.
// It reuses its memory.
type fifo[T any] struct {
	entries []T
	head    int // How many of entries have left.
	before  int // How many left before entries[0].
}

func (q *fifo[T]) waiting() []T { return q.entries[q.head:] }

func (q *fifo[T]) push(entry T) (number int) {
	if len(q.entries) == cap(q.entries) && 2*q.head >= len(q.entries) {
		q.entries = q.entries[:copy(q.entries, q.waiting())]
		q.before, q.head = q.before+q.head, 0
	} else if len(q.entries) == cap(q.entries) {
		q.entries = slices.Grow(q.entries, len(q.entries))
	}
	q.entries = append(q.entries, entry)
	return q.before + len(q.entries)
}

func (q *fifo[T]) pop() T {
	q.head++
	return q.entries[q.head-1]
}

// find returns a numbered entry, or nil if it has left.
func (q *fifo[T]) find(number int) *T {
	if i := number - 1 - q.before; i >= q.head {
		return &q.entries[i]
	}
	return nil
}

// clear makes every entry leave.
func (q *fifo[T]) clear() { q.head = len(q.entries) }
