package fact

import (
	"slices"

	"tiptoe/ai/column"
	"tiptoe/ai/digest"
	"tiptoe/ai/snapshot"
)

// Store holds the things of one simulation and every fact about them.
type Store struct {
	generations column.Column[uint32] // by index; odd while the thing is alive
	free        []int32
	keys        []anyKey // by fact number
	onRemove    []func(ID)
	removing    []ID
	watcher     Watcher
}

// anyKey is a fact of any type, as the store sees it.
type anyKey interface {
	head() *header
	drop(id ID)
	describe(id ID) (string, bool)
	hashValues() digest.Digest // 0 if it has none
	save() snapshot.Part
	reset() // to as it was made
}

// NewStore returns an empty store.
func NewStore() *Store {
	s := &Store{}
	s.watcher = Watcher{store: s, current: noAgent}
	s.watcher.planes = []*plane{&s.watcher.first}
	return s
}

// Spawn makes a thing with no facts. It reuses the index freed last, if any.
func (s *Store) Spawn() ID {
	if index, ok := column.Pop(&s.free); ok {
		*s.generations.Edit(int(index))++
		return s.At(int(index))
	}
	*s.generations.Ensure(s.Len()) = 1
	s.watcher.growPlanes()
	return s.At(s.Len() - 1)
}

// Remove runs the removal hooks, then drops the thing's facts, which wakes
// other agents that watch them. Removing a thing that is gone does nothing.
func (s *Store) Remove(id ID) {
	if s.Removed(id) {
		return
	}
	s.removing = append(s.removing, id)
	for _, hook := range s.onRemove {
		hook(id)
	}
	s.removing = s.removing[:len(s.removing)-1]
	s.watcher.Forget(id)
	for _, c := range s.keys {
		c.drop(id)
	}
	*s.generations.Edit(id.Index())++
	s.free = append(s.free, id.index)
}

// OnRemove adds a hook for removals. Hooks run in the order they were added,
// while the thing is still alive and its facts can be read.
func (s *Store) OnRemove(hook func(ID)) { s.onRemove = append(s.onRemove, hook) }

// Alive reports whether the handle names a thing that has not been removed.
func (s *Store) Alive(id ID) bool {
	generations := s.generations.Rows()
	return uint(id.index) < uint(len(generations)) && generations[id.index] == id.generation
}

// Removed reports whether a thing is gone or its removal has begun. During its
// removal hooks a thing is both Alive and Removed.
func (s *Store) Removed(id ID) bool { return !s.Alive(id) || slices.Contains(s.removing, id) }

// At returns the thing at an index, or the zero ID if there is none.
func (s *Store) At(index int) ID {
	if s.generations.At(index)&1 == 0 {
		return ID{}
	}
	return ID{int32(index), s.generations.At(index)}
}

// Len is one more than the highest index ever used.
func (s *Store) Len() int { return s.generations.Len() }

// Entry is a fact as text.
type Entry struct{ Name, Value string }

// Describe lists the facts that a thing has, in the order they were made. The
// zero ID lists the shared facts.
func (s *Store) Describe(id ID) []Entry {
	var entries []Entry
	for _, c := range s.keys {
		if value, ok := c.describe(id); ok && !c.head().isAspect {
			entries = append(entries, Entry{c.head().name, value})
		}
	}
	return entries
}
