// Package snapshot saves pieces of state and puts them back. A system lists its
// pieces once, and gets both directions.
package snapshot

import "slices"

// Part is an immutable copy of some state.
type Part interface {
	// Restore writes the copy back to where it was taken from. It stays usable.
	Restore()
}

// Parts is several parts, restored in order.
type Parts []Part

// Restore implements [Part].
func (parts Parts) Restore() {
	for _, part := range parts {
		part.Restore()
	}
}

// Value saves a variable by assignment.
func Value[T any](variable *T) Part { return &value[T]{variable, *variable} }

type value[T any] struct {
	variable *T
	saved    T
}

func (v *value[T]) Restore() { *v.variable = v.saved }

// Slice saves a slice's elements. Restoring them reuses the slice's memory. For
// an array with a row for each thing, use package column instead.
func Slice[S ~[]T, T any](variable *S) Part { return &slice[S, T]{variable, slices.Clone(*variable)} }

type slice[S ~[]T, T any] struct {
	variable *S
	saved    S
}

func (s *slice[S, T]) Restore() { *s.variable = append((*s.variable)[:0], s.saved...) }
