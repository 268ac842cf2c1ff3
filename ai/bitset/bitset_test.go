package bitset_test

import (
	"maps"
	"math/bits"
	"slices"
	"testing"

	"tiptoe/ai/bitset"
	"tiptoe/ai/dice"
)

func members(s *bitset.Sparse) (all []int) {
	for word := s.NextWord(0); word >= 0; word = s.NextWord(word + 1) {
		for rest := s.Word(word); rest != 0; rest &= rest - 1 {
			all = append(all, word*64+bits.TrailingZeros64(rest))
		}
	}
	return all
}

func TestBothSetsAgreeWithAMap(t *testing.T) {
	const limit = 3*4096 + 1
	var set bitset.Set
	var sparse bitset.Sparse
	sparse.Grow(limit)
	want, random := map[int]bool{}, dice.New(1)
	for range 1000 {
		i, member := random.Intn(25)*512, random.Intn(2) == 0
		i = max(i-random.Intn(2), 0) // The last bit of a word too.
		if set.Put(i, member); member {
			sparse.Add(i)
			want[i] = true
		} else {
			sparse.Remove(i)
			delete(want, i)
		}
		sorted := slices.Sorted(maps.Keys(want))
		parts := slices.AppendSeq(slices.Collect(set.Part(0, 2)), set.Part(1, 2))
		slices.Sort(parts)
		if set.Has(i) != member || !slices.Equal(slices.Collect(set.All()), sorted) || !slices.Equal(parts, sorted) || !slices.Equal(members(&sparse), sorted) {
			t.Fatalf("after putting %d as %v the sets differ from %v", i, member, sorted)
		}
	}
}
