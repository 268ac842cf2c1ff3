package sense

import (
	"iter"

	"tiptoe/ai/column"
	"tiptoe/ai/snapshot"
)

// linkedLists holds many short lists, one per small integer key, in one pool. An
// empty list costs four bytes, and a steady run allocates nothing.
type linkedLists[T any] struct {
	heads column.Column[int32] // links count from 1; 0 ends a list
	links []link[T]
	free  int32
}

type link[T any] struct {
	value T
	next  int32
}

func (c *linkedLists[T]) isEmpty(key int) bool { return c.heads.At(key) == 0 }

// push puts a value at the front of a list.
func (c *linkedLists[T]) push(key int, value T) {
	at := c.free
	if at == 0 {
		c.links = append(c.links, link[T]{})
		at = int32(len(c.links))
	}
	head := c.heads.Ensure(key)
	c.free = c.links[at-1].next
	c.links[at-1] = link[T]{value, *head}
	*head = at
}

// all walks a list from its front. The pool must not change meanwhile.
func (c *linkedLists[T]) all(key int) iter.Seq[*T] {
	return func(yield func(*T) bool) {
		for at := c.heads.At(key); at != 0; at = c.links[at-1].next {
			if !yield(&c.links[at-1].value) {
				return
			}
		}
	}
}

// remove drops the first value that matches.
func (c *linkedLists[T]) remove(key int, matches func(T) bool) {
	if c.isEmpty(key) {
		return
	}
	for from := c.heads.Ensure(key); *from != 0; from = &c.links[*from-1].next {
		if matches(c.links[*from-1].value) {
			c.unlink(from)
			return
		}
	}
}

// drain empties a list, front first, onto the end of dst.
func (c *linkedLists[T]) drain(key int, dst []T) []T {
	for !c.isEmpty(key) {
		dst = append(dst, c.unlink(c.heads.Ensure(key)))
	}
	return dst
}

func (c *linkedLists[T]) unlink(from *int32) T {
	at := *from
	gone := &c.links[at-1]
	*from, gone.next, c.free = gone.next, c.free, at
	return gone.value
}

func (c *linkedLists[T]) clear() {
	c.heads.Clear()
	c.links, c.free = c.links[:0], 0
}

func (c *linkedLists[T]) save() snapshot.Part {
	return snapshot.Parts{c.heads.Snapshot(), snapshot.Slice(&c.links), snapshot.Value(&c.free)}
}
