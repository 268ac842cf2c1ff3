package sense

import "iter"

// chains holds many short lists, one per small integer key, in one pool. An
// empty list costs four bytes, and a steady run allocates nothing.
type chains[T any] struct {
	heads table[int32] // links count from 1; 0 ends a list
	links []link[T]
	free  int32
}

type link[T any] struct {
	value T
	next  int32
}

func (c *chains[T]) isEmpty(key int) bool { return c.heads.at(key) == 0 }

// push puts a value at the front of a list.
func (c *chains[T]) push(key int, value T) {
	at := c.free
	if at == 0 {
		c.links = append(c.links, link[T]{})
		at = int32(len(c.links))
	}
	head := c.heads.edit(key)
	c.free = c.links[at-1].next
	c.links[at-1] = link[T]{value, *head}
	*head = at
}

// all walks a list from its front. The pool must not change meanwhile.
func (c *chains[T]) all(key int) iter.Seq[*T] {
	return func(yield func(*T) bool) {
		for at := c.heads.at(key); at != 0; at = c.links[at-1].next {
			if !yield(&c.links[at-1].value) {
				return
			}
		}
	}
}

// remove drops the first value that matches.
func (c *chains[T]) remove(key int, matches func(T) bool) {
	if c.isEmpty(key) {
		return
	}
	for from := c.heads.edit(key); *from != 0; from = &c.links[*from-1].next {
		if matches(c.links[*from-1].value) {
			c.unlink(from)
			return
		}
	}
}

// drain empties a list, front first, onto the end of dst.
func (c *chains[T]) drain(key int, dst []T) []T {
	for !c.isEmpty(key) {
		dst = append(dst, c.unlink(c.heads.edit(key)))
	}
	return dst
}

func (c *chains[T]) unlink(from *int32) T {
	at := *from
	gone := &c.links[at-1]
	*from, gone.next, c.free = gone.next, c.free, at
	return gone.value
}

// savedChains is a snapshot of [chains].
type savedChains[T any] struct {
	heads *[]int32
	links []link[T]
	free  int32
}

func (c *chains[T]) snapshot() savedChains[T] {
	return savedChains[T]{c.heads.snapshot(), append([]link[T](nil), c.links...), c.free}
}

func (c *chains[T]) restore(saved savedChains[T]) {
	c.heads.restore(saved.heads)
	c.links, c.free = append(c.links[:0], saved.links...), saved.free
}
