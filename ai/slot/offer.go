package slot

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/tree"
)

const (
	// districtSize is the side, in tiles, of the squares that slots are listed by.
	districtSize = 32
	// horizon is the furthest coordinate that districts tell apart.
	horizon = 1 << 19
)

// Offer is what a slot is for. It lists its slots by place, so that looking for
// one kind costs nothing for the others.
type Offer struct {
	name      string
	subtree   *tree.Tree
	districts map[geom.Cell][]listing // Has no empty list.
}

type listing struct {
	slot  fact.ID
	offer *Offer
	place geom.Vec
}

// Name is the name given to [System.Offer].
func (o *Offer) Name() string { return o.name }

func districtOf(p geom.Vec) geom.Cell {
	bounded := geom.V(geom.Clamp(p.X, -horizon, horizon), geom.Clamp(p.Y, -horizon, horizon))
	return bounded.Scale(1.0 / districtSize).Cell()
}

func (o *Offer) add(l listing) {
	district := districtOf(l.place)
	o.districts[district] = append(o.districts[district], l)
}

func (o *Offer) remove(l listing) {
	district := districtOf(l.place)
	o.districts[district] = slices.DeleteFunc(o.districts[district], func(other listing) bool { return other.slot == l.slot })
	if len(o.districts[district]) == 0 {
		delete(o.districts, district)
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
	first, last := districtOf(area.Min), districtOf(area.Max)
	if int(last.X-first.X+1)*int(last.Y-first.Y+1) > len(o.districts) {
		for _, listings := range o.districts {
			search(listings)
		}
		return work
	}
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			search(o.districts[geom.Cell{X: x, Y: y}])
		}
	}
	return work
}
