package nav

import "tiptoe/ai/geom"

// A follower asks for a new route once its target has moved away from the end of the
// old one by this share of the distance between them, plus strayTiles.
const strayShare, strayTiles = 0.15, 0.25

// follow makes an agent's trip track its thing. Two bodies cannot come closer than touching.
func (s *System) follow(i int) {
	t := s.trips.Edit(i)
	s.following.Add(i)
	if s.tripOf(t.thing) != nil && s.crowd.Colliding(t.thing.Index()) {
		t.tolerance = max(t.tolerance, s.crowd.Radius(i)+s.crowd.Radius(t.thing.Index())+0.05)
	}
}

// updateFollower keeps a follower's trip up to date.
func (s *System) updateFollower(i int) {
	t := s.trips.Edit(i)
	if !s.facts.Alive(t.thing) {
		s.finish(i, Unreachable)
		return
	}
	place, target := s.place(i), s.poses.Of(t.thing).Place
	switch distance := place.Dist(target); {
	case distance <= t.tolerance && s.gridOf(t).Straight(place, target, 0):
		s.finish(i, Arrived)
	case target.Dist(t.wanted) > geom.Mul(distance, strayShare)+strayTiles:
		s.request(i)
	}
}

// outdated reports whether a follower's route leads to where its thing no longer is.
func (s *System) outdated(t *trip) bool {
	return !t.thing.IsZero() && s.poses.Of(t.thing).Place != t.wanted
}
