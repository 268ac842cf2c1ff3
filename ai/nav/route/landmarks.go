package route

import (
	"slices"
	"tiptoe/ai/minheap"
)

// landmarkBuilder measures the core's distances to landmarks, with one run of
// Dijkstra's search for each. In a small core every node is a landmark. In a large
// one each connected part has its own few, each the farthest from those before it.
type landmarkBuilder struct {
	tables   *tables
	open     minheap.Heap
	landmark int
	part     int32 // where to look for a part not yet measured
	farthest minheap.Item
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
func (b *landmarkBuilder) distanceOf(rank int32) *cost {
	t := b.tables
	if t.complete {
		return &t.distances[b.landmark*t.landmarks+int(rank-t.core)]
	}
	return &t.distances[int(rank-t.core)*t.landmarks+b.landmark]
}

func (b *landmarkBuilder) reach(rank int32, distance cost) (work int) {
	if known := b.distanceOf(rank); *known == 0 || distance < *known {
		*known = distance
		b.open.Push(distance, rank)
		return 6
	}
	return 0
}

func (b *landmarkBuilder) step() (work int, done bool) {
	t := b.tables
	switch {
	case len(b.open) > 0:
		return b.settle(b.open.Pop()), false
	case b.part == t.count:
		return 1, true
	case t.complete:
		b.landmark, b.farthest.Node = int(b.part-t.core), b.part
		b.part++
	case b.landmark < t.landmarks-1:
		b.landmark++
	case t.distancesOf(b.part)[0] != 0:
		b.part++
		return 1, false
	default:
		b.landmark, b.farthest.Node = 0, b.part
	}
	b.farthest.Key = 0
	return b.reach(b.farthest.Node, 1), false
}

func (b *landmarkBuilder) settle(at minheap.Item) (work int) {
	t := b.tables
	if *b.distanceOf(at.Node) != at.Key {
		return 1
	}
	if !t.complete {
		if nearest := slices.Min(t.distancesOf(at.Node)[:b.landmark+1]); nearest > b.farthest.Key {
			b.farthest = minheap.Item{Key: nearest, Node: at.Node}
		}
	}
	arcs := t.arcsOf(at.Node)
	for _, a := range arcs {
		work += b.reach(a.to, at.Key+a.cost())
	}
	return work + 2 + len(arcs)/3 + min(int(t.count-t.core)>>10, 12) // A large core misses the cache.
}
