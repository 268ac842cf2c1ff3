// Package bitset holds sets of small numbers, such as agents' indexes, a bit each.
package bitset

import (
	"iter"
	"math/bits"

	"tiptoe/ai/column"
)

// Set has i as bit i%64 of word i/64. The zero value is empty.
type Set []uint64

// Grow makes room for the numbers below limit, so that adding them does not allocate.
func (s *Set) Grow(limit int) { *s = column.Grow(*s, (limit+63)>>6) }

// Has reports whether i is in the set.
func (s Set) Has(i int) bool { return uint(i>>6) < uint(len(s)) && s[i>>6]>>(i&63)&1 != 0 }

// Add puts i in the set.
func (s *Set) Add(i int) {
	for i>>6 >= len(*s) {
		*s = append(*s, 0)
	}
	(*s)[i>>6] |= 1 << (i & 63)
}

// Remove takes i out of the set.
func (s Set) Remove(i int) {
	if i>>6 < len(s) {
		s[i>>6] &^= 1 << (i & 63)
	}
}

// Put adds i if member is true, and otherwise removes it.
func (s *Set) Put(i int, member bool) {
	if member {
		s.Add(i)
	} else {
		s.Remove(i)
	}
}

// All yields the members in rising order. The loop may remove the one it is given.
func (s Set) All() iter.Seq[int] { return s.Part(0, 1) }

// Part is [Set.All] for one of several interleaved parts of the set, so that
// turns 0 to parts-1 visit every member once.
func (s Set) Part(turn, parts int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for w := turn % parts; w < len(s); w += parts {
			for word := s[w]; word != 0; word &= word - 1 {
				if !yield(w<<6 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}
