package tree

import "math/bits"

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
