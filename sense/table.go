package sense

import "slices"

// table is a growing array whose snapshots share one copy until it is edited,
// so that settings which rarely change cost nothing to save again.
type table[T any] struct {
	rows  []T
	saved *[]T // equal to rows, or nil
}

// at returns row i, or the zero row past the end.
func (t *table[T]) at(i int) (row T) {
	if i < len(t.rows) {
		return t.rows[i]
	}
	return row
}

// edit returns row i for writing, growing the table as needed.
func (t *table[T]) edit(i int) *T {
	if missing := i + 1 - len(t.rows); missing > 0 {
		t.rows = append(t.rows, make([]T, missing)...)
	}
	t.saved = nil
	return &t.rows[i]
}

// reset zeroes row i.
func (t *table[T]) reset(i int) {
	if i < len(t.rows) {
		var zero T
		*t.edit(i) = zero
	}
}

func (t *table[T]) snapshot() *[]T {
	if t.saved == nil {
		rows := slices.Clone(t.rows)
		t.saved = &rows
	}
	return t.saved
}

// restore reports whether it had to replace the rows.
func (t *table[T]) restore(saved *[]T) bool {
	if t.saved == saved {
		return false
	}
	t.rows, t.saved = append(t.rows[:0], *saved...), saved
	return true
}
