package world

import (
	"iter"
	"math/bits"
)

// bitSet holds a bit per cell or lamp. The largest maps fit the processor's
// cache this way, which is what keeps rays fast.
type bitSet []uint64

func newBitSet(size int) bitSet { return make(bitSet, size/64+2) }

func (b bitSet) has(i int) bool { return b[i>>6]>>(i&63)&1 != 0 }

// three returns the bits before, at and after i, in a set made by newBitSet.
func (b bitSet) three(i int) uint32 {
	word, shift := (i-1)>>6, uint(i-1)&63
	return uint32(b[word]>>shift|b[word+1]<<1<<(63-shift)) & 7
}

func (b bitSet) put(i int, on bool) {
	if on {
		b[i>>6] |= 1 << (i & 63)
	} else {
		b[i>>6] &^= 1 << (i & 63)
	}
}

// members yields the set bits in order. The loop's body may clear them.
func (b bitSet) members() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range b {
			for ; word != 0; word &= word - 1 {
				if !yield(i<<6 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}
