package route

import (
	"slices"

	"tiptoe/ai/bitset"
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
	queued     bitset.Sparse // the ranks that a climb has yet to take, none of them below word
	word       int
	open       minheap.Heap       // of the crossing
	target     [maxLandmarks]cost // the goal's distances to the landmarks
	best       cost
	meeting    int32
	ascent     []int32 // scratch for the nodes from the meeting back to the start
	cornerScan cornerScan
}

// label is the best way known from a node back to an end: an arc whose cost is
// counted down from infinite, so that the zero label means none.
type label arc

func newLabel(parent int32, a arc, total cost) label {
	return label(newArc(infinite-total, a.back(), 0, parent, -a.via))
}

func (l *label) cost() cost { return infinite - arc(*l).cost() }

func (l *label) back() headings { return arc(*l).out() }

// The phases are the two climbs, numbered like the ends, and then the crossing.
const (
	fromStart = iota
	fromGoal
	crossing
)

func newHierarchySearch(t *tables) hierarchySearch {
	h := hierarchySearch{tables: t, cornerScan: newCornerScan(&t.corners), labels: [2][]label{make([]label, t.count), make([]label, t.count)}}
	h.queued.Grow(int(t.count))
	return h
}

func (h *hierarchySearch) begin(from, to geom.Cell) (work int) {
	for left := true; left; { // The last search may have been cut short.
		_, left = h.next()
	}
	for end, visited := range h.visited {
		for _, rank := range visited {
			h.labels[end][rank].packed = 0
		}
		h.visited[end], h.entries[end] = visited[:0], h.entries[end][:0]
	}
	h.ends, h.open, h.best = [2]geom.Cell{from, to}, h.open[:0], infinite
	return h.startClimb(fromStart)
}

// improve labels the far end of an arc, and notes any better route through it.
func (h *hierarchySearch) improve(end int, parent int32, a arc, total cost) {
	h.visited[end] = append(h.visited[end], a.to)
	h.labels[end][a.to] = newLabel(parent, a, total)
	h.meet(a.to, total+h.labels[1-end][a.to].cost())
}

func (h *hierarchySearch) meet(rank int32, whole cost) {
	if whole < h.best {
		h.best, h.meeting = whole, rank
	}
}

// step expands one node. The goal must not be directly ahead. With no route, best stays infinite.
func (h *hierarchySearch) step() (work int, found bool) {
	if h.phase == crossing {
		if len(h.open) == 0 || estimate(h.open[0].Key) >= h.best {
			return 1, true
		}
		return h.cross(h.open.Pop().Node), false
	}
	if rank, ok := h.next(); ok {
		return h.climb(rank) + h.missWork(), false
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
