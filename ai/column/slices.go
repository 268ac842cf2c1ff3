package column

import (
	"math/bits"
	"slices"

	"tiptoe/ai/snapshot"
)

// Slices holds a short slice for each small integer key, each in one piece. An empty one costs eight
// bytes, and steady use allocates nothing. The slices that it returns are good until the next write. The zero value has only empty ones.
type Slices[T any] struct {
	// Each slice is a block of items. Blocks are reused, and their sizes are powers of two.
	spans Column[span] // by key
	items Column[T]
	free  Lists[int32] // by size class, where unused blocks start
}

type span struct{ start, length int32 }

// sizeClass is the logarithm of the smallest block that holds n > 0 items.
func sizeClass(n int32) int { return bits.Len32(uint32(n - 1)) }

// Keys returns one more than the highest key that there is room for.
func (s *Slices[T]) Keys() int { return s.spans.Len() }

// Grow makes room for the keys below a limit.
func (s *Slices[T]) Grow(keys int) { s.spans.Grow(keys) }

// Len returns the length of a key's slice.
func (s *Slices[T]) Len(key int) int { return int(s.spans.At(key).length) }

// At returns a key's slice for reading, or nil if it is empty.
func (s *Slices[T]) At(key int) []T {
	at := s.spans.At(key)
	if at.length == 0 {
		return nil
	}
	return s.items.rows[at.start : at.start+at.length : at.start+at.length]
}

// Edit returns a key's slice for changing its items.
func (s *Slices[T]) Edit(key int) []T {
	at := s.spans.At(key)
	return s.items.EditRange(int(at.start), int(at.length))
}

// Set copies items into a key's slice.
func (s *Slices[T]) Set(key int, items []T) {
	s.resize(key, len(items), 0)
	copy(s.Edit(key), items)
}

// Append adds an item to the end of a key's slice.
func (s *Slices[T]) Append(key int, item T) {
	length := s.Len(key)
	s.resize(key, length+1, length)
	s.Edit(key)[length] = item
}

// RemoveAt takes one item out of a key's slice. The rest keep their order.
func (s *Slices[T]) RemoveAt(key, at int) {
	left := len(slices.Delete(s.Edit(key), at, at+1))
	s.resize(key, left, left)
}

// resize gives a key's slice a length, and keeps so many of its items. It overwrites none in the old block.
func (s *Slices[T]) resize(key, length, keep int) {
	at := s.spans.Ensure(key)
	old, class := *at, sizeClass(int32(length))
	if at.length = int32(length); old.length > 0 && length > 0 && sizeClass(old.length) == class {
		return
	}
	if at.start = 0; length > 0 {
		start, reused := s.free.Pop(class)
		if !reused {
			start = int32(s.items.Append(1 << class))
		}
		at.start = start
		copy(s.items.EditRange(int(start), keep), s.items.rows[old.start:])
	}
	if old.length > 0 {
		s.free.Push(sizeClass(old.length), old.start)
	}
}

// Clear empties every slice, and keeps the memory.
func (s *Slices[T]) Clear() {
	s.spans.Clear()
	s.items.Clear()
	s.free.Clear()
}

// Snapshot saves every slice.
func (s *Slices[T]) Snapshot() snapshot.Part {
	return snapshot.Parts{s.spans.Snapshot(), s.items.Snapshot(), s.free.Snapshot()}
}
