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

	// Each core node has a bearing for each landmark: one more than the distance
	// to it, so that zero means unreached.
	bearings  []cost
	landmarks int
	complete  bool // whether every core node is a landmark
}

type node struct {
	place
	firstArc int32
	open     headings // its open neighbours
	exits    headings // the first steps of its arcs
}

// A large core has as many landmarks as these limits allow.
const (
	maxLandmarks = 32
	maxBearings  = 3 << 18
)

func (t *tables) bearingsOf(rank int32) []cost {
	return t.bearings[int(rank-t.core)*t.landmarks:][:t.landmarks]
}

func (t *tables) arcsOf(rank int32) []arc {
	return t.arcs[t.nodes[rank].firstArc:t.nodes[rank+1].firstArc]
}

// unpack appends the corners that lie inside an arc.
func (t *tables) unpack(path []geom.Cell, via detail) []geom.Cell {
	for via != 0 {
		s := t.shortcuts[max(via, -via)]
		if via < 0 {
			s.back, s.ahead = s.ahead, s.back
		}
		path, via = append(t.unpack(path, -s.back), s.middle.cell()), s.ahead
	}
	return path
}
