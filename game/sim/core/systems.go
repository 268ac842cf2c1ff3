// Package core holds what every part of a match runs on: the toolkit's systems
// wired to one place, the clock, the cues and the alarm. It knows neither guards nor the player.
package core

import (
	"tiptoe/ai"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav/route"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
	"tiptoe/sense"
	"tiptoe/world"
)

// The sides of a match.
const (
	Garrison sense.Team = iota + 1
	Intruders
)

const (
	// Earshot is a guard's usual hearing range, so that a noise has one true reach.
	Earshot = 8
	// GuardRadius is the size of a guard's body, in tiles.
	GuardRadius = 0.28
	// ThiefRadius is the size of the thief's.
	ThiefRadius = 0.3
	// Wave is how many guards a tick start work, or get news that is for everybody. It keeps a huge garrison from stalling a tick.
	Wave = 2048
)

// Systems is the place and the systems of one match.
type Systems struct {
	*ai.Systems
	World *world.World

	Kinds   levels.Kinds
	Roles   *Roles
	Targets Targets
	Cues    *Cues
	Alarm   *Alarm
	Alert   Alert
	Skill   view.Skill
	// Tally counts what the player has done that a challenge may forbid.
	Tally view.Tally
	// Edits counts the guards and things that were added or removed, for trees that name one.
	Edits *fact.Shared[int32]
}

// New sets up the systems for a level's map, with nobody and nothing on it yet.
func New(level *levels.Level, seed uint64) *Systems {
	place := world.New(level.Width, level.Height, level.Tiles)
	place.SetAmbient(level.Ambient)
	s := &Systems{Systems: ai.New(ai.Config{Map: level, Walls: place, Sound: place, Seed: seed}), World: place, Kinds: level.Kinds}
	ai.KeepSystem(s.Systems, place)
	Keep(s, &s.Tally)
	s.Roles, s.Edits = newRoles(s), fact.NewShared[int32](s.Facts, "edits")
	s.Cues, s.Alarm = newCues(s), newAlarm(s)
	s.Alert = Alert{fact.NewShared[view.AlertLevel](s.Facts, "alert_level"), s.Cues}
	s.Alert.Level.SetPace(Wave)
	return s
}

// Toward returns the direction from a thing to a place.
func (s *Systems) Toward(id fact.ID, place geom.Vec) geom.Vec { return place.Sub(s.Place(id)).Unit() }

// InReach reports whether a hand could get from one place to another, past
// every solid tile and shut door. The far one may be in a door.
func (s *Systems) InReach(from, to geom.Vec) bool {
	const hand = 0.01 // No gap between two solid corners lets this through.
	a, b := from.Cell(), to.Cell()
	switch {
	case !s.World.Clear(from, to):
		return false
	case max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) > 1:
		return s.Grid.Straight(from, to, hand)
	}
	// An arm bends round one corner, but not between two.
	return a.X == b.X || a.Y == b.Y || s.World.Passable(geom.Cell{X: a.X, Y: b.Y}) || s.World.Passable(geom.Cell{X: b.X, Y: a.Y})
}

// SetOpen opens or shuts a door, for eyes and for those whom doors stop.
func (s *Systems) SetOpen(at geom.Cell, open bool) {
	s.World.SetOpen(at, open)
	s.Nav.SetGate(at, s.World.Passable(at))
}

// SetTile changes what a cell is made of. A new door is shut.
func (s *Systems) SetTile(at geom.Cell, tile world.Tile) {
	s.World.SetTile(at, tile)
	s.Nav.SetWalkable(at, tile.Walkable())
	s.Nav.SetGate(at, s.World.Passable(at))
}

// Ground returns the map as a kind of guard can walk it now.
func (s *Systems) Ground(kind *levels.GuardType) route.Map {
	if kind.StoppedByDoors {
		return passable{s.World}
	}
	return s.World
}

// passable is a world without its shut doors.
type passable struct{ *world.World }

func (p passable) Walkable(c geom.Cell) bool { return p.Passable(c) }
