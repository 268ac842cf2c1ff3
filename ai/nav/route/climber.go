package route

import (
	"slices"

	"tiptoe/ai/geom"
)

// climber searches the tables: it climbs from both ends up to the core, and
// then crosses the core.
type climber struct {
	*tables
	ends    [2]geom.Cell
	labels  [2][]label // by end and rank
	visited [2][]int32
	entries [2][]queued // the core nodes that each climb reached, keyed by cost
	phase   int
	open    queue
	target  [maxLandmarks]cost // the goal's bearings
	best    cost
	meeting int32
	view    view
}

// label is the best way known from a node back to an end: an arc whose cost is
// counted down from endless, so that the zero label means none.
type label arc

func (l *label) cost() cost { return endless - arc(*l).cost() }

func (l *label) back() headings { return arc(*l).out() }

// The phases are the two climbs, numbered like the ends, and then the crossing.
const (
	fromStart = iota
	fromGoal
	crossing
)

func newClimber(t *tables) climber {
	return climber{tables: t, view: view{corners: &t.corners}, labels: [2][]label{make([]label, t.count), make([]label, t.count)}}
}

func (c *climber) begin(from, to geom.Cell) (work int) {
	for end, visited := range c.visited {
		for _, rank := range visited {
			c.labels[end][rank].packed = 0
		}
		c.visited[end], c.entries[end] = visited[:0], c.entries[end][:0]
	}
	c.ends, c.open, c.best = [2]geom.Cell{from, to}, c.open[:0], endless
	return c.startClimb(fromStart)
}

func (c *climber) startClimb(end int) (work int) {
	c.phase = end
	if number, ok := c.number(c.ends[end]); ok {
		c.rise(nobody, arc{to: c.rank[number]}, 0)
		return 2
	}
	work = c.view.look(c.ends[end])
	for _, a := range c.view.arcs {
		a.to = c.rank[a.to]
		if n := &c.nodes[a.to]; n.exits&^n.open.slack(a.back()) != 0 {
			c.rise(nobody, a, a.cost())
		} else { // A dead end, unless the other end is just behind it.
			c.improve(end, nobody, a, a.cost())
		}
	}
	return work + len(c.view.arcs)
}

// improve labels the far end of an arc, and notes any better route through it.
func (c *climber) improve(end int, parent int32, a arc, total cost) (fresh bool) {
	l := &c.labels[end][a.to]
	if fresh = l.packed == 0; fresh {
		c.visited[end] = append(c.visited[end], a.to)
	}
	*l = label(newArc(endless-total, a.back(), 0, parent, -a.via))
	if whole := total + c.labels[1-end][a.to].cost(); whole < c.best {
		c.best, c.meeting = whole, a.to
	}
	return fresh
}

// rise follows an arc in a climb. Arcs lead upward, so taking the nodes in
// order of rank takes each just once, with its final label.
func (c *climber) rise(parent int32, a arc, total cost) {
	switch {
	case !c.improve(c.phase, parent, a, total):
	case a.to < c.core:
		c.open.push(int64(a.to), a.to)
	default:
		c.entries[c.phase] = append(c.entries[c.phase], queued{node: a.to})
	}
}

// step expands one node. The goal must be reachable, and not directly.
func (c *climber) step() (work int, found bool) {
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
		return c.lookUp(), true
	}
	c.phase = crossing
	return c.aim(), false
}

func (c *climber) climb(rank int32) (work int) {
	labels, arcs := c.labels[c.phase], c.arcsOf(rank)
	behind, slack := labels[rank].cost(), c.nodes[rank].open.slack(labels[rank].back())
	for _, a := range arcs {
		// No optimal route climbs through a node that is nearer from above.
		if labels[a.to].cost()+a.cost() < behind {
			return 3 + len(arcs)/8
		}
	}
	for _, a := range arcs {
		if total := behind + a.cost(); a.out()&slack == 0 && total < labels[a.to].cost() {
			c.rise(rank, a, total)
			work += 2
		}
	}
	return work + 4 + len(arcs)/4
}

// trace writes the legs of the route found over path.
func (c *climber) trace(path []geom.Cell) []geom.Cell {
	path = c.descend(append(path[:0], c.nodes[c.meeting].cell()), fromStart)
	slices.Reverse(path)
	return c.descend(path, fromGoal)
}

// descend appends the legs from the meeting node to one end.
func (c *climber) descend(path []geom.Cell, end int) []geom.Cell {
	for l := c.labels[end][c.meeting]; l.to != nobody; l = c.labels[end][l.to] {
		path = append(c.unpack(path, l.via), c.nodes[l.to].cell())
	}
	return append(path, c.ends[end])
}
