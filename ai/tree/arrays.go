package tree

import "slices"

// grown returns s with at least n elements, the new ones zero.
func grown[T any](s []T, n int) []T {
	if n <= len(s) {
		return s
	}
	return append(s, make([]T, n-len(s))...)
}

// refill makes dst a copy of src, reusing its memory.
func refill[T any](dst *[]T, src []T) { *dst = append((*dst)[:0], src...) }

func pop(stack *[]int32) (top int32, ok bool) {
	last := len(*stack) - 1
	if last < 0 {
		return 0, false
	}
	top, *stack = (*stack)[last], (*stack)[:last]
	return top, true
}

// pool hands out places for values. Place 0 is never used, and means none.
type pool[T any] struct {
	items []T
	free  []int32
}

func (p *pool[T]) put(item T) int32 {
	at, ok := pop(&p.free)
	if !ok {
		at = int32(max(1, len(p.items)))
		if len(p.items) == cap(p.items) {
			// A whole crowd may start at once, and append alone would copy five times over.
			p.items = slices.Grow(p.items, len(p.items))
		}
		p.items = grown(p.items, int(at)+1)
	}
	p.items[at] = item
	return at
}

// at returns the value at a place, and the zero value for none.
func (p *pool[T]) at(place int32) (item T) {
	if place != 0 {
		item = p.items[place]
	}
	return item
}

// take frees a place. Its value stays there until the next put.
func (p *pool[T]) take(at int32) T {
	p.free = append(p.free, at)
	return p.items[at]
}

func (p *pool[T]) copyFrom(from *pool[T]) {
	refill(&p.items, from.items)
	refill(&p.free, from.free)
}
