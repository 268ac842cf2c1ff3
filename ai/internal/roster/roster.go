// Package roster holds what is kept by agent index: sets that are walked in
// order, and rows that grow on demand.
package roster

import (
	"iter"
	"math/bits"
)

// Set has one bit an agent. The zero value is empty.
type Set []uint64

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

// Has reports whether i is in the set.
func (s Set) Has(i int) bool { return i>>6 < len(s) && s[i>>6]&(1<<(i&63)) != 0 }

// Part yields one of several interleaved parts of the set, so that turns
// 0 to parts-1 visit every member once. The loop may remove the member it is given.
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

// Extend returns rows grown with zero values until it has a row i.
func Extend[T any](rows []T, i int) []T {
	if i < len(rows) {
		return rows
	}
	return append(rows, make([]T, i+1-len(rows))...)
}
