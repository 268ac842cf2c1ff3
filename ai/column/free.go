package column

import (
	"slices"

	"tiptoe/ai/snapshot"
)

// FreeBlocks lists the unused blocks of a column's rows by size, for reuse. The zero value is empty.
type FreeBlocks struct{ bySize [][]int32 }

// Push lists the block that starts at a row. Size is any small number that tells sizes apart.
func (f *FreeBlocks) Push(size int, start int32) {
	starts := Ensure(&f.bySize, size)
	*starts = append(*starts, start)
}

// Pop takes the block of a size that was listed last, if there is one.
func (f *FreeBlocks) Pop(size int) (start int32, ok bool) {
	if size >= len(f.bySize) {
		return 0, false
	}
	return Pop(&f.bySize[size])
}

// Snapshot saves the lists.
func (f *FreeBlocks) Snapshot() snapshot.Part { return &savedBlocks{f, f.clone()} }

func (f *FreeBlocks) clone() FreeBlocks {
	bySize := slices.Clone(f.bySize)
	for size, starts := range bySize {
		bySize[size] = slices.Clone(starts)
	}
	return FreeBlocks{bySize}
}

type savedBlocks struct {
	into  *FreeBlocks
	saved FreeBlocks
}

func (s *savedBlocks) Restore() { *s.into = s.saved.clone() }

// Pop takes the last of a list of unused rows, if it has any.
func Pop(free *[]int32) (row int32, ok bool) {
	last := len(*free) - 1
	if last < 0 {
		return 0, false
	}
	row, *free = (*free)[last], (*free)[:last]
	return row, true
}
