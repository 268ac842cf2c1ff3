package slot

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/tree"
)

const (
	// bucketSize is the side, in tiles, of the squares that slots are listed by.
	bucketSize = 32
	// maxCoordinate is the furthest coordinate that buckets tell apart.
	maxCoordinate = 1 << 19
)

// Offer is what a slot is for. It lists its slots by place, so that looking for
// one kind costs nothing for the others.
type Offer struct {
	name    string
	subtree *tree.Tree
	buckets map[geom.Cell][]listing // Has no empty list.
}

type listing struct {
	slot  fact.ID
	offer *Offer
	place geom.Vec
}

// Name is the name given to [System.Offer].
func (o *Offer) Name() string { return o.name }

func bucketOf(p geom.Vec) geom.Cell {
	bounded := geom.V(geom.Clamp(p.X, -maxCoordinate, maxCoordinate), geom.Clamp(p.Y, -maxCoordinate, maxCoordinate))
	return bounded.Scale(1.0 / bucketSize).Cell()
}

func (o *Offer) add(l listing) {
	bucket := bucketOf(l.place)
	o.buckets[bucket] = append(o.buckets[bucket], l)
}

func (o *Offer) remove(l listing) {
	bucket := bucketOf(l.place)
	o.buckets[bucket] = slices.DeleteFunc(o.buckets[bucket], func(other listing) bool { return other.slot == l.slot })
	if len(o.buckets[bucket]) == 0 {
		delete(o.buckets, bucket)
	}
}

// visit calls found for the slots in an area, in no fixed order, and returns
// the work that took.
func (o *Offer) visit(area geom.Rect, found func(listing)) (work int) {
	search := func(listings []listing) {
		work += 1 + len(listings)
		for _, l := range listings {
			if area.Contains(l.place) {
				found(l)
			}
		}
	}
	first, last := bucketOf(area.Min), bucketOf(area.Max)
	if int(last.X-first.X+1)*int(last.Y-first.Y+1) > len(o.buckets) {
		for _, listings := range o.buckets {
			search(listings)
		}
		return work
	}
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			search(o.buckets[geom.Cell{X: x, Y: y}])
		}
	}
	return work
}
