// Package column holds arrays with a row for each thing, which grow on demand
// and can be saved and restored.
package column

import (
	"reflect"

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
	spare   snapshot.Spare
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

// EditAll returns every row for writing.
func (c *Column[T]) EditAll() []T {
	c.current = false
	return c.rows
}

// Ensure is [Column.Edit] that first grows the column to have a row i.
func (c *Column[T]) Ensure(i int) *T {
	c.Grow(i + 1)
	return c.Edit(i)
}

// Grow adds zero rows until there are at least length.
func (c *Column[T]) Grow(length int) {
	if length > len(c.rows) {
		c.grow(length)
	}
}

func (c *Column[T]) grow(length int) {
	if length > cap(c.rows) {
		c.Reserve(max(length, roomAfter(cap(c.rows))))
	} else {
		clear(c.rows[len(c.rows):length])
	}
	c.rows, c.current = c.rows[:length], false
}

// roomAfter returns the capacity that follows one. Large columns leave less of theirs unused.
func roomAfter(capacity int) int {
	if capacity < 1<<15 {
		return 2*capacity + 4
	}
	return capacity + capacity/4
}

// Reserve makes room for so many rows in all. It leaves the new memory untouched, so that its cost comes as it is used.
func (c *Column[T]) Reserve(rows int) {
	if rows <= cap(c.rows) {
		return
	}
	c.rows = append(make([]T, 0, rows), c.rows...)
	if c.saved != nil {
		c.spare.Prepare(reflect.TypeFor[[]T](), rows)
	}
}

// Append adds count zero rows and returns the first one's index.
func (c *Column[T]) Append(count int) (first int) {
	first = len(c.rows)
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
		c.saved, c.current = &saved[T]{c, snapshot.Clone(&c.spare, c.rows)}, true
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
