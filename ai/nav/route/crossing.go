package route

// A climber crosses a small core by looking up its distances, and a large one
// with A*, guided by the landmarks.

// lookUp finds the best pair of entries and labels the way between them.
func (c *climber) lookUp() (work int) {
	var entry, exit int32 = nobody, nobody
	for _, to := range c.entries[fromGoal] {
		distances, least := c.bearingsOf(to.node), c.best-to.key+1
		for _, from := range c.entries[fromStart] {
			if d := distances[from.node-c.core]; from.key+d < least && d != 0 {
				entry, exit, least = from.node, to.node, from.key+d
			}
		}
		c.best = least + to.key - 1
	}
	work = len(c.entries[fromStart]) * len(c.entries[fromGoal]) / 4
	if entry == nobody {
		return work
	}
	c.meeting = exit
	for distances := c.bearingsOf(exit); entry != exit; {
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

// aim works out the goal's bearings from those of its entries, and queues the start's.
func (c *climber) aim() (work int) {
	for i := range c.target {
		c.target[i] = endless
	}
	for _, to := range c.entries[fromGoal] {
		for i, distance := range c.bearingsOf(to.node) {
			c.target[i] = min(c.target[i], to.key+distance)
		}
	}
	for _, from := range c.entries[fromStart] {
		c.enqueue(from.node, from.key)
	}
	return 4 * (len(c.entries[fromStart]) + len(c.entries[fromGoal]))
}

func (c *climber) enqueue(rank int32, behind cost) {
	ahead := octile(c.nodes[rank].cell(), c.ends[fromGoal])
	least, target := cost(0), c.target[:c.landmarks]
	for i, distance := range c.bearingsOf(rank) {
		ahead, least = max(ahead, distance-target[i]), min(least, distance-target[i])
	}
	if ahead = max(ahead, -least); behind+ahead < c.best {
		c.open.push(priority(behind, ahead), rank)
	}
}

// cross expands one node of the core.
func (c *climber) cross(rank int32) (work int) {
	labels, arcs := c.labels[fromStart], c.arcsOf(rank)
	behind, slack := labels[rank].cost(), c.nodes[rank].open.slack(labels[rank].back())
	for _, a := range arcs {
		if total := behind + a.cost(); a.out()&slack == 0 && total < labels[a.to].cost() {
			c.improve(fromStart, rank, a, total)
			c.enqueue(a.to, total)
			work += 10
		}
	}
	return work + 8 + len(arcs)/4
}
