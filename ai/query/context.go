package query

import (
	"slices"

	"tiptoe/ai/dice"
	"tiptoe/ai/fact"
	"tiptoe/ai/pose"
)

// Context is what anchors, generators and tests know of the run they are part
// of. It is valid only during the call. To try such a part on its own, fill in
// the exported fields of a fresh one.
type Context struct {
	Agent fact.ID
	Pose  pose.Pose // The agent's.
	Now   fact.Tick
	Facts *fact.Store
	Poses *pose.Table
	// Dice is this run's own stream, seeded by the system's seed, the query,
	// the agent and the tick. No other run affects it.
	Dice dice.Source

	work    int
	anchors []resolved // Beyond its length are buffers from earlier runs.
}

type resolved struct {
	anchor Anchor
	places []Item
}

// Places returns an anchor's places, which the caller must not change. An
// anchor is resolved only once in a run.
func (c *Context) Places(anchor Anchor) []Item {
	for i := range c.anchors {
		if c.anchors[i].anchor == anchor {
			return c.anchors[i].places
		}
	}
	// The entry is taken first, because resolving may ask for other anchors.
	i := len(c.anchors)
	c.anchors = slices.Grow(c.anchors, 1)[:i+1]
	c.anchors[i] = resolved{anchor, c.anchors[i].places[:0]}
	places := anchor.Resolve(c, c.anchors[i].places)
	c.anchors[i].places = places
	return places
}

// Spend charges work to the tick's budget, beyond the [Cost] of each item.
func (c *Context) Spend(work int) { c.work += max(work, 0) }

// Locate returns a thing where it is now, and whether it still exists.
func (c *Context) Locate(thing fact.ID) (Item, bool) {
	if !c.Facts.Alive(thing) {
		return Item{}, false
	}
	return Item{Thing: thing, Place: c.Poses.Of(thing).Place}, true
}
