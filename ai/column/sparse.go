package column

import "tiptoe/ai/snapshot"

const (
	pageShift = 6
	pageRows  = 1 << pageShift
)

// Sparse is a column for what few things have: rows take memory a page at a time, when first written. The zero value is empty.
type Sparse[T any] struct {
	starts Column[int32] // by page: where it starts in rows, plus one
	rows   Column[T]
}

// At returns row i, which is zero until written.
func (s *Sparse[T]) At(i int) (row T) {
	if start := s.starts.At(i >> pageShift); start != 0 {
		return s.rows.rows[int(start-1)+i%pageRows]
	}
	return row
}

// Ensure returns row i for writing, until the next call.
func (s *Sparse[T]) Ensure(i int) *T {
	if s.starts.At(i>>pageShift) == 0 {
		*s.starts.Ensure(i >> pageShift) = int32(s.rows.Append(pageRows) + 1)
	}
	return s.rows.Edit(int(s.starts.At(i>>pageShift)-1) + i%pageRows)
}

// Zero sets row i to the zero value.
func (s *Sparse[T]) Zero(i int) {
	if s.starts.At(i>>pageShift) != 0 {
		var zero T
		*s.Ensure(i) = zero
	}
}

// Clear removes every row, and keeps the memory.
func (s *Sparse[T]) Clear() {
	s.starts.Clear()
	s.rows.Clear()
}

// Snapshot saves the rows.
func (s *Sparse[T]) Snapshot() snapshot.Part {
	return snapshot.Parts{s.starts.Snapshot(), s.rows.Snapshot()}
}
