package crowd

import (
	"slices"

	"tiptoe/ai/snapshot"
)

// Snapshot saves the crowd between two steps. The caller saves the poses and
// the map. The neighbour grid is left out, and rebuilt on restoring.
func (c *Crowd) Snapshot() snapshot.Part {
	parts := snapshot.Parts{
		snapshot.Value(&c.clock), snapshot.Value(&c.widest), snapshot.Value(&c.walked),
		c.motions.Snapshot(), c.bodies.Snapshot(), snapshot.Slice(&c.active), snapshot.Slice(&c.confined),
	}
	return snapshot.Func(func() {
		for i := range c.motions.Len() {
			c.Remove(i)
		}
		parts.Restore()
		for i, m := range slices.Backward(c.motions.Rows()) {
			if m.mode != absent {
				c.buckets.insert(i, m.cell)
				c.due.Put(i, m.coast == 0)
				c.walkers.Put(i, m.mode == walking)
			}
		}
	})
}
