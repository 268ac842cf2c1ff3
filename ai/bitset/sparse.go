package bitset

import (
	"math/bits"

	"tiptoe/ai/snapshot"
)

// Sparse is a set that is cheap to walk when it has few members: it skips 4,096
// absent numbers at a time, and costs nothing when empty. The zero value is empty.
type Sparse struct {
	words   Set
	nonzero Set // the indexes of the words that have members
	used    int // how many those are
}

// Grow makes room for the numbers below limit. Add and Remove need that room.
func (s *Sparse) Grow(limit int) {
	s.words.Grow(limit)
	s.nonzero.Grow(len(s.words))
}

// Add puts i in the set.
func (s *Sparse) Add(i int) {
	word := &s.words[i>>6]
	if *word == 0 {
		s.nonzero[i>>12] |= 1 << (i >> 6 & 63)
		s.used++
	}
	*word |= 1 << (i & 63)
}

// Remove takes i out of the set.
func (s *Sparse) Remove(i int) {
	word, bit := &s.words[i>>6], uint64(1)<<(i&63)
	if *word == bit {
		s.nonzero.Remove(i >> 6)
		s.used--
	}
	*word &^= bit
}

// Word returns the members from 64*index to 64*index+63, as in a [Set].
func (s *Sparse) Word(index int) uint64 { return s.words[index] }

// NextWord returns the index of the first word from a given one on that has members, or -1.
func (s *Sparse) NextWord(from int) int {
	for ; s.used > 0 && from>>6 < len(s.nonzero); from = from | 63 + 1 {
		if rest := s.nonzero[from>>6] >> (from & 63); rest != 0 {
			return from + bits.TrailingZeros64(rest)
		}
	}
	return -1
}

// Snapshot saves the set.
func (s *Sparse) Snapshot() snapshot.Part {
	return snapshot.Parts{snapshot.Slice(&s.words), snapshot.Slice(&s.nonzero), snapshot.Value(&s.used)}
}
