package route

// A hierarchySearch crosses a small core by looking up its distances, and a large one
// with A*, guided by the landmarks. An entry is a core node that a climb reached.

// crossByTable finds the best pair of entries and labels the way between them.
func (h *hierarchySearch) crossByTable() (work int) {
	var entry, exit int32 = noNode, noNode
	for _, to := range h.entries[fromGoal] {
		if to.Key+octile(h.nodes[to.Node].cell(), h.ends[fromStart]) >= h.best {
			continue
		}
		distances, least := h.distancesOf(to.Node), h.best-to.Key+1
		work += 1 + len(h.entries[fromStart])/2
		for _, from := range h.entries[fromStart] {
			if d := distances[from.Node-h.core]; from.Key+d < least && d != 0 {
				entry, exit, least = from.Node, to.Node, from.Key+d
			}
		}
		h.best = least + to.Key - 1
	}
	if entry == noNode {
		return work
	}
	h.meeting = exit
	for distances := h.distancesOf(exit); entry != exit; {
		for i, a := range h.arcsOf(entry) {
			if distances[a.to-h.core]+a.cost() == distances[entry-h.core] {
				h.improve(fromStart, entry, a, h.labels[fromStart][entry].cost()+a.cost())
				entry, work = a.to, work+4+i/4
				break
			}
		}
	}
	return work
}

// startCrossing works out the goal's landmark distances from its entries, and queues the start's entries.
func (h *hierarchySearch) startCrossing() (work int) {
	for i := range h.target {
		h.target[i] = infinite
	}
	for _, to := range h.entries[fromGoal] {
		for i, distance := range h.distancesOf(to.Node) {
			h.target[i] = min(h.target[i], to.Key+distance)
		}
	}
	for _, from := range h.entries[fromStart] {
		h.enqueue(from.Node, from.Key)
	}
	return 4 * (len(h.entries[fromStart]) + len(h.entries[fromGoal]))
}

func (h *hierarchySearch) enqueue(rank int32, behind cost) {
	ahead := octile(h.nodes[rank].cell(), h.ends[fromGoal])
	least, target := cost(0), h.target[:h.landmarks]
	for i, distance := range h.distancesOf(rank) {
		ahead, least = max(ahead, distance-target[i]), min(least, distance-target[i])
	}
	if ahead = max(ahead, -least); behind+ahead < h.best {
		h.open.Push(priority(behind, ahead), rank)
	}
}

// cross expands one node of the core.
func (h *hierarchySearch) cross(rank int32) (work int) {
	labels, arcs := h.labels[fromStart], h.arcsOf(rank)
	behind, suboptimal := labels[rank].cost(), h.nodes[rank].open.suboptimal(labels[rank].back())
	for _, a := range arcs {
		if total := behind + a.cost(); a.out()&suboptimal == 0 && total < labels[a.to].cost() {
			h.improve(fromStart, rank, a, total)
			h.enqueue(a.to, total)
			work += 10
		}
	}
	return work + 8 + len(arcs)/4
}
