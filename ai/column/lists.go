package column

import (
	"iter"

	"tiptoe/ai/snapshot"
)

// Lists holds a short linked list for each small integer key. An empty list costs
// four bytes, and steady use allocates nothing. The zero value has only empty lists.
type Lists[T any] struct {
	heads Column[int32]
	links Pool[link[T]]
}

type link[T any] struct {
	value T
	next  int32
}

// IsEmpty reports whether a list has no values.
func (l *Lists[T]) IsEmpty(key int) bool { return l.heads.At(key) == 0 }

// Push puts a value at the front of a list.
func (l *Lists[T]) Push(key int, value T) {
	head := l.heads.Ensure(key)
	*head = l.links.Put(link[T]{value, *head})
}

// Pop takes the value at the front of a list, if it has one.
func (l *Lists[T]) Pop(key int) (value T, ok bool) {
	if l.IsEmpty(key) {
		return value, false
	}
	first := l.links.Take(l.heads.At(key))
	*l.heads.Edit(key) = first.next
	return first.value, true
}

// All yields a list's values from the front. The loop must not push, and may
// remove only the value that it is given.
func (l *Lists[T]) All(key int) iter.Seq[T] {
	return func(yield func(T) bool) {
		for at := l.heads.At(key); at != 0 && yield(l.links.rows[at].value); {
			at = l.links.rows[at].next
		}
	}
}

// Remove drops the first value of a list that matches, if any does.
func (l *Lists[T]) Remove(key int, matches func(T) bool) {
	for from := l.heads.Ensure(key); *from != 0; from = &l.links.Edit(int(*from)).next {
		if matches(l.links.rows[*from].value) {
			*from = l.links.Take(*from).next
			return
		}
	}
}

// Clear empties every list, and keeps the memory.
func (l *Lists[T]) Clear() {
	l.heads.Clear()
	l.links.Clear()
}

// Snapshot saves every list.
func (l *Lists[T]) Snapshot() snapshot.Part {
	return snapshot.Parts{l.heads.Snapshot(), l.links.Snapshot()}
}
