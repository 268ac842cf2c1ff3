package actor

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/world"
)

// swing is how long a door stays open behind a guard.
const swing = fact.Second

// doors lists the doors that guards opened, by the tick on which each will shut.
type doors [swing][]geom.Cell

// PassDoor opens a shut door that a guard has stepped into, locked or not. It shuts again by itself.
func (s *Stage) PassDoor(guard fact.ID) {
	at := s.Place(guard).Cell()
	if s.World.Tile(at) != world.Door || s.World.IsOpen(at) {
		return
	}
	s.World.SetOpen(at, true)
	s.Announce(Cue{Kind: DoorOpened, Place: at.Center(), Who: guard})
	due := &s.doors[s.Now%swing]
	*due = append(*due, at)
}

// SwingDoors shuts the doors whose time is up and opens those that guards have just entered.
func (s *Stage) SwingDoors() {
	due := &s.doors[s.Now%swing]
	blocked := (*due)[:0]
	for _, at := range *due {
		switch {
		case !s.World.IsOpen(at):
		case s.Occupied(at):
			blocked = append(blocked, at)
		default:
			s.World.SetOpen(at, false)
			s.Announce(Cue{Kind: DoorClosed, Place: at.Center()})
		}
	}
	*due = blocked
	for _, guard := range s.Nav.Entered() {
		s.PassDoor(guard)
	}
}

// Occupied reports whether the body of the player or of a standing guard reaches into a cell.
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

func (d *doors) copyFrom(other *doors) {
	for i := range d {
		d[i] = append(d[i][:0], other[i]...)
	}
}
