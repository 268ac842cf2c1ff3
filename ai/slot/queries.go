package slot

import (
	"tiptoe/ai/geom"
	"tiptoe/ai/query"
)

// FreeSlots generates the enabled slots of an offer that lie within a radius of
// an anchor and that nobody but the asker holds, each once, in order of index.
// It costs what is near; the radius may be infinite.
func (s *System) FreeSlots(offer *Offer, around query.Anchor, radius float32) query.Generator {
	return query.NewGenerator("free "+offer.name, func(c *query.Context, dst []query.Item) []query.Item {
		start := len(dst)
		for _, center := range c.Places(around) {
			c.Spend(offer.visit(geom.Rect{Min: center.Place, Max: center.Place}.Grow(radius), func(l listing) {
				if l.place.Dist(center.Place) <= radius && s.freeFor(c.Agent, l.slot) {
					dst = append(dst, query.Item{Thing: l.slot, Place: l.place})
				}
			}))
		}
		return dst[:start+len(query.Distinct(dst[start:]))]
	})
}

// Claimed is the slots that the asker holds.
func (s *System) Claimed() query.Anchor {
	return query.NewAnchor("claimed slots", func(c *query.Context, dst []query.Item) []query.Item {
		start := len(dst)
		for _, claim := range s.claims.Peek(c.Agent) {
			if s.Holder(claim.slot) == c.Agent {
				dst = append(dst, query.Item{Thing: claim.slot, Place: s.poses.Of(claim.slot).Place})
			}
		}
		return dst[:start+len(query.Distinct(dst[start:]))]
	})
}
