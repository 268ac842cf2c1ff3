package fact

import (
	"tiptoe/ai/column"
	"tiptoe/ai/digest"
)

// header is the part of a fact that does not depend on its type.
type header struct {
	plane  *plane // with mask, this fact's bit in each agent's set of watches
	mask   uint64
	store  *Store
	number int32

	name string
	// followers holds, by thing, the first link of the other agents that watch
	// this fact on it. It stays empty until somebody does.
	followers column.Column[int32]

	hash   digest.Digest // of its values
	hashed bool          // hash is up to date

	isAspect bool
}

func (s *Store) register(c anyKey, name string) {
	number := len(s.keys)
	s.keys = append(s.keys, c)
	if number/64 == len(s.watcher.planes) {
		s.watcher.hasExtra = true
		s.watcher.planes = append(s.watcher.planes, &plane{})
		s.watcher.growPlanes()
	}
	*c.head() = header{
		plane: s.watcher.planes[number/64], mask: 1 << (number % 64),
		store: s, number: int32(number), name: name,
	}
}

func (h *header) head() *header { return h }

// Name is the fact's name in traces and profiles.
func (h *header) Name() string { return h.name }

// watch notes that the reader's agent depends on this fact.
func (h *header) watch(r Reader) {
	if r.readLog == nil {
		return
	}
	r.readLog.read = true
	if h.number < 64 {
		r.readLog.first |= h.mask
	} else {
		*h.plane.Edit(r.agent.Index()) |= h.mask
	}
}

// watchOn notes that the reader's agent depends on this fact of some thing.
func (h *header) watchOn(r Reader, thing ID) {
	if thing == r.agent || r.readLog == nil {
		h.watch(r)
		return
	}
	r.readLog.read = true
	if h.store.Alive(thing) { // What is gone never changes again.
		h.store.watcher.follow(h, r.agent.index, thing.index)
	}
}

// changed wakes everybody who watches this fact on a thing.
func (h *header) changed(index int32) {
	h.hashed = false
	h.wakeIfWatching(index)
	if h.followers.At(int(index)) != 0 {
		h.store.watcher.wakeFollowers(h, index)
	}
}

// wakeIfWatching wakes an agent that watches this fact, and clears the watch. Its next pass sets it again.
func (h *header) wakeIfWatching(index int32) {
	if w := &h.store.watcher; w.watches(h.plane, index)&h.mask != 0 {
		w.unwatch(h.plane, index, h.mask)
		w.wake(int(index), int(h.number))
	}
}
