package contract

import (
	"fmt"
	"slices"
)

// twist is what sets one night apart.
type twist struct {
	word, warning string
	// wired is set if it needs a place with cameras and lasers.
	wired bool
	// ambient is added to the light, in hundredths, and lampGap to the distance between lamps.
	ambient, lampGap int
	// pairs has half of the rounds walked by two.
	pairs bool
	// keepsKeys is the sort of room that the keys and the loot are likeliest to be in.
	keepsKeys *purpose
	// extras adds about count guards or things of its own.
	extras func(s *staff, count int)
}

var twists = []twist{
	{word: "moon", warning: "The moon is full, and no shadow will hide you.", ambient: 16},
	{word: "blackout", warning: "Most lamps are out, so they have doubled the rounds.", ambient: -7, lampGap: 9, pairs: true},
	{word: "sleepers", warning: "They keep what matters beside their beds.", keepsKeys: dormitory},
	{word: "hounds", warning: "The hounds are loose.", extras: (*staff).looseHounds},
	{word: "inspection", warning: "An inspector is touring the place with his staff.", extras: (*staff).startInspection},
	{word: "cameras", warning: "They have just put in cameras.", wired: true, extras: (*staff).mountCameras},
	{word: "lasers", warning: "Mind the tripwires.", wired: true, extras: (*staff).stringLasers},
}

func (t twist) hire(s *staff, count int) {
	if t.extras != nil {
		t.extras(s, count)
	}
}

// looseHounds puts dogs on open ground. A beat passes no door, which would stop them.
func (s *staff) looseHounds(count int) {
	for tries := 400; tries > 0 && count > 0; tries-- {
		at, found := s.anchor()
		if !found || s.at(at).area.class > hall {
			continue
		}
		r, d := s.beat(at), s.distances(func(p point) bool { return s.walkable(p) && s.at(p).piece != door }, at)
		if len(r) > 1 && !slices.ContainsFunc(r, func(p point) bool { return d.to(p) == far }) {
			s.walk(r, "dog")
			count -= 2
		}
	}
}

// startInspection sends a captain and his followers from one of the player's targets to the next.
func (s *staff) startInspection(count int) {
	var r round
	for _, a := range s.targets {
		if at, found := s.nearest(a, pick(s.random, a.tiles)); found {
			r = append(r, at)
		}
	}
	s.hire(r[0], "kind: inspector, name: Inspector, %s", s.patrol(r))
	for range min(count-1, 3) {
		if at, found := s.nearest(s.targets[0], r[0]); found {
			s.hire(at, "kind: escort, with: {leader: Inspector}")
		}
	}
}

// onRouteWalls offers places against a wall indoors, near the player's route and apart, until count are taken.
func (s *staff) onRouteWalls(count int, take func(at point, away int) bool) {
	var taken []way
	for tries := 100 * count; tries > 0 && len(taken) < count; tries-- {
		at, side := pick(s.random, s.route), s.Intn(4)
		for range 4 {
			if s.walkable(at.Sub(sides[side])) {
				at = at.Sub(sides[side])
			}
		}
		if s.canStop(at) && s.at(at.Sub(sides[side])).piece == wall && gap(at, taken, far) > 12 && take(at, side) {
			taken = append(taken, way{at: at})
		}
	}
}

func (s *staff) mountCameras(count int) {
	s.onRouteWalls(count, func(at point, away int) bool {
		if s.stride(at, sides[away], 5) != at.Add(sides[away].Mul(5)) {
			return false
		}
		s.hire(at, "kind: camera, facing: %s, sweep: 140", compass[away])
		return true
	})
}

// stringLasers lays beams only where there is a way round them.
func (s *staff) stringLasers(count int) {
	s.onRouteWalls(2*count, func(at point, away int) bool {
		before, length := slices.Clone(s.watched), 0
		for p := at; s.at(p).area != nil && !s.at(p).piece.opaque() && length < 6; p = p.Add(sides[away]) {
			s.watched[s.index(p)] = true
			length++
		}
		if length < 3 || !s.canSlipThrough() {
			s.watched = before
			return false
		}
		s.add(at, fmt.Sprintf("kind: laser, facing: %s, range: %d", compass[away], length-1))
		return true
	})
}
