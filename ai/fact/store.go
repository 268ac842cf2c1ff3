package fact

import "slices"

// Store holds the things of one simulation and every fact about them.
type Store struct {
	generations []uint32 // by index; odd while the thing is alive
	free        []int32
	columns     []column // by fact number
	onRemove    []func(ID)
	removing    []ID
	watcher     Watcher
}

// column is a fact of any type, as the store sees it.
type column interface {
	head() *header
	drop(id ID)
	describe(id ID) (string, bool)
	save() savedColumn
	reset()
}

// NewStore returns an empty store.
func NewStore() *Store {
	s := &Store{}
	s.watcher = Watcher{store: s, open: nobody, links: make([]link, 1)}
	s.watcher.planes = []*plane{&s.watcher.first}
	return s
}

// Spawn makes a thing with no facts. It reuses the index freed last, if any.
func (s *Store) Spawn() ID {
	if last := len(s.free) - 1; last >= 0 {
		index := s.free[last]
		s.free = s.free[:last]
		s.generations[index]++
		return s.At(int(index))
	}
	s.generations = append(s.generations, 1)
	s.watcher.fit()
	return s.At(len(s.generations) - 1)
}

// Remove runs the removal hooks, then drops the thing's facts, which wakes
// other agents that watch them. Removing a thing that is gone does nothing.
func (s *Store) Remove(id ID) {
	if !s.Staying(id) {
		return
	}
	s.removing = append(s.removing, id)
	for _, hook := range s.onRemove {
		hook(id)
	}
	s.removing = s.removing[:len(s.removing)-1]
	s.watcher.Forget(id)
	for _, c := range s.columns {
		c.drop(id)
	}
	s.generations[id.index]++
	s.free = append(s.free, id.index)
}

// OnRemove adds a hook for removals. Hooks run in the order they were added,
// while the thing is still alive and its facts can be read.
func (s *Store) OnRemove(hook func(ID)) { s.onRemove = append(s.onRemove, hook) }

// Alive reports whether the handle names a thing that has not been removed.
func (s *Store) Alive(id ID) bool {
	return uint(id.index) < uint(len(s.generations)) && s.generations[id.index] == id.generation
}

// Staying is Alive, but false already while the thing's removal hooks run.
func (s *Store) Staying(id ID) bool { return s.Alive(id) && !slices.Contains(s.removing, id) }

// At returns the thing at an index, or the zero ID if there is none.
func (s *Store) At(index int) ID {
	if uint(index) >= uint(len(s.generations)) || s.generations[index]&1 == 0 {
		return ID{}
	}
	return ID{int32(index), s.generations[index]}
}

// Len is one more than the highest index ever used.
func (s *Store) Len() int { return len(s.generations) }

// Entry is a fact as text.
type Entry struct{ Name, Value string }

// Describe lists the facts that a thing has, in the order they were made. The
// zero ID lists the shared facts.
func (s *Store) Describe(id ID) []Entry {
	var entries []Entry
	for _, c := range s.columns {
		if value, ok := c.describe(id); ok {
			entries = append(entries, Entry{c.head().name, value})
		}
	}
	return entries
}

// grown returns s with at least n elements, the new ones zero.
func grown[T any](s []T, n int) []T {
	if n <= len(s) {
		return s
	}
	return append(s, make([]T, n-len(s))...)
}

// refill makes dst a copy of src, reusing its memory.
func refill[T any](dst *[]T, src []T) { *dst = append((*dst)[:0], src...) }
