package query

import (
	"cmp"
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
)

// At generates an anchor's own places.
func At(anchor Anchor) Generator {
	return NewGenerator(anchor.Name(), func(c *Context, dst []Item) []Item { return append(dst, c.Places(anchor)...) })
}

// OnTiles moves each point of a generator to the middle of its tile. Things stay put.
func OnTiles(generator Generator) Generator {
	generator = Precomputed(generator)
	return NewGenerator(generator.Name(), func(c *Context, dst []Item) []Item {
		start := len(dst)
		dst = generator.Generate(c, dst)
		for i := start; i < len(dst); i++ {
			if dst[i].Thing.IsZero() {
				dst[i].Place = dst[i].Place.Cell().Center()
			}
		}
		return dst
	})
}

// Crowd finds things by place.
type Crowd interface {
	// Near appends every thing within a radius of a place, and perhaps more.
	Near(place geom.Vec, radius float32, dst []fact.ID) []fact.ID
}

// Nearby generates the other things of a kind within a radius of an anchor,
// each once, in order of index. A nil isKind takes every kind.
func Nearby(crowd Crowd, around Anchor, radius float32, isKind func(fact.ID) bool) Generator {
	var found []fact.ID
	return NewGenerator("nearby", func(c *Context, dst []Item) []Item {
		start := len(dst)
		for _, center := range c.Places(around) {
			found = crowd.Near(center.Place, radius, found[:0])
			c.Spend(len(found))
			for _, id := range found {
				item, exists := c.Locate(id)
				if exists && id != c.Agent && item.Place.Dist(center.Place) <= radius && (isKind == nil || isKind(id)) {
					dst = append(dst, item)
				}
			}
		}
		return dst[:start+len(Distinct(dst[start:]))]
	})
}

// Distinct sorts things by index and drops repeats, in place. With it a
// generator's items do not depend on the history of a spatial index.
func Distinct(things []Item) []Item {
	slices.SortFunc(things, func(a, b Item) int { return cmp.Compare(a.Thing.Index(), b.Thing.Index()) })
	return slices.Compact(things)
}
