package crowd

import (
	"slices"

	"tiptoe/ai/snapshot"
)

// Snapshot is a copy of a crowd between two steps, without its poses.
type Snapshot struct{ parts snapshot.Parts }

// Snapshot copies the crowd. The neighbour grid is left out.
func (c *Crowd) Snapshot() *Snapshot {
	return &Snapshot{snapshot.Parts{
		snapshot.Value(&c.clock), snapshot.Value(&c.widest), snapshot.Value(&c.walked),
		c.motions.Snapshot(), c.bodies.Snapshot(), snapshot.Slice(&c.active),
	}}
}

// Restore puts back a snapshot of this crowd. The caller restores the poses and the map.
func (c *Crowd) Restore(s *Snapshot) {
	for i := range c.motions.Len() {
		c.Remove(i)
	}
	s.parts.Restore()
	for i, m := range slices.Backward(c.motions.Rows()) {
		if m.mode != absent {
			c.buckets.insert(i, m.cell)
		}
	}
}
