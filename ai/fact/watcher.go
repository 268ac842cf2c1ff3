package fact

import (
	"math"
	"slices"

	"tiptoe/ai/column"
)

// Watcher learns which facts each agent reads and reports changes to them. It
// is for schedulers: games have no use for it. The zero Watcher learns nothing.
type Watcher struct {
	readLog   readLog
	current   int32    // the agent whose first 64 watches are in readLog, or noAgent
	logging   *readLog // readLog, or nil in the zero Watcher
	hasExtra  bool     // some agent has had a watch outside the first plane
	first     plane
	planes    []*plane
	store     *Store
	wake      func(agent, fact int)
	links     column.Pool[link]
	firstLink column.Column[int32] // by agent, its first link
}

const noAgent = -1

// plane holds a word for each agent, with a bit for each of 64 facts that it may watch.
type plane = column.Column[uint64]

// Watch returns the store's only watcher. When a watched fact changes, wake
// gets the agent's index and the fact's number, and that watch is cleared. wake
// must not use the store.
func (s *Store) Watch(wake func(agent, fact int)) *Watcher {
	if s.watcher.wake != nil {
		panic("fact: the store is already watched; give each scheduler a store of its own")
	}
	s.watcher.wake, s.watcher.logging = wake, &s.watcher.readLog
	return &s.watcher
}

// OnPoll sets what hears of [Reader.Poll].
func (w *Watcher) OnPoll(poll func(name string)) { w.readLog.poll = poll }

// Begin drops a living agent's watches, so that its readers can gather new ones.
// End must follow before the next Begin or a snapshot.
func (w *Watcher) Begin(agent ID) {
	w.current, w.readLog.first = agent.index, 0
	if w.hasExtra {
		w.forgetExtra(agent.index)
	}
}

// Reader returns the reader for the agent of the latest Begin, until End.
func (w *Watcher) Reader(agent ID) Reader { return Reader{agent, w.logging} }

// TakeRead reports whether any fact was read through Reader since the last call.
func (w *Watcher) TakeRead() bool {
	read := w.readLog.read
	w.readLog.read = false
	return read
}

// End keeps the watches gathered since Begin.
func (w *Watcher) End() {
	*w.first.Edit(int(w.current)) = w.readLog.first
	w.current = noAgent
}

// Forget drops all the watches of a living agent.
func (w *Watcher) Forget(agent ID) {
	w.unwatch(&w.first, agent.index, math.MaxUint64)
	w.forgetExtra(agent.index)
}

// watches returns an agent's bits of a plane.
func (w *Watcher) watches(p *plane, agent int32) uint64 {
	if agent == w.current && p == &w.first {
		return w.readLog.first
	}
	return p.Rows()[agent]
}

// unwatch clears some of those bits.
func (w *Watcher) unwatch(p *plane, agent int32, mask uint64) {
	if agent == w.current && p == &w.first {
		w.readLog.first &^= mask
	} else {
		*p.Edit(int(agent)) &^= mask
	}
}

func (w *Watcher) forgetExtra(agent int32) {
	for _, p := range w.planes[1:] {
		*p.Edit(int(agent)) = 0
	}
	if w.firstLink.At(int(agent)) != 0 {
		w.unfollowAll(agent)
	}
}

// FactName returns the name of the fact with a number.
func (w *Watcher) FactName(fact int) string { return w.store.keys[fact].head().name }

// Watched is a fact that an agent waits on.
type Watched struct {
	Name string
	// On is the other thing whose fact it is; zero for own and shared facts.
	On ID
}

// Watches lists what a living agent waits on.
func (w *Watcher) Watches(agent ID) []Watched {
	var all []Watched
	for _, c := range w.store.keys {
		if h := c.head(); w.watches(h.plane, agent.index)&h.mask != 0 && (!h.isAspect || !slices.Contains(all, Watched{Name: h.name})) {
			all = append(all, Watched{Name: h.name})
		}
	}
	for at := w.firstLink.At(agent.Index()); at != 0; at = w.links.Rows()[at].sibling {
		if l := w.links.Rows()[at]; l.thing != fired {
			all = append(all, Watched{w.FactName(int(l.fact)), w.store.At(int(l.thing))})
		}
	}
	return all
}

// growPlanes gives every thing a row in every plane.
func (w *Watcher) growPlanes() {
	for _, p := range w.planes {
		p.Grow(w.store.Len())
	}
}
