package parallel

import "tiptoe/ai/column"

// filterPart is how many items one core tests at a time.
const filterPart = 512

// Filter picks items from a list on several cores, so that a stage which must run on one has less to look at.
type Filter[T any] struct {
	keep  func(T) bool
	test  func(worker, part int)
	items []T
	kept  []T
	ends  []int // by part
}

// NewFilter returns a filter that keeps the items which pass a test. The test must only read.
func NewFilter[T any](keep func(T) bool) *Filter[T] {
	f := &Filter[T]{keep: keep}
	f.test = func(_, part int) {
		end := part * filterPart
		for _, item := range f.items[end:min(end+filterPart, len(f.items))] {
			if f.keep(item) {
				f.kept[end] = item
				end++
			}
		}
		f.ends[part] = end
	}
	return f
}

// Apply returns the items that pass, in their order. The list stands until the next call.
func (f *Filter[T]) Apply(pool *Pool, items []T) []T {
	parts := (len(items) + filterPart - 1) / filterPart
	f.items, f.kept, f.ends = items, column.Grow(f.kept, len(items)), column.Grow(f.ends, parts)
	pool.Run(parts, f.test)
	kept := f.kept[:0]
	for part, end := range f.ends[:parts] {
		kept = append(kept, f.kept[part*filterPart:end]...)
	}
	return kept
}
