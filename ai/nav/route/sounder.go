package route

import "slices"

// sounder measures the bearings of the core, with one run of Dijkstra's search
// for each landmark. In a small core every node is a landmark. In a large one
// each connected part has its own few, each the farthest from those before it.
type sounder struct {
	tables   *tables
	open     queue
	landmark int
	part     int32 // where to look for a part not yet measured
	farthest queued
}

// A small core is too dense for a complete table if that takes more looks at arcs than this.
const maxCompleteLooks = 50_000_000

func newSounder(t *tables) sounder {
	size := int(t.count - t.core)
	arcs := int64(len(t.arcs)) - int64(t.nodes[t.core].firstArc)
	t.complete, t.landmarks = size <= 2*smallCore && int64(size)*arcs <= maxCompleteLooks, size
	if !t.complete {
		t.landmarks = min(maxLandmarks, maxBearings/size)
	}
	t.bearings = make([]cost, size*t.landmarks)
	return sounder{tables: t, landmark: t.landmarks - 1, part: t.core}
}

// bearing returns where a node's distance to the current landmark is kept.
// A complete table is symmetric, so it is filled along a row.
func (s *sounder) bearing(rank int32) *cost {
	t := s.tables
	if t.complete {
		return &t.bearings[s.landmark*t.landmarks+int(rank-t.core)]
	}
	return &t.bearings[int(rank-t.core)*t.landmarks+s.landmark]
}

func (s *sounder) reach(rank int32, distance cost) (work int) {
	if known := s.bearing(rank); *known == 0 || distance < *known {
		*known = distance
		s.open.push(distance, rank)
		return 6
	}
	return 0
}

func (s *sounder) step() (work int, done bool) {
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
	case t.bearingsOf(s.part)[0] != 0:
		s.part++
		return 1, false
	default:
		s.landmark, s.farthest.node = 0, s.part
	}
	s.farthest.key = 0
	return s.reach(s.farthest.node, 1), false
}

func (s *sounder) settle(at queued) (work int) {
	t := s.tables
	if *s.bearing(at.node) != at.key {
		return 1
	}
	if !t.complete {
		if nearest := slices.Min(t.bearingsOf(at.node)[:s.landmark+1]); nearest > s.farthest.key {
			s.farthest = queued{nearest, at.node}
		}
	}
	arcs := t.arcsOf(at.node)
	for _, a := range arcs {
		work += s.reach(a.to, at.key+a.cost())
	}
	return work + 2 + len(arcs)/3 + min(int(t.count-t.core)>>10, 12) // A large core misses the cache.
}
