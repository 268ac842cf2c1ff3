package crowd

// Snapshot is a copy of a crowd between two steps, without its poses.
type Snapshot struct{ state state }

// Snapshot copies the crowd. The neighbour grid is left out.
func (c *Crowd) Snapshot() *Snapshot {
	s := &Snapshot{}
	s.state.copyFrom(&c.state)
	return s
}

// Restore puts the crowd back as it was. The caller restores the poses and the map.
func (c *Crowd) Restore(s *Snapshot) {
	for i := range c.motions {
		c.Remove(i)
	}
	c.copyFrom(&s.state)
	for i := len(c.motions) - 1; i >= 0; i-- {
		if m := &c.motions[i]; m.gait != absent {
			c.buckets.insert(i, m.cell)
		}
	}
}

func (s *state) copyFrom(from *state) {
	s.clock, s.widest, s.walked = from.clock, from.widest, from.walked
	s.motions = append(s.motions[:0], from.motions...)
	s.bodies = append(s.bodies[:0], from.bodies...)
	s.active = append(s.active[:0], from.active...)
}
