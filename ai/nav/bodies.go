package nav

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
)

// Face turns an agent toward a direction over the next ticks. One that is
// walking ignores it: it faces the way it goes.
func (s *System) Face(id fact.ID, direction geom.Vec) {
	if s.tripOf(id) != nil {
		s.crowd.Face(id.Index(), direction)
	}
}

// Turn is [System.Face] at no more than some degrees a tick.
func (s *System) Turn(id fact.ID, direction geom.Vec, degrees int) {
	if s.tripOf(id) != nil {
		s.crowd.Turn(id.Index(), direction, degrees)
	}
}

// Place teleports an agent. A trip under way goes on from there by a new route.
// A place in a solid cell counts toward [Stats.InWalls], and the agent is put out of it.
func (s *System) Place(id fact.ID, p geom.Vec) {
	t := s.tripOf(id)
	if t == nil {
		return
	}
	if t.travel != Moving {
		s.claims.release(t)
	}
	s.teleport(id.Index(), p)
	s.afterPlacement(id.Index())
}

func (s *System) teleport(i int, p geom.Vec) {
	s.crowd.Place(i, p)
	if t := s.trips.Edit(i); t.travel == Moving && !t.paused {
		s.corners.release(&t.route)
		s.cancelRequest(i)
		s.request(i)
	}
}

// afterPlacement counts and frees an agent that the game has just put in a wall.
func (s *System) afterPlacement(i int) {
	s.countIfInWall(i)
	s.eject(i)
}

// SetColliding says whether an agent takes up room. Others walk over one that does not.
func (s *System) SetColliding(id fact.ID, colliding bool) {
	if s.tripOf(id) != nil {
		s.crowd.SetColliding(id.Index(), colliding)
	}
}

// Walking reports whether an agent is following a route, even if it is held up.
func (s *System) Walking(id fact.ID) bool { return s.tripOf(id) != nil && s.crowd.Walking(id.Index()) }

// Speed returns how fast an agent really moved in the last Move, in tiles a second.
func (s *System) Speed(id fact.ID) float32 {
	if s.tripOf(id) == nil {
		return 0
	}
	return geom.Mul(s.crowd.Pace(id.Index()), float32(fact.Second))
}

// Entered lists, in agent order, those who walked into another cell in the last Move.
func (s *System) Entered() []fact.ID { return s.entered }

// Near appends the agents whose centre is within radius of a place, colliding
// or not. Their order depends only on where they are.
func (s *System) Near(p geom.Vec, radius float32, dst []fact.ID) []fact.ID {
	s.indices = s.crowd.Near(p, radius, s.indices[:0])
	for _, i := range s.indices {
		dst = append(dst, s.facts.At(int(i)))
	}
	return dst
}
