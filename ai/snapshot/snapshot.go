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

// Func is a part that a function restores.
type Func func()

// Restore implements [Part].
func (f Func) Restore() { f() }

// Value saves a variable by assignment.
func Value[T any](variable *T) Part {
	saved := *variable
	return Func(func() { *variable = saved })
}

// Slice saves a slice's elements. Restoring them reuses the slice's memory. For
// an array with a row for each thing, use package column instead.
func Slice[S ~[]T, T any](variable *S) Part { return restoring(variable, slices.Clone(*variable)) }

func restoring[S ~[]T, T any](variable *S, saved S) Part {
	return Func(func() { *variable = append((*variable)[:0], saved...) })
}
