package tree

import (
	"math/bits"
	"slices"
)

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

// indexSet is a set of agents that is walked in order, skipping 4,096 absent
// ones at a time, and at no cost when it is empty.
type indexSet struct {
	words   []uint64
	summary []uint64 // a bit for each word that is not zero
	used    int      // how many words are not zero
}

// fit makes room for the indexes below n.
func (s *indexSet) fit(n int) {
	s.words = grown(s.words, n>>6+1)
	s.summary = grown(s.summary, n>>12+1)
}

func (s *indexSet) has(index int) bool {
	return index>>6 < len(s.words) && s.words[index>>6]>>(index&63)&1 != 0
}

func (s *indexSet) add(index int) {
	word := &s.words[index>>6]
	if *word == 0 {
		s.summary[index>>12] |= 1 << (index >> 6 & 63)
		s.used++
	}
	*word |= 1 << (index & 63)
}

func (s *indexSet) remove(index int) {
	word, bit := &s.words[index>>6], uint64(1)<<(index&63)
	if *word == bit {
		s.summary[index>>12] &^= 1 << (index >> 6 & 63)
		s.used--
	}
	*word &^= bit
}

// nextWord returns the first word from a given one on that is not zero, or -1.
func (s *indexSet) nextWord(from int) int {
	for ; s.used > 0 && from>>6 < len(s.summary); from = from | 63 + 1 {
		if rest := s.summary[from>>6] >> (from & 63); rest != 0 {
			return from + bits.TrailingZeros64(rest)
		}
	}
	return -1
}

func (s *indexSet) copyFrom(from *indexSet) {
	refill(&s.words, from.words)
	refill(&s.summary, from.summary)
	s.used = from.used
}
