package prop

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/view"
	"tiptoe/world"
)

// wedgeHolds is how long a wedged door lasts from when a guard first tries it.
const wedgeHolds = 10 * fact.Second

// wedge is a wedged doorway that guards have begun to force.
type wedge struct {
	at              geom.Cell
	gives, nextBlow fact.Tick
}

// CanWedge reports whether the doorway on a cell has no wedge, and nobody in it.
func (s *Set) CanWedge(at geom.Cell) bool {
	doorway := s.Doorway(at)
	return len(doorway) > 0 && !slices.ContainsFunc(doorway, func(door *Prop) bool {
		return door.Wedged || s.Sys.World.IsOpen(door.At) && s.Doors.Occupied(door.At)
	})
}

// Wedge shuts the doorway on a cell, and keeps guards from opening it.
func (s *Set) Wedge(at geom.Cell, by fact.ID) {
	for _, door := range s.Doorway(at) {
		door.Wedged = true
		s.Sys.Facts.Remove(door.Slot)
		s.Sys.SetOpen(door.At, false)
	}
	s.Sys.Cues.Add(view.Cue{Kind: view.DoorWedged, Place: at.Center(), Who: by})
}

func (s *Set) unwedge(at geom.Cell) {
	for _, door := range s.Doorway(at) {
		door.Wedged = false
	}
}

// bar puts a guard who has stepped into a wedged door back out of it, and reports whether it did.
func (s *Set) bar(guard fact.ID) bool {
	place := s.Sys.Place(guard)
	door := s.DoorAt(place.Cell())
	if door == nil || !door.Wedged || s.Sys.World.IsOpen(door.At) {
		return false
	}
	s.Sys.Nav.Place(guard, s.outside(door.At, place))
	s.batter(door.At, guard)
	if s.OnBarred != nil {
		s.OnBarred(guard, door.At)
	}
	return true
}

// outside returns the nearest point to a place in a door at which a guard stands clear of it.
func (s *Set) outside(door geom.Cell, place geom.Vec) geom.Vec {
	nearest, least := place, float32(2)
	for _, side := range geom.Sides {
		way := 0.5 + core.GuardRadius - place.Sub(door.Center()).Dot(side.Vec())
		if way < least && s.Sys.World.Tile(door.Add(side)) == world.Floor {
			nearest, least = place.Add(side.Vec().Scale(way)), way
		}
	}
	return nearest
}

// batter starts the time after which a doorway gives, and has it heard.
func (s *Set) batter(at geom.Cell, guard fact.ID) {
	doorway, now := s.Doorway(at), s.Sys.Now
	i := slices.IndexFunc(s.wedges, func(w wedge) bool {
		return slices.ContainsFunc(doorway, func(door *Prop) bool { return door.At == w.at })
	})
	if i < 0 {
		i, s.wedges = len(s.wedges), append(s.wedges, wedge{at: at, gives: now + wedgeHolds})
	}
	if w := &s.wedges[i]; now >= w.nextBlow {
		w.nextBlow = now + betweenBlows
		s.Sys.Cues.Add(view.Cue{Kind: view.DoorBattered, Place: at.Center(), Who: guard})
	}
}

func (s *Set) breakWedges() {
	s.wedges = slices.DeleteFunc(s.wedges, func(w wedge) bool {
		if door := s.DoorAt(w.at); door == nil || !door.Wedged {
			return true
		}
		if s.Sys.Now < w.gives {
			return false
		}
		s.unwedge(w.at)
		s.Sys.Cues.Add(view.Cue{Kind: view.DoorForced, Place: w.at.Center()})
		return true
	})
}
