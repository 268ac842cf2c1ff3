package route

// Thinning goes on while more corners than this are left, and a round takes
// out at least one in leastYield. It considers those with up to thinDegree arcs.
const (
	thinEnough = 1 << 15
	leastYield = 6
	thinDegree = 6
)

// thinning is the cheap start of a large contraction. It needs no queue: each round
// goes through the corners in the map's order, and takes out those whose going adds
// no arcs, such as dead ends and the bends of a passage.
type thinning struct {
	graph      *contraction
	left       []int32 // the corners before this round, overwritten by those that it keeps
	next, kept int
	round      int32
	last       bool // this round only queues what is left, for the contraction proper
}

func newThinning(g *contraction) thinning {
	left := make([]int32, len(g.vertices))
	for i := range left {
		left[i] = int32(i)
	}
	return thinning{graph: g, left: left, last: len(left) <= thinEnough}
}

func (t *thinning) step() (work int, done bool) {
	if t.next == len(t.left) {
		done, t.last = t.last, t.kept <= thinEnough || (t.next-t.kept)*leastYield < t.next
		t.left, t.next, t.kept = t.left[:t.kept], 0, 0
		t.round++
		return 1, done
	}
	g, corner := t.graph, t.left[t.next]
	t.next++
	v := &g.vertices[corner]
	if t.last {
		g.order.Push(int64(len(v.arcs)), corner)
		return 2, false
	}
	// A round adds one level at most, which keeps a passage from becoming a long climb.
	if v.level <= t.round && len(v.arcs) <= thinDegree {
		for g.consider(corner); g.unexamined(); {
			work += g.examine()
		}
		if len(g.needed) <= len(v.arcs) && g.hasRoom() {
			return work + g.contract(), false
		}
		g.candidate = noNode
	}
	t.left[t.kept] = corner
	t.kept++
	return work + 2, false
}
