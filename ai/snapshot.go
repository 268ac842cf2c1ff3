package ai

import "tiptoe/ai/snapshot"

// Snapshot copies, between ticks, the systems and all that their users keep.
func (s *Systems) Snapshot() snapshot.Part {
	parts := make(snapshot.Parts, len(s.savers))
	for i, save := range s.savers {
		parts[i] = save()
	}
	return parts
}

// OnSnapshot makes what save returns part of every snapshot. Parts are restored in the order that they were added.
func (s *Systems) OnSnapshot(save func() snapshot.Part) { s.savers = append(s.savers, save) }

// Keep makes a variable of plain data part of every snapshot. Facts need none of this.
func Keep[T any](s *Systems, variable *T) {
	s.OnSnapshot(func() snapshot.Part { return snapshot.Value(variable) })
}

// KeepSlice makes a slice's elements part of every snapshot.
func KeepSlice[T any](s *Systems, variable *[]T) {
	var spare snapshot.Spare
	s.OnSnapshot(func() snapshot.Part { return snapshot.LargeSlice(&spare, variable) })
}

// KeepSystem makes something that copies itself part of every snapshot.
func KeepSystem[S any](s *Systems, system interface {
	Snapshot() S
	Restore(S)
}) {
	s.OnSnapshot(func() snapshot.Part {
		saved := system.Snapshot()
		return snapshot.Func(func() { system.Restore(saved) })
	})
}
