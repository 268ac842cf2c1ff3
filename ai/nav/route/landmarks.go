package route

import "slices"

// landmarkBuilder measures the core's distances to landmarks, with one run of
// Dijkstra's search for each. In a small core every node is a landmark. In a large
// one each connected part has its own few, each the farthest from those before it.
type landmarkBuilder struct {
	tables   *tables
	open     minHeap
	landmark int
	part     int32 // where to look for a part not yet measured
	farthest heapItem
}

// A small core is too dense for a complete table if that takes more looks at arcs than this.
const maxCompleteLooks = 50_000_000

func newLandmarkBuilder(t *tables) landmarkBuilder {
	size := int(t.count - t.core)
	arcs := int64(len(t.arcs)) - int64(t.nodes[t.core].firstArc)
	t.complete, t.landmarks = size <= 2*smallCore && int64(size)*arcs <= maxCompleteLooks, size
	if !t.complete {
		t.landmarks = min(maxLandmarks, maxDistances/size)
	}
	t.distances = make([]cost, size*t.landmarks)
	return landmarkBuilder{tables: t, landmark: t.landmarks - 1, part: t.core}
}

// distanceOf returns where a node's distance to the current landmark is kept.
// A complete table is symmetric, so it is filled along a row.
func (s *landmarkBuilder) distanceOf(rank int32) *cost {
	t := s.tables
	if t.complete {
		return &t.distances[s.landmark*t.landmarks+int(rank-t.core)]
	}
	return &t.distances[int(rank-t.core)*t.landmarks+s.landmark]
}

func (s *landmarkBuilder) reach(rank int32, distance cost) (work int) {
	if known := s.distanceOf(rank); *known == 0 || distance < *known {
		*known = distance
		s.open.push(distance, rank)
		return 6
	}
	return 0
}

func (s *landmarkBuilder) step() (work int, done bool) {
	t := s.tables
	switch {
	case len(s.open) > 0:
		return s.settle(s.open.pop()), false
	case s.part == t.count:
		return 1, true
	case t.complete:
		s.landmark, s.farthest.node = int(s.part-t.core), s.part
		s.part++
	case s.landmark < t.landmarks-1:
		s.landmark++
	case t.distancesOf(s.part)[0] != 0:
		s.part++
		return 1, false
	default:
		s.landmark, s.farthest.node = 0, s.part
	}
	s.farthest.key = 0
	return s.reach(s.farthest.node, 1), false
}

func (s *landmarkBuilder) settle(at heapItem) (work int) {
	t := s.tables
	if *s.distanceOf(at.node) != at.key {
		return 1
	}
	if !t.complete {
		if nearest := slices.Min(t.distancesOf(at.node)[:s.landmark+1]); nearest > s.farthest.key {
			s.farthest = heapItem{nearest, at.node}
		}
	}
	arcs := t.arcsOf(at.node)
	for _, a := range arcs {
		work += s.reach(a.to, at.key+a.cost())
	}
	return work + 2 + len(arcs)/3 + min(int(t.count-t.core)>>10, 12) // A large core misses the cache.
}
