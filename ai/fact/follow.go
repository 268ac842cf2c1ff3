package fact

// link says that an agent watches a fact of another thing. It is in two lists:
// the followers of that fact (previous, next) and the agent's links (sibling).
type link struct {
	agent, thing, fact      int32
	previous, next, sibling int32
}

// fired is stored as a link's thing once the link has woken its agent and left the list of followers.
const fired = -1

func (w *Watcher) follow(h *header, agent, thing int32) {
	first := h.followers.At(int(thing))
	if first != 0 && w.links.Rows()[first].agent == agent {
		return // Read twice in one pass.
	}
	w.hasExtra = true
	at := w.links.Put(link{agent: agent, thing: thing, fact: h.number, next: first, sibling: w.firstLink.At(int(agent))})
	if first != 0 {
		w.editLink(first).previous = at
	}
	*h.followers.Ensure(int(thing)), *w.firstLink.Ensure(int(agent)) = at, at
}

func (w *Watcher) editLink(at int32) *link { return w.links.Edit(int(at)) }

func (w *Watcher) wakeFollowers(h *header, thing int32) {
	for at := h.followers.At(int(thing)); at != 0; {
		l := w.editLink(at)
		l.thing, at = fired, l.next
		w.wake(int(l.agent), int(h.number))
	}
	h.followers.Zero(int(thing))
}

func (w *Watcher) unfollowAll(agent int32) {
	for at := w.firstLink.At(int(agent)); at != 0; {
		l := w.links.Take(at)
		if l.thing != fired {
			w.unlink(l)
		}
		at = l.sibling
	}
	w.firstLink.Zero(int(agent))
}

func (w *Watcher) unlink(l link) {
	if l.previous == 0 {
		*w.store.keys[l.fact].head().followers.Edit(int(l.thing)) = l.next
	} else {
		w.editLink(l.previous).next = l.next
	}
	if l.next != 0 {
		w.editLink(l.next).previous = l.previous
	}
}
