package fact

// link says that an agent watches a fact of another thing. It is in two lists:
// the followers of that fact (previous, next) and the agent's links (sibling).
type link struct {
	agent, thing, fact      int32
	previous, next, sibling int32
}

// spent replaces the thing of a link that has fired and left its followers' list.
const spent = -1

func (w *Watcher) follow(h *header, agent, thing int32) {
	first := h.followers.At(int(thing))
	if first != 0 && w.links.Rows()[first].agent == agent {
		return // Read twice in one pass.
	}
	w.wide = true
	at := w.newLink()
	*w.editLink(at) = link{agent: agent, thing: thing, fact: h.number, next: first, sibling: w.following.At(int(agent))}
	if first != 0 {
		w.editLink(first).previous = at
	}
	*h.followers.Ensure(int(thing)), *w.following.Ensure(int(agent)) = at, at
}

func (w *Watcher) editLink(at int32) *link { return w.links.Edit(int(at)) }

func (w *Watcher) newLink() int32 {
	if at := w.freeLink; at != 0 {
		w.freeLink = w.links.Rows()[at].sibling
		return at
	}
	return int32(w.links.Append(1))
}

func (w *Watcher) wakeFollowers(h *header, thing int32) {
	for at := h.followers.At(int(thing)); at != 0; {
		l := w.editLink(at)
		l.thing, at = spent, l.next
		w.wake(int(l.agent), int(h.number))
	}
	h.followers.Zero(int(thing))
}

func (w *Watcher) unfollowAll(agent int32) {
	for at := w.following.At(int(agent)); at != 0; {
		l := w.editLink(at)
		if l.thing != spent {
			w.unlink(l)
		}
		at, l.sibling, w.freeLink = l.sibling, w.freeLink, at
	}
	w.following.Zero(int(agent))
}

func (w *Watcher) unlink(l *link) {
	if l.previous == 0 {
		*w.store.keys[l.fact].head().followers.Edit(int(l.thing)) = l.next
	} else {
		w.editLink(l.previous).next = l.next
	}
	if l.next != 0 {
		w.editLink(l.next).previous = l.previous
	}
}
