package main

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
)

const (
	hour = 20 * fact.Second
	dawn = 8 * hour
	dusk = 17 * hour
)

// byDaylight is a custom node: it runs its child until dusk, and fails from then
// on. Since it says when that is, the tree sleeps rather than watch the clock.
func byDaylight(child tree.Node) tree.Node {
	return tree.CustomNode(tree.NodeSpec{
		Name: "by daylight",
		Step: func(c tree.Context) tree.Status {
			if c.Now() >= dusk {
				return tree.Failure // The library cancels the child.
			}
			c.WakeAt(dusk)
			return c.Step(0)
		},
	}, child)
}
