package column

import "tiptoe/ai/snapshot"

// Pool is a column that hands out its rows and reuses them, the latest freed
// first. Row 0 is never handed out, so 0 can mean none. The zero value is empty.
type Pool[T any] struct {
	Column[T]
	free []int32
}

// Put stores a value and returns its row.
func (p *Pool[T]) Put(value T) int32 {
	row, ok := Pop(&p.free)
	if !ok {
		p.Grow(1)
		row = int32(p.Append(1))
	}
	*p.Edit(int(row)) = value
	return row
}

// Take frees a row and returns its value, which stays there until the next Put.
func (p *Pool[T]) Take(row int32) T {
	p.free = append(p.free, row)
	return p.rows[row]
}

// Clear frees every row, and keeps the memory.
func (p *Pool[T]) Clear() {
	p.Column.Clear()
	p.free = p.free[:0]
}

// Snapshot saves the rows, and which of them are free.
func (p *Pool[T]) Snapshot() snapshot.Part {
	return snapshot.Parts{p.Column.Snapshot(), snapshot.Slice(&p.free)}
}

// Pop takes the last of a list of free rows, if it has any.
func Pop(free *[]int32) (row int32, ok bool) {
	last := len(*free) - 1
	if last < 0 {
		return 0, false
	}
	row, *free = (*free)[last], (*free)[:last]
	return row, true
}
