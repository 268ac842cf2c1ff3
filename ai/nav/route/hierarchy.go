package route

import (
	"slices"

	"tiptoe/ai/geom"
)

// hierarchySearch searches the tables: it climbs from both ends up to the core, and
// then crosses the core.
type hierarchySearch struct {
	*tables
	ends       [2]geom.Cell
	labels     [2][]label // by end and rank
	visited    [2][]int32
	entries    [2][]heapItem // the core nodes that each climb reached, keyed by cost
	phase      int
	open       minHeap
	target     [maxLandmarks]cost // the goal's distances to the landmarks
	best       cost
	meeting    int32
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

func (c *hierarchySearch) begin(from, to geom.Cell) (work int) {
	for end, visited := range c.visited {
		for _, rank := range visited {
			c.labels[end][rank].packed = 0
		}
		c.visited[end], c.entries[end] = visited[:0], c.entries[end][:0]
	}
	c.ends, c.open, c.best = [2]geom.Cell{from, to}, c.open[:0], infinite
	return c.startClimb(fromStart)
}

func (c *hierarchySearch) startClimb(end int) (work int) {
	c.phase = end
	if number, ok := c.number(c.ends[end]); ok {
		c.relaxUpward(noNode, arc{to: c.rank[number]}, 0)
		return 2
	}
	work = c.cornerScan.look(c.ends[end])
	for _, a := range c.cornerScan.arcs {
		a.to = c.rank[a.to]
		if n := &c.nodes[a.to]; n.exits&^n.open.suboptimal(a.back()) != 0 {
			c.relaxUpward(noNode, a, a.cost())
		} else { // A dead end, unless the other end is just behind it.
			c.improve(end, noNode, a, a.cost())
		}
	}
	return work + len(c.cornerScan.arcs)
}

// improve labels the far end of an arc, and notes any better route through it.
func (c *hierarchySearch) improve(end int, parent int32, a arc, total cost) (fresh bool) {
	l := &c.labels[end][a.to]
	if fresh = l.packed == 0; fresh {
		c.visited[end] = append(c.visited[end], a.to)
	}
	*l = label(newArc(infinite-total, a.back(), 0, parent, -a.via))
	if whole := total + c.labels[1-end][a.to].cost(); whole < c.best {
		c.best, c.meeting = whole, a.to
	}
	return fresh
}

// relaxUpward follows an arc in a climb. Arcs lead upward, so taking the nodes in
// order of rank takes each just once, with its final label.
func (c *hierarchySearch) relaxUpward(parent int32, a arc, total cost) {
	switch {
	case !c.improve(c.phase, parent, a, total):
	case a.to < c.core:
		c.open.push(int64(a.to), a.to)
	default:
		c.entries[c.phase] = append(c.entries[c.phase], heapItem{node: a.to})
	}
}

// step expands one node. The goal must be reachable, and not directly.
func (c *hierarchySearch) step() (work int, found bool) {
	switch {
	case c.phase == crossing:
		if len(c.open) == 0 || c.open[0].key>>16 >= c.best {
			return 1, true
		}
		return c.cross(c.open.pop().node), false
	case len(c.open) > 0:
		return c.climb(c.open.pop().node), false
	}
	for i, entry := range c.entries[c.phase] {
		c.entries[c.phase][i].key = c.labels[c.phase][entry.node].cost()
	}
	switch {
	case c.phase == fromStart:
		return c.startClimb(fromGoal), false
	case c.complete || len(c.entries[fromGoal]) == 0:
		return c.crossByTable(), true
	}
	c.phase = crossing
	return c.startCrossing(), false
}

func (c *hierarchySearch) climb(rank int32) (work int) {
	labels, arcs := c.labels[c.phase], c.arcsOf(rank)
	behind, suboptimal := labels[rank].cost(), c.nodes[rank].open.suboptimal(labels[rank].back())
	for _, a := range arcs {
		// No optimal route climbs through a node that is nearer from above.
		if labels[a.to].cost()+a.cost() < behind {
			return 3 + len(arcs)/8
		}
	}
	for _, a := range arcs {
		if total := behind + a.cost(); a.out()&suboptimal == 0 && total < labels[a.to].cost() {
			c.relaxUpward(rank, a, total)
			work += 2
		}
	}
	return work + 4 + len(arcs)/4
}

// trace writes the legs of the route found over path.
func (c *hierarchySearch) trace(path []geom.Cell) []geom.Cell {
	path = c.descend(append(path[:0], c.nodes[c.meeting].cell()), fromStart)
	slices.Reverse(path)
	return c.descend(path, fromGoal)
}

// descend appends the legs from the meeting node to one end.
func (c *hierarchySearch) descend(path []geom.Cell, end int) []geom.Cell {
	for l := c.labels[end][c.meeting]; l.to != noNode; l = c.labels[end][l.to] {
		path = append(c.unpack(path, l.via), c.nodes[l.to].cell())
	}
	return append(path, c.ends[end])
}
