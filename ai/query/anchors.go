package query

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
)

// Self is the agent that asks.
func Self() Anchor { return self }

var self = NewAnchor("self", func(c *Context, dst []Item) []Item {
	return append(dst, Item{Thing: c.Agent, Place: c.Pose.Place})
})

// Point is a fixed place.
func Point(place geom.Vec) Anchor {
	return NewAnchor(place.String(), func(_ *Context, dst []Item) []Item { return append(dst, Item{Place: place}) })
}

// Thing is where a thing is, for as long as it exists.
func Thing(id fact.ID) Anchor {
	return NewAnchor(id.String(), func(c *Context, dst []Item) []Item { return appendThing(c, id, dst) })
}

// PointIn is the place that a fact of the agent holds, if it has that fact.
func PointIn(key *fact.Key[geom.Vec]) Anchor {
	return NewAnchor(key.Name(), func(c *Context, dst []Item) []Item {
		if place, ok := key.Value(c.Agent); ok {
			dst = append(dst, Item{Place: place})
		}
		return dst
	})
}

// ThingIn is the thing that a fact of the agent names, if there is one.
func ThingIn(key *fact.Key[fact.ID]) Anchor {
	return NewAnchor(key.Name(), func(c *Context, dst []Item) []Item { return appendThing(c, key.Peek(c.Agent), dst) })
}

func appendThing(c *Context, id fact.ID, dst []Item) []Item {
	if item, ok := c.Locate(id); ok {
		dst = append(dst, item)
	}
	return dst
}
