package actor

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/world"
)

// swing is how long a door stays open behind a guard.
const swing = fact.Second

// swinging is a door that a guard opened, and when it will shut.
type swinging struct {
	at    geom.Cell
	shuts fact.Tick
}

// PassDoor opens a shut door that a guard has stepped into, locked or not. It shuts again by itself.
func (s *Stage) PassDoor(guard fact.ID) {
	at := s.Place(guard).Cell()
	if s.World.Tile(at) != world.Door || s.World.IsOpen(at) {
		return
	}
	s.Announce(Cue{Kind: DoorOpened, Place: at.Center(), Who: guard})
	s.holdOpen(at)
}

func (s *Stage) holdOpen(at geom.Cell) {
	s.World.SetOpen(at, true)
	s.doors = append(s.doors, swinging{at, s.Now + swing})
}

// SwingDoors shuts the doors whose time is up and opens those that guards have just entered.
func (s *Stage) SwingDoors() {
	due := 0
	for ; due < len(s.doors) && s.doors[due].shuts <= s.Now; due++ {
		switch at := s.doors[due].at; {
		case !s.World.IsOpen(at):
		case s.Occupied(at):
			s.holdOpen(at)
		default:
			s.World.SetOpen(at, false)
			s.Announce(Cue{Kind: DoorClosed, Place: at.Center()})
		}
	}
	s.doors = s.doors[:copy(s.doors, s.doors[due:])]
	for _, guard := range s.Nav.Entered() {
		s.PassDoor(guard)
	}
}

// Occupied reports whether the body of the player or of a guard reaches into a cell.
func (s *Stage) Occupied(at geom.Cell) bool {
	area := geom.Rect{Min: at.Center(), Max: at.Center()}.Grow(0.5 + GuardRadius)
	if !s.Player.ID.IsZero() && area.Contains(s.Place(s.Player.ID)) {
		return true
	}
	s.nearby = s.Nav.Near(at.Center(), 1.11, s.nearby[:0])
	for _, guard := range s.nearby {
		if area.Contains(s.Place(guard)) {
			return true
		}
	}
	return false
}
