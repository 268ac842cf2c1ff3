package core

import (
	"tiptoe/ai"
	"tiptoe/ai/fact"
	"tiptoe/ai/snapshot"
)

// Keep makes a variable of plain data part of every snapshot.
func Keep[T any](s *Systems, variable *T) { ai.Keep(s.Systems, variable) }

// KeepSlice makes a slice's elements part of every snapshot.
func KeepSlice[T any](s *Systems, variable *[]T) { ai.KeepSlice(s.Systems, variable) }

// Rows is a column, dense or sparse.
type Rows interface {
	Snapshot() snapshot.Part
	Zero(i int)
}

// KeepColumn makes a column with a row for each thing part of every snapshot, and clears a removed thing's row.
func KeepColumn(s *Systems, rows Rows) {
	s.OnSnapshot(rows.Snapshot)
	s.Facts.OnRemove(func(id fact.ID) { rows.Zero(id.Index()) })
}

// AfterRestore has a function called once all that was kept so far is restored, to rebuild an index.
func (s *Systems) AfterRestore(rebuild func()) {
	s.OnSnapshot(func() snapshot.Part { return snapshot.Func(rebuild) })
}
