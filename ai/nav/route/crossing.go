package route

// A hierarchySearch crosses a small core by looking up its distances, and a large one
// with A*, guided by the landmarks. An entry is a core node that a climb reached.

// crossByTable finds the best pair of entries and labels the way between them.
func (c *hierarchySearch) crossByTable() (work int) {
	var entry, exit int32 = noNode, noNode
	for _, to := range c.entries[fromGoal] {
		distances, least := c.distancesOf(to.node), c.best-to.key+1
		for _, from := range c.entries[fromStart] {
			if d := distances[from.node-c.core]; from.key+d < least && d != 0 {
				entry, exit, least = from.node, to.node, from.key+d
			}
		}
		c.best = least + to.key - 1
	}
	work = len(c.entries[fromStart]) * len(c.entries[fromGoal]) / 4
	if entry == noNode {
		return work
	}
	c.meeting = exit
	for distances := c.distancesOf(exit); entry != exit; {
		for i, a := range c.arcsOf(entry) {
			if distances[a.to-c.core]+a.cost() == distances[entry-c.core] {
				c.improve(fromStart, entry, a, c.labels[fromStart][entry].cost()+a.cost())
				entry, work = a.to, work+4+i/4
				break
			}
		}
	}
	return work
}

// startCrossing works out the goal's landmark distances from its entries, and queues the start's entries.
func (c *hierarchySearch) startCrossing() (work int) {
	for i := range c.target {
		c.target[i] = infinite
	}
	for _, to := range c.entries[fromGoal] {
		for i, distance := range c.distancesOf(to.node) {
			c.target[i] = min(c.target[i], to.key+distance)
		}
	}
	for _, from := range c.entries[fromStart] {
		c.enqueue(from.node, from.key)
	}
	return 4 * (len(c.entries[fromStart]) + len(c.entries[fromGoal]))
}

func (c *hierarchySearch) enqueue(rank int32, behind cost) {
	ahead := octile(c.nodes[rank].cell(), c.ends[fromGoal])
	least, target := cost(0), c.target[:c.landmarks]
	for i, distance := range c.distancesOf(rank) {
		ahead, least = max(ahead, distance-target[i]), min(least, distance-target[i])
	}
	if ahead = max(ahead, -least); behind+ahead < c.best {
		c.open.push(priority(behind, ahead), rank)
	}
}

// cross expands one node of the core.
func (c *hierarchySearch) cross(rank int32) (work int) {
	labels, arcs := c.labels[fromStart], c.arcsOf(rank)
	behind, suboptimal := labels[rank].cost(), c.nodes[rank].open.suboptimal(labels[rank].back())
	for _, a := range arcs {
		if total := behind + a.cost(); a.out()&suboptimal == 0 && total < labels[a.to].cost() {
			c.improve(fromStart, rank, a, total)
			c.enqueue(a.to, total)
			work += 10
		}
	}
	return work + 8 + len(arcs)/4
}
