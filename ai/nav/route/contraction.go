package route

import (
	"slices"

	"tiptoe/ai/minheap"
)

// Contraction stops at a core this small, whose every distance can be listed,
// or after this much work.
const (
	smallCore       = 512
	contractionWork = 36_000_000
)

// A corner with more arcs than maxDegree is deferred, and then left in the core.
const (
	maxDegree = 300
	deferred  = 1 << 30
)

// contraction takes corners out of the graph one by one, the least important
// first, and joins their neighbours by shortcuts where no other way is as
// short. What is left when it stops is the core.
type contraction struct {
	tables   *tables
	vertices []vertex // by corner number
	arcs     int      // here and in the tables
	spare    []arc    // room for the first arcs of the vertices to come
	order    minheap.Heap
	work     int
	witness  witness

	// The corner being considered, how many of its arcs have been examined, and the
	// pairs of them that need a shortcut.
	candidate int32
	examined  int
	needed    [][2]int32
}

type vertex struct {
	arcs  []arc
	node  node
	level int32 // the longest chain of contracted corners below it, or ranked
}

const ranked = -1

func newContraction(t *tables) *contraction {
	t.rank, t.nodes = make([]int32, t.count), make([]node, 0, t.count+1)
	return &contraction{
		tables: t, candidate: noNode, witness: witness{costs: make([]witnessCost, t.count)},
		vertices: make([]vertex, 0, t.count),
	}
}

// add makes the next corner a vertex, with a copy of its arcs.
func (g *contraction) add(n node, arcs []arc) {
	if len(g.spare) < len(arcs) {
		g.spare = make([]arc, max(len(arcs), 1024))
	}
	count := copy(g.spare, arcs)
	g.vertices, g.spare = append(g.vertices, vertex{arcs: g.spare[:count:count], node: n}), g.spare[count:]
	g.arcs += len(arcs)
}

// reserve sets aside all the room that the tables may use, so that no step has
// to copy them.
func (g *contraction) reserve(maxArcs int) {
	room := min(2*g.arcs, max(usualLimits.arcs, g.arcs+g.arcs/4), maxArcs)
	g.tables.arcs = make([]arc, 0, room)
	g.tables.shortcuts = make([]shortcut, 1, 1+min(room, maxArcs/3))
}

// hasRoom reports whether the candidate's shortcuts fit in what was set aside.
func (g *contraction) hasRoom() bool {
	t := g.tables
	return g.arcs+2*len(g.needed) <= cap(t.arcs) && len(t.shortcuts)+len(g.needed) <= cap(t.shortcuts)
}

func (g *contraction) step() (work int, done bool) {
	switch {
	case g.candidate == noNode:
		if len(g.order) <= smallCore || g.work > contractionWork {
			return 1, true
		}
		work = g.choose()
	case g.unexamined():
		work = g.examine()
	case !g.hasRoom():
		return 1, true
	default:
		work = g.decide()
	}
	g.work += work
	return work, false
}

func (g *contraction) choose() (work int) {
	next := g.order.Pop()
	if degree := len(g.vertices[next.Node].arcs); degree <= maxDegree {
		g.consider(next.Node)
	} else if next.Key < deferred {
		g.order.Push(deferred+int64(degree), next.Node)
	}
	return 10 + min(len(g.order)>>11, 50) // A large graph misses the cache.
}

func (g *contraction) consider(corner int32) {
	g.candidate, g.examined, g.needed = corner, 0, g.needed[:0]
}

func (g *contraction) unexamined() bool { return g.examined < len(g.vertices[g.candidate].arcs)-1 }

// examine finds which later neighbours the next one reaches best through the candidate.
func (g *contraction) examine() (work int) {
	v := &g.vertices[g.candidate]
	first := v.arcs[g.examined]
	suboptimal, looks := v.node.open.suboptimal(first.out()), 0
	for i := g.examined + 1; i < len(v.arcs); i++ {
		second := v.arcs[i]
		if second.out()&suboptimal != 0 {
			continue
		}
		if looks == 0 {
			near := g.vertices[first.to].arcs
			g.witness.startFrom(first.to, near, g.candidate)
			looks = 16 + len(near)
		}
		seen, more := g.witness.finds(second.to, g.vertices[second.to].arcs, first.cost()+second.cost())
		if looks += 8 + more; !seen {
			g.needed = append(g.needed, [2]int32{int32(g.examined), int32(i)})
		}
	}
	g.examined++
	return 2 + (looks+len(v.arcs)-g.examined)/4
}

// decide contracts the candidate, unless it proves more important than the next in line.
func (g *contraction) decide() (work int) {
	v := &g.vertices[g.candidate]
	importance := 64*int64(v.level) + int64(512*len(g.needed)/max(len(v.arcs), 1))
	if importance > g.order[0].Key+32 {
		g.order.Push(importance, g.candidate)
		g.candidate = noNode
		return 5
	}
	return g.contract()
}

// contract takes the candidate out of the graph, and adds the shortcuts that it needs.
func (g *contraction) contract() (work int) {
	candidate, v, t := g.candidate, &g.vertices[g.candidate], g.tables
	g.candidate = noNode
	for _, a := range v.arcs {
		n := &g.vertices[a.to]
		n.arcs = slices.DeleteFunc(n.arcs, func(back arc) bool { return back.to == candidate })
		n.level = max(n.level, v.level+1)
		work += 5 + len(n.arcs)/4
	}
	g.arcs -= len(v.arcs)
	for _, pair := range g.needed {
		a, b, via := v.arcs[pair[0]], v.arcs[pair[1]], shortcutRef(len(t.shortcuts))
		t.shortcuts = append(t.shortcuts, shortcut{v.node.shortCell, a.via, b.via})
		work += g.link(a, b, via) + g.link(b, a, -via)
	}
	return work + g.assignRank(candidate)
}

// link joins the far ends of two arcs, one way, in place of any longer arc.
func (g *contraction) link(a, b arc, via shortcutRef) (work int) {
	v, joined := &g.vertices[a.to], newArc(a.cost()+b.cost(), a.back(), b.back(), b.to, via)
	if i := slices.IndexFunc(v.arcs, func(old arc) bool { return old.to == b.to }); i >= 0 {
		v.arcs[i] = joined
	} else {
		v.arcs = append(v.arcs, joined)
		g.arcs++
	}
	return 6 + len(v.arcs)/8
}

// assignRank gives a corner the next rank, unless it has one, and moves its arcs into the tables.
func (g *contraction) assignRank(corner int32) (work int) {
	t, v := g.tables, &g.vertices[corner]
	if v.level == ranked {
		return 1
	}
	t.rank[corner], v.node.firstArc = int32(len(t.nodes)), int32(len(t.arcs))
	for _, a := range v.arcs {
		v.node.exits |= a.out()
	}
	t.nodes, t.arcs = append(t.nodes, v.node), append(t.arcs, v.arcs...)
	work = 6 + len(v.arcs)
	v.arcs, v.level = nil, ranked
	return work
}
