package route

import "tiptoe/ai/geom"

// tables is a partial contraction hierarchy over the corners of one version of
// the map. Nodes are numbered by rank. A node's arcs lead to higher ones,
// except in the core, the highest nodes, which keep their arcs both ways and
// know their distances to a few landmarks.
type tables struct {
	corners
	rank      []int32 // by corner number
	nodes     []node  // with one more at the end
	arcs      []arc
	shortcuts []shortcut
	core      int32 // the lowest rank in the core

	// For each core node and landmark, the distance between them plus one, so
	// that zero means unreached.
	distances []cost
	landmarks int
	complete  bool // whether every core node is a landmark
}

type node struct {
	shortCell
	firstArc int32
	open     headings // its open neighbours
	exits    headings // the first steps of its arcs
}

// leadsOn reports whether an optimal route that came one of these ways can take any of the node's arcs.
func (n *node) leadsOn(back headings) bool { return n.exits&^n.open.suboptimal(back) != 0 }

// A large core has as many landmarks as these limits allow.
const (
	maxLandmarks = 32
	maxDistances = 3 << 18
)

// missWork is what a look at a node or shortcut costs on top, as large tables miss the cache.
func (t *tables) missWork() int { return min(int(t.count>>15), 12) }

func (t *tables) distancesOf(rank int32) []cost {
	return t.distances[int(rank-t.core)*t.landmarks:][:t.landmarks]
}

func (t *tables) arcsOf(rank int32) []arc {
	return t.arcs[t.nodes[rank].firstArc:t.nodes[rank+1].firstArc]
}

// unpack appends the corners that lie inside an arc. Only the first limit cells of the result are right.
func (t *tables) unpack(path []geom.Cell, via shortcutRef, limit int) []geom.Cell {
	for via != 0 && len(path) < limit {
		s := t.shortcuts[max(via, -via)]
		if via < 0 {
			s.back, s.ahead = s.ahead, s.back
		}
		path, via = append(t.unpack(path, -s.back, limit), s.middle.cell()), s.ahead
	}
	return path
}
