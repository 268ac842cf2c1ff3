package tree

import (
	"tiptoe/ai/column"
	"tiptoe/ai/snapshot"
)

// pool stores values at indexes that it hands out and reuses. Index 0 means none.
type pool[T any] struct {
	items column.Column[T]
	free  []int32
}

func (p *pool[T]) put(item T) int32 {
	at, ok := column.Pop(&p.free)
	if !ok {
		p.items.Grow(1)
		at = int32(p.items.Append(1))
	}
	*p.edit(at) = item
	return at
}

// at returns the value at an index, and the zero value for none.
func (p *pool[T]) at(index int32) T { return p.items.At(int(index)) }

func (p *pool[T]) edit(index int32) *T { return p.items.Edit(int(index)) }

// take frees an index. Its value stays there until the next put.
func (p *pool[T]) take(index int32) T {
	p.free = append(p.free, index)
	return p.at(index)
}

func (p *pool[T]) save() snapshot.Part {
	return snapshot.Parts{p.items.Snapshot(), snapshot.Slice(&p.free)}
}

func (p *pool[T]) reset() { *p = pool[T]{} }
