// Package column holds arrays with a row for each thing, which grow on demand
// and can be saved and restored.
package column

import (
	"slices"

	"tiptoe/ai/snapshot"
)

// Column is a growing array of plain data. The zero value is empty.
//
// Every write says which rows it touches, so that a snapshot can share what has
// not changed with the one before it. A pointer or slice from a column is good
// until the column next grows, and for writing only until the next snapshot.
type Column[T any] struct {
	rows    []T
	saved   *saved[T] // the latest snapshot taken or restored
	current bool      // saved still equals rows
}

// Len returns the number of rows.
func (c *Column[T]) Len() int { return len(c.rows) }

// Rows returns every row, for reading only.
func (c *Column[T]) Rows() []T { return c.rows }

// At returns row i, or the zero value if there is no such row.
func (c *Column[T]) At(i int) (row T) {
	if uint(i) < uint(len(c.rows)) {
		return c.rows[i]
	}
	return row
}

// Edit returns row i, which must exist, for writing.
func (c *Column[T]) Edit(i int) *T {
	c.current = false
	return &c.rows[i]
}

// EditRange returns count rows from first on, which must exist, for writing.
func (c *Column[T]) EditRange(first, count int) []T {
	c.current = false
	return c.rows[first : first+count]
}

// Ensure is [Column.Edit] that first grows the column to have a row i.
func (c *Column[T]) Ensure(i int) *T {
	c.Grow(i + 1)
	return c.Edit(i)
}

// Grow adds zero rows until there are at least length.
func (c *Column[T]) Grow(length int) {
	if length > len(c.rows) {
		c.rows, c.current = Grow(c.rows, length), false
	}
}

// Append adds count zero rows and returns the first one's index. When it runs
// out of room it doubles it, which copies least when a whole crowd arrives at once.
func (c *Column[T]) Append(count int) (first int) {
	if first = len(c.rows); first+count > cap(c.rows) {
		c.rows = slices.Grow(c.rows, max(first, count))
	}
	c.Grow(first + count)
	return first
}

// Zero sets row i, if there is one, to the zero value.
func (c *Column[T]) Zero(i int) {
	if i < len(c.rows) {
		clear(c.EditRange(i, 1))
	}
}

// Clear removes every row, and keeps the memory.
func (c *Column[T]) Clear() { c.rows, c.current = c.rows[:0], false }

// Snapshot saves the rows. If nothing was written since the latest snapshot was
// taken or restored, it returns that same one.
func (c *Column[T]) Snapshot() snapshot.Part {
	if !c.current {
		c.saved, c.current = &saved[T]{c, slices.Clone(c.rows)}, true
	}
	return c.saved
}

// Matches reports whether restoring a snapshot is known to change nothing.
func (c *Column[T]) Matches(part snapshot.Part) bool { return c.current && part == c.saved }

type saved[T any] struct {
	column *Column[T]
	rows   []T
}

func (s *saved[T]) Restore() {
	if c := s.column; !c.Matches(s) {
		c.rows, c.saved, c.current = append(c.rows[:0], s.rows...), s, true
	}
}

// Grow returns a plain slice with zero values added until it has at least length.
func Grow[S ~[]T, T any](rows S, length int) S {
	if length <= len(rows) {
		return rows
	}
	return append(rows, make(S, length-len(rows))...)
}

// Ensure returns element i of a plain slice, which grows to have one.
func Ensure[T any](rows *[]T, i int) *T {
	*rows = Grow(*rows, i+1)
	return &(*rows)[i]
}
