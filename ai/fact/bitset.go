package fact

// bitset is a growing set of indexes.
type bitset []uint64

func (b bitset) has(index int32) bool {
	word := uint(index) / 64
	return word < uint(len(b)) && b[word]&(1<<(uint(index)%64)) != 0
}

func (b *bitset) add(index int32) {
	*b = grown(*b, int(index)/64+1)
	(*b)[index/64] |= 1 << (index % 64)
}

// remove takes out an index that is in the set.
func (b bitset) remove(index int32) { b[index/64] &^= 1 << (index % 64) }
