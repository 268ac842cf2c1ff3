package route

import (
	"slices"

	"tiptoe/ai/geom"
	"tiptoe/ai/minheap"
)

// hierarchySearch searches the tables: it climbs from both ends up to the core, and
// then crosses the core.
type hierarchySearch struct {
	*tables
	ends       [2]geom.Cell
	labels     [2][]label // by end and rank
	visited    [2][]int32
	entries    [2][]minheap.Item // the core nodes that each climb reached, keyed by cost
	phase      int
	open       minheap.Heap
	target     [maxLandmarks]cost // the goal's distances to the landmarks
	best       cost
	meeting    int32
	ascent     []int32 // scratch for the nodes from the meeting back to the start
	cornerScan cornerScan
}

// label is the best way known from a node back to an end: an arc whose cost is
// counted down from infinite, so that the zero label means none.
type label arc

func (l *label) cost() cost { return infinite - arc(*l).cost() }

func (l *label) back() headings { return arc(*l).out() }

// The phases are the two climbs, numbered like the ends, and then the crossing.
const (
	fromStart = iota
	fromGoal
	crossing
)

func newHierarchySearch(t *tables) hierarchySearch {
	return hierarchySearch{tables: t, cornerScan: cornerScan{corners: &t.corners}, labels: [2][]label{make([]label, t.count), make([]label, t.count)}}
}

func (h *hierarchySearch) begin(from, to geom.Cell) (work int) {
	for end, visited := range h.visited {
		for _, rank := range visited {
			h.labels[end][rank].packed = 0
		}
		h.visited[end], h.entries[end] = visited[:0], h.entries[end][:0]
	}
	h.ends, h.open, h.best = [2]geom.Cell{from, to}, h.open[:0], infinite
	return h.startClimb(fromStart)
}

func (h *hierarchySearch) startClimb(end int) (work int) {
	h.phase = end
	if number, ok := h.number(h.ends[end]); ok {
		h.relaxUpward(noNode, arc{to: h.rank[number]}, 0)
		return 2
	}
	work = h.cornerScan.look(h.ends[end])
	for _, a := range h.cornerScan.arcs {
		a.to = h.rank[a.to]
		if n := &h.nodes[a.to]; n.exits&^n.open.suboptimal(a.back()) != 0 {
			h.relaxUpward(noNode, a, a.cost())
		} else { // A dead end, unless the other end is just behind it.
			h.improve(end, noNode, a, a.cost())
		}
	}
	return work + len(h.cornerScan.arcs)
}

// improve labels the far end of an arc, and notes any better route through it.
func (h *hierarchySearch) improve(end int, parent int32, a arc, total cost) (fresh bool) {
	l := &h.labels[end][a.to]
	if fresh = l.packed == 0; fresh {
		h.visited[end] = append(h.visited[end], a.to)
	}
	*l = label(newArc(infinite-total, a.back(), 0, parent, -a.via))
	if whole := total + h.labels[1-end][a.to].cost(); whole < h.best {
		h.best, h.meeting = whole, a.to
	}
	return fresh
}

// relaxUpward follows an arc in a climb. Arcs lead upward, so taking the nodes in
// order of rank takes each just once, with its final label.
func (h *hierarchySearch) relaxUpward(parent int32, a arc, total cost) {
	switch {
	case !h.improve(h.phase, parent, a, total):
	case a.to < h.core:
		h.open.Push(int64(a.to), a.to)
	default:
		h.entries[h.phase] = append(h.entries[h.phase], minheap.Item{Node: a.to})
	}
}

// step expands one node. The goal must not be directly ahead. With no route, best stays infinite.
func (h *hierarchySearch) step() (work int, found bool) {
	switch {
	case h.phase == crossing:
		if len(h.open) == 0 || estimate(h.open[0].Key) >= h.best {
			return 1, true
		}
		return h.cross(h.open.Pop().Node), false
	case len(h.open) > 0:
		return h.climb(h.open.Pop().Node) + h.missWork(), false
	}
	for i, entry := range h.entries[h.phase] {
		h.entries[h.phase][i].Key = h.labels[h.phase][entry.Node].cost()
	}
	switch {
	case h.phase == fromStart:
		return h.startClimb(fromGoal), false
	case h.complete || len(h.entries[fromGoal]) == 0:
		return h.crossByTable(), true
	}
	h.phase = crossing
	return h.startCrossing(), false
}

func (h *hierarchySearch) climb(rank int32) (work int) {
	labels, arcs := h.labels[h.phase], h.arcsOf(rank)
	behind, suboptimal := labels[rank].cost(), h.nodes[rank].open.suboptimal(labels[rank].back())
	for _, a := range arcs {
		// No optimal route climbs through a node that is nearer from above.
		if labels[a.to].cost()+a.cost() < behind {
			return 3 + len(arcs)/8
		}
	}
	for _, a := range arcs {
		if total := behind + a.cost(); a.out()&suboptimal == 0 && total < labels[a.to].cost() {
			h.relaxUpward(rank, a, total)
			work += 2
		}
	}
	return work + 4 + len(arcs)/4
}

// trace writes the first legs of the route found over path, up to limit cells.
func (h *hierarchySearch) trace(path []geom.Cell, limit int) []geom.Cell {
	h.ascent = h.ascent[:0]
	for rank := h.meeting; rank != noNode; rank = h.labels[fromStart][rank].to {
		h.ascent = append(h.ascent, rank)
	}
	path = append(path[:0], h.ends[fromStart])
	for _, rank := range slices.Backward(h.ascent) {
		path = append(h.unpack(path, -h.labels[fromStart][rank].via, limit), h.nodes[rank].cell())
	}
	for l := h.labels[fromGoal][h.meeting]; l.to != noNode; l = h.labels[fromGoal][l.to] {
		path = append(h.unpack(path, l.via, limit), h.nodes[l.to].cell())
	}
	path = append(path, h.ends[fromGoal])
	return path[:min(len(path), limit)]
}
