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
	h.followers = grown(h.followers, int(thing)+1)
	first := h.followers[thing]
	if first != 0 && w.links[first].agent == agent {
		return // Read twice in one pass.
	}
	w.following, w.wide = grown(w.following, int(agent)+1), true
	at := w.newLink()
	w.links[at] = link{agent: agent, thing: thing, fact: h.number, next: first, sibling: w.following[agent]}
	if first != 0 {
		w.links[first].previous = at
	}
	h.followers[thing], w.following[agent] = at, at
}

func (w *Watcher) newLink() int32 {
	if at := w.freeLink; at != 0 {
		w.freeLink = w.links[at].sibling
		return at
	}
	w.links = append(w.links, link{})
	return int32(len(w.links) - 1)
}

func (w *Watcher) wakeFollowers(h *header, thing int32) {
	for at := h.followers[thing]; at != 0; at = w.links[at].next {
		w.links[at].thing = spent
		w.wake(int(w.links[at].agent), int(h.number))
	}
	h.followers[thing] = 0
}

func (w *Watcher) unfollowAll(agent int32) {
	for at := w.following[agent]; at != 0; {
		l := w.links[at]
		if l.thing != spent {
			w.unlink(l)
		}
		w.links[at].sibling, w.freeLink = w.freeLink, at
		at = l.sibling
	}
	w.following[agent] = 0
}

func (w *Watcher) unlink(l link) {
	if l.previous == 0 {
		w.store.columns[l.fact].head().followers[l.thing] = l.next
	} else {
		w.links[l.previous].next = l.next
	}
	if l.next != 0 {
		w.links[l.next].previous = l.previous
	}
}
