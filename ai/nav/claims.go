package nav

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
)

// claims counts, for each cell, the agents that are bound for it or have arrived there.
type claims struct {
	width, height int32
	counts        []uint16
	seen          []bool // Scratch for FreeGoal.
}

func newClaims(width, height int) claims {
	return claims{width: int32(width), height: int32(height), counts: make([]uint16, width*height)}
}

// number returns the claim on the cell of a place, or 0 outside the map.
func (c *claims) number(p geom.Vec) int32 {
	if !(p.X >= 0 && p.Y >= 0 && p.X < float32(c.width) && p.Y < float32(c.height)) {
		return 0
	}
	return int32(p.Y)*c.width + int32(p.X) + 1
}

func (c *claims) take(t *trip, p geom.Vec) {
	t.claim = c.number(p)
	c.count(t)
}

func (c *claims) count(t *trip) {
	if t.claim != 0 {
		c.counts[t.claim-1]++
	}
}

func (c *claims) release(t *trip) {
	if t.claim != 0 {
		c.counts[t.claim-1]--
		t.claim = 0
	}
}

// free reports whether nobody but the owner of a trip, which may be nil, claims a place.
func (c *claims) free(t *trip, p geom.Vec) bool {
	n := c.number(p)
	return n != 0 && (c.counts[n-1] == 0 || c.counts[n-1] == 1 && t != nil && t.claim == n)
}

// FreeGoal returns the middle of the cell fewest steps from near that no other
// agent is bound for or has arrived at. It looks up to reach cells away, at a
// cost of up to reach squared, and never through a wall. Going there takes the cell.
func (s *System) FreeGoal(id fact.ID, near geom.Vec, reach int) (geom.Vec, bool) {
	start, ok := s.floorAt(near)
	if !ok {
		return geom.Vec{}, false
	}
	span := min(int32(min(max(reach, 0), 1<<14)), max(s.claims.width, s.claims.height))
	side, t := 2*span+1, s.tripOf(id)
	seen := slices.Grow(s.claims.seen[:0], int(side*side))[:side*side]
	clear(seen)
	s.claims.seen, s.cells = seen, append(s.cells[:0], start)
	seen[span*side+span] = true
	for k := 0; k < len(s.cells); k++ {
		if p := s.cells[k].Center(); s.claims.free(t, p) {
			return p, true
		}
		for _, step := range geom.Sides {
			next := s.cells[k].Add(step)
			x, y := next.X-start.X, next.Y-start.Y
			if at := (y+span)*side + x + span; x*x+y*y <= span*span && !seen[at] && s.gridOf(t).Walkable(next) {
				seen[at] = true
				s.cells = append(s.cells, next)
			}
		}
	}
	return geom.Vec{}, false
}
