package snapshot

import (
	"os"
	"reflect"
	"runtime"
	"slices"
	"sync"
	"unsafe"
)

// largeCopy is the fewest bytes for which memory is made ready ahead.
const largeCopy = 256 << 10

// preparing keeps that work to one core.
var preparing sync.Mutex

// Spare keeps the memory ready for the next copy of one slice. Fresh memory costs ten times
// as much to touch as to fill, so another core touches it first. The zero value is ready to use.
//
// It is not generic, as each package that can reach a generic type compiles its methods again for every type.
type Spare struct {
	ready chan reflect.Value // Nil if nothing was prepared.
}

// Clone returns a copy of rows, and prepares for another.
func Clone[T any](s *Spare, rows []T) []T {
	var zero T
	if uintptr(cap(rows))*unsafe.Sizeof(zero) < largeCopy {
		return slices.Clone(rows)
	}
	return s.clone(reflect.ValueOf(rows)).Interface().([]T)
}

func (s *Spare) clone(rows reflect.Value) reflect.Value {
	memory := reflect.Zero(rows.Type())
	select {
	case memory = <-s.ready:
	default:
	}
	memory = reflect.AppendSlice(memory, rows)
	s.Prepare(rows.Type(), rows.Cap())
	return memory
}

// Prepare gets memory for a slice of some type and length, if that is a lot, without waiting for it.
func (s *Spare) Prepare(slice reflect.Type, length int) {
	size := int(slice.Elem().Size())
	if s.ready = nil; length*size < largeCopy || runtime.GOMAXPROCS(0) == 1 {
		return
	}
	ready := make(chan reflect.Value, 1)
	s.ready = ready
	go func() {
		preparing.Lock()
		defer preparing.Unlock()
		memory := reflect.MakeSlice(slice, length, length)
		for i := 0; i < length; i += max(1, os.Getpagesize()/size) {
			memory.Index(i).SetZero()
		}
		ready <- memory.Slice(0, 0)
	}()
}

// LargeSlice is [Slice] for a variable that may be large.
func LargeSlice[T any](s *Spare, variable *[]T) Part { return restoring(variable, Clone(s, *variable)) }
