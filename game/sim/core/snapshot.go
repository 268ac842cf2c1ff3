package core

import (
	"tiptoe/ai/column"
	"tiptoe/ai/fact"
	"tiptoe/ai/snapshot"
)

// Snapshot copies, between ticks, the systems and all that their users keep.
func (s *Systems) Snapshot() snapshot.Part {
	parts := make(snapshot.Parts, len(s.savers))
	for i, save := range s.savers {
		parts[i] = save()
	}
	return parts
}

// Keep makes a variable of plain data part of every snapshot.
func Keep[T any](s *Systems, variable *T) {
	s.savers = append(s.savers, func() snapshot.Part { return snapshot.Value(variable) })
}

// KeepSlice makes a slice's elements part of every snapshot.
func KeepSlice[T any](s *Systems, variable *[]T) {
	s.savers = append(s.savers, func() snapshot.Part { return snapshot.Slice(variable) })
}

// KeepColumn makes a column with a row for each thing part of every snapshot, and clears a removed thing's row.
func KeepColumn[T any](s *Systems, rows *column.Column[T]) {
	s.savers = append(s.savers, rows.Snapshot)
	s.Facts.OnRemove(func(id fact.ID) { rows.Zero(id.Index()) })
}

// AfterRestore has a function called once all that was kept so far is restored, to rebuild an index.
func (s *Systems) AfterRestore(rebuild func()) {
	s.savers = append(s.savers, func() snapshot.Part { return snapshot.Func(rebuild) })
}

func keepSystem[S any](s *Systems, system interface {
	Snapshot() S
	Restore(S)
}) {
	s.savers = append(s.savers, func() snapshot.Part {
		saved := system.Snapshot()
		return snapshot.Func(func() { system.Restore(saved) })
	})
}
