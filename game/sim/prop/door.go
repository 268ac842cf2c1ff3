package prop

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
	"tiptoe/world"
)

func init() {
	builtIn[levels.Door] = &Kind{Place: placeDoor, Prompt: doorPrompt, Use: useDoor, Touch: func(s *Set, p *Prop, by User) {
		// One who slips through behind a guard leaves the latch off, and so cannot be locked in.
		if p.At == s.Sys.Place(by.Body()).Cell() {
			p.Locked, p.Bolted = false, false
		}
	}}
}

func placeDoor(s *Set, p *Prop) {
	p.Locked = p.Thing.Locked()
	if s.Sys.SetOpen(p.At, p.Open); !p.Open && s.Doors.Occupied(p.At) {
		s.Doors.holdOpen(p.At)
	}
}

func doorPrompt(s *Set, p *Prop, by User) string {
	switch open := s.Sys.World.IsOpen(p.At); {
	case open && s.Doors.Occupied(p.At):
		return ""
	case open:
		return "Close"
	case p.Wedged && s.Sys.Targets.IsThief(by.Body()):
		return "Take the wedge"
	case p.Wedged:
		return ""
	case s.mustForce(p, by):
		return "Force the bolt"
	case !p.Locked:
		return "Open"
	case by.HasKey(p.Name):
		return "Unlock"
	}
	return "Needs the " + p.Name + " key"
}

func useDoor(s *Set, p *Prop, by User) {
	sys := s.Sys
	switch {
	case sys.World.IsOpen(p.At):
		sys.SetOpen(p.At, false)
		sys.Facts.Remove(p.Slot)
		by.Clatter(view.DoorClosed, p.Center())
		return
	case p.Wedged:
		s.unwedge(p.At)
		by.AddSupplies(levels.Supplies{Wedges: 1})
		sys.Cues.Add(view.Cue{Kind: view.SupplyTaken, Place: p.Center(), Who: by.Body(), Text: levels.Wedge.Label()})
		return
	case s.mustForce(p, by):
		s.startForcing(p)
		return
	case !p.Locked:
	case by.HasKey(p.Name):
		p.Locked = false
		sys.Cues.Add(view.Cue{Kind: view.DoorUnlocked, Place: p.Center(), Text: p.Name})
	default:
		if p.Since == 0 || sys.Now >= p.Since+fact.Second {
			p.Since = sys.Now
			sys.Cues.Add(view.Cue{Kind: view.DoorLocked, Place: p.Center(), Text: p.Name})
		}
		return
	}
	p.Bolted = false
	sys.SetOpen(p.At, true)
	by.Clatter(view.DoorOpened, p.Center())
	// Guards shut their doors behind them, so one that stands open is a sign, unless it was open to begin with.
	if sys.Facts.Remove(p.Slot); !p.Open && s.isIntruder(by) {
		p.Slot = sys.Roles.AddAnomaly(core.OpenDoor, fact.ID{}, p.Center())
	}
}

// Push has somebody walk into a cell, which tries the door there if it is shut.
func (s *Set) Push(at geom.Cell, by User) {
	if door := s.DoorAt(at); door != nil && !s.Sys.World.IsOpen(at) && !door.Wedged {
		useDoor(s, door, by)
	}
}

// DoorAt returns the door on a cell, or nil.
func (s *Set) DoorAt(at geom.Cell) *Prop {
	if s.Sys.World.Tile(at) != world.Door {
		return nil
	}
	for number := range s.index.near(geom.Rect{Min: at.Center(), Max: at.Center()}) {
		if p := &s.props[number]; p.At == at && p.Kind == levels.Door && !p.removed {
			return p
		}
	}
	return nil
}

// Doorway returns the door on a cell and those that stand side by side with it. The slice stands until the next call.
func (s *Set) Doorway(at geom.Cell) []*Prop {
	const widest = 8
	s.leaves = s.leaves[:0]
	add := func(at geom.Cell) {
		if door := s.DoorAt(at); door != nil && len(s.leaves) < widest && !slices.Contains(s.leaves, door) {
			s.leaves = append(s.leaves, door)
		}
	}
	add(at)
	for i := 0; i < widest && i < len(s.leaves); i++ { // The list grows as it is read.
		for _, step := range geom.Sides {
			add(s.leaves[i].At.Add(step))
		}
	}
	return s.leaves
}

// isIntruder tells the player, and guards of that side, from those who belong here.
func (s *Set) isIntruder(by User) bool { return s.Sys.Senses.Team(by.Body()) == core.Intruders }
