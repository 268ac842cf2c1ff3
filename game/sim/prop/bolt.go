package prop

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
)

const (
	// A bolt gives at the last of some blows, which come a time apart and carry some tiles.
	blowsToForce, betweenBlows, blowReach = 3, 45, 7
	// forceReach is how near the middle of the door one must stay to force it.
	forceReach = 1.5
)

// forcing is the player's work on a bolted door. It is zero while there is none.
type forcing struct {
	door     geom.Cell
	nextBlow fact.Tick
	blows    int
}

// CanBolt reports whether a prop is a plain door with no bolt on it yet. One that the level locks or leaves open is not.
func (p *Prop) CanBolt() bool { return p != nil && p.Name == "" && !p.Open && !p.Bolted }

// Bolt shuts and bolts the doorway on a cell, and reports whether any of it could be.
func (s *Set) Bolt(at geom.Cell, by fact.ID) (bolted bool) {
	for _, door := range s.Doorway(at) {
		if door.CanBolt() {
			door.Bolted, bolted = true, true
			s.Sys.Facts.Remove(door.Slot)
			s.Doors.ShutWhenClear(door.At)
		}
	}
	if bolted {
		s.Sys.Cues.Add(view.Cue{Kind: view.DoorBolted, Place: at.Center(), Who: by})
	}
	return bolted
}

// mustForce is true only of a thief: every guard can draw a bolt.
func (s *Set) mustForce(door *Prop, by User) bool {
	return door.Bolted && s.Sys.Targets.IsThief(by.Body())
}

func (s *Set) startForcing(door *Prop) {
	if s.forcing.nextBlow == 0 {
		s.forcing = forcing{door: door.At, nextBlow: s.Sys.Now + betweenBlows}
	}
}

// goOnForcing deals the next blow, for as long as the one who began stays at the door.
func (s *Set) goOnForcing(by User) {
	f := &s.forcing
	if f.nextBlow == 0 {
		return
	}
	door := s.DoorAt(f.door)
	if door == nil || !door.Bolted || s.Sys.World.IsOpen(f.door) || s.Sys.Place(by.Body()).Dist(door.Center()) > forceReach {
		*f = forcing{}
		return
	}
	if s.Sys.Now < f.nextBlow {
		return
	}
	by.Misbehave()
	if f.blows++; f.blows < blowsToForce {
		f.nextBlow += betweenBlows
		by.Sound(view.DoorBattered, door.Center(), blowReach)
		return
	}
	by.Sound(view.DoorForced, door.Center(), blowReach)
	for _, leaf := range s.Doorway(f.door) {
		leaf.Bolted = false
	}
	*f = forcing{}
	useDoor(s, door, by)
}
