package fact

// Reader is what a watched condition reads facts through. It is good only for
// the call that it was handed to.
type Reader struct{ agent ID }

// Agent is the agent on whose behalf the facts are read.
func (r Reader) Agent() ID { return r.agent }

// Watcher learns which facts each agent reads and reports changes to them. It
// is for schedulers: games have no use for it.
type Watcher struct {
	read      bool
	planes    []*plane
	store     *Store
	wake      func(agent, fact int)
	links     []link  // links[0] is unused, so that 0 means none
	following []int32 // by agent, its first link
	freeLink  int32
}

// plane holds, for each agent, whether it watches each of 64 facts.
type plane struct{ bits []uint64 }

// Watch returns the store's only watcher. When a watched fact changes, wake
// gets the agent's index and the fact's number, and that watch is spent. wake
// must not use the store.
func (s *Store) Watch(wake func(agent, fact int)) *Watcher {
	if s.watcher.wake != nil {
		panic("fact: the store is already watched; give each scheduler a store of its own")
	}
	s.watcher.wake = wake
	return &s.watcher
}

// Reader returns a reader that adds to the watches of a living agent.
func (w *Watcher) Reader(agent ID) Reader { return Reader{agent} }

// TakeRead reports whether any fact was read through a reader since the last call.
func (w *Watcher) TakeRead() bool {
	read := w.read
	w.read = false
	return read
}

// Forget drops all the watches of a living agent.
func (w *Watcher) Forget(agent ID) {
	for _, p := range w.planes {
		p.bits[agent.index] = 0
	}
	if int(agent.index) < len(w.following) {
		w.unfollowAll(agent.index)
	}
}

// FactName returns the name of the fact with a number.
func (w *Watcher) FactName(fact int) string { return w.store.columns[fact].head().name }

// Watched is a fact that an agent waits on.
type Watched struct {
	Name string
	// On is the other thing whose fact it is; zero for own and shared facts.
	On ID
}

// Watches lists what a living agent waits on.
func (w *Watcher) Watches(agent ID) []Watched {
	var all []Watched
	for _, c := range w.store.columns {
		if h := c.head(); h.plane.bits[agent.index]&h.mask != 0 {
			all = append(all, Watched{Name: h.name})
		}
	}
	if int(agent.index) < len(w.following) {
		for at := w.following[agent.index]; at != 0; at = w.links[at].sibling {
			if l := w.links[at]; l.thing != spent {
				all = append(all, Watched{w.FactName(int(l.fact)), w.store.At(int(l.thing))})
			}
		}
	}
	return all
}

// fit gives every thing its place in every plane.
func (w *Watcher) fit() {
	for _, p := range w.planes {
		p.bits = grown(p.bits, w.store.Len())
	}
}
