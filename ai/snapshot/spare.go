package snapshot

import (
	"os"
	"runtime"
	"slices"
	"sync"
	"unsafe"
)

// largeCopy is the fewest bytes for which memory is made ready ahead.
const largeCopy = 256 << 10

// preparing keeps that work to one core.
var preparing sync.Mutex

// Spare makes copies of one slice, and keeps the memory for the next copy ready. Fresh
// memory costs ten times as much to touch as to fill, so that is done on another core. The zero value is ready to use.
type Spare[T any] struct {
	ready chan []T // Nil if nothing was prepared.
}

// Clone returns a copy of rows, and prepares for another.
func (s *Spare[T]) Clone(rows []T) (saved []T) {
	select {
	case memory := <-s.ready:
		saved = append(memory, rows...)
	default:
		saved = slices.Clone(rows)
	}
	s.Prepare(cap(rows))
	return saved
}

// Prepare gets memory for a copy of so many rows, if that is a lot, without waiting for it.
func (s *Spare[T]) Prepare(rows int) {
	var zero T
	size := int(unsafe.Sizeof(zero))
	if s.ready = nil; rows*size < largeCopy || runtime.GOMAXPROCS(0) == 1 {
		return
	}
	ready := make(chan []T, 1)
	s.ready = ready
	go func() {
		preparing.Lock()
		defer preparing.Unlock()
		memory := make([]T, rows)
		for i := 0; i < rows; i += max(1, os.Getpagesize()/size) {
			memory[i] = zero
		}
		ready <- memory[:0]
	}()
}

// Slice is the package's [Slice] for a variable that may be large.
func (s *Spare[T]) Slice(variable *[]T) Part { return restoring(variable, s.Clone(*variable)) }
