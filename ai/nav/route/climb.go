package route

import (
	"math/bits"
	"slices"

	"tiptoe/ai/minheap"
)

// A hierarchySearch climbs from each end in turn: to the corners in view, and then along arcs up to the core.

func (h *hierarchySearch) startClimb(end int) (work int) {
	h.phase, h.word = end, 0
	if number, ok := h.number(h.ends[end]); ok {
		h.improve(end, noNode, arc{to: h.rank[number]}, 0)
		h.queued.Add(int(h.rank[number]))
		return 2
	}
	work = h.cornerScan.look(h.ends[end])
	// A dead end needs its label too, as the other end may be just behind it.
	arcs, labels, others, ranks, nodes := h.cornerScan.arcs, h.labels[end], h.labels[1-end], h.rank, h.nodes
	visited, onward := slices.Grow(h.visited[end], len(arcs))[:len(arcs)], 0
	for i, a := range arcs {
		rank := ranks[a.to]
		visited[i], labels[rank], arcs[onward].to = rank, newLabel(noNode, a, a.cost()), rank
		h.meet(rank, a.cost()+others[rank].cost())
		onward += oneIf(nodes[rank].leadsOn(a.back()))
	}
	h.visited[end] = visited
	for _, a := range arcs[:onward] {
		h.queued.Add(int(a.to))
	}
	return work + len(arcs)/2
}

// next takes the lowest rank off a climb's queue. Arcs lead upward, so each is taken just once, with its final label.
func (h *hierarchySearch) next() (rank int32, ok bool) {
	word := h.queued.NextWord(h.word)
	if word < 0 {
		return 0, false
	}
	h.word, rank = word, int32(word<<6+bits.TrailingZeros64(h.queued.Word(word)))
	h.queued.Remove(int(rank))
	return rank, true
}

// climb follows a node's arcs upward, or lists it as an entry if it is in the core.
func (h *hierarchySearch) climb(rank int32) (work int) {
	labels, n := h.labels[h.phase], &h.nodes[rank]
	behind, back := labels[rank].cost(), labels[rank].back()
	if !n.leadsOn(back) || behind+octile(n.cell(), h.ends[1-h.phase]) >= h.best {
		return 2
	}
	arcs, suboptimal := h.arcsOf(rank), n.open.suboptimal(back)
	// No optimal route climbs through a node that is nearer from above. Only a long climb repays the look.
	if h.count > thinEnough && slices.ContainsFunc(arcs, func(a arc) bool { return labels[a.to].cost()+a.cost() < behind }) {
		return 3 + len(arcs)/8
	}
	if rank >= h.core {
		h.entries[h.phase] = append(h.entries[h.phase], minheap.Item{Key: behind, Node: rank})
		return 2
	}
	for _, a := range arcs {
		if total := behind + a.cost(); a.out()&suboptimal == 0 && total < labels[a.to].cost() {
			h.improve(h.phase, rank, a, total)
			h.queued.Add(int(a.to))
			work += 2
		}
	}
	return work + 4 + len(arcs)/6
}
