package prop

import (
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
		p.Locked = p.Locked && p.At != s.Sys.Place(by.Body()).Cell()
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
	sys.SetOpen(p.At, true)
	by.Clatter(view.DoorOpened, p.Center())
	// Guards shut their doors behind them, so one that stands open is a sign, unless it was open to begin with.
	if sys.Facts.Remove(p.Slot); !p.Open && sys.Senses.Team(by.Body()) == core.Intruders {
		p.Slot = sys.Roles.AddAnomaly(core.OpenDoor, fact.ID{}, p.Center())
	}
}

// Push has somebody walk into a cell, which tries the door there if it is shut.
func (s *Set) Push(at geom.Cell, by User) {
	if s.Sys.World.Tile(at) != world.Door || s.Sys.World.IsOpen(at) {
		return
	}
	for _, p := range s.Near(at.Center(), 0) {
		if p.Kind == levels.Door {
			useDoor(s, p, by)
		}
	}
}
