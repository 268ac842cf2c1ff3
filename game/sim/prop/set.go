package prop

import (
	"cmp"
	"iter"

	"tiptoe/ai/digest"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// Set is the props of a match.
type Set struct {
	Sys   *core.Systems
	Doors *Doors
	// OnBarred, if set, is told of each guard whom a wedged door stops.
	OnBarred func(guard fact.ID, door geom.Cell)

	// extra holds the rules of the kinds that are not built in.
	extra map[levels.ThingKind]*Kind
	// props only grows, so that a prop keeps its number.
	props     []Prop
	index     index
	forcing   forcing
	wedges    []wedge
	rooms     view.Rooms
	found     []*Prop
	leaves    []*Prop
	listed    []*Prop
	slots     []fact.ID
	listeners map[levels.ThingKind][]func(*Prop)
}

// NewSet returns an empty set, which knows the built-in kinds and some more.
func NewSet(sys *core.Systems, extra map[levels.ThingKind]*Kind) *Set {
	s := &Set{Sys: sys, Doors: newDoors(sys), extra: extra, listeners: map[levels.ThingKind][]func(*Prop){}, index: newIndex(sys.World.Size())}
	core.KeepSlice(sys, &s.props)
	core.Keep(sys, &s.forcing)
	core.KeepSlice(sys, &s.wedges)
	s.Doors.stops = s.bar
	sys.AfterRestore(func() { s.index.rebuild(s.props) })
	return s
}

// Add places a thing, which must not change afterwards. A door's tile must already be one.
func (s *Set) Add(thing *levels.Thing) {
	kind := s.kindOf(thing.Kind)
	s.props = append(s.props, Prop{Thing: thing, number: int32(len(s.props)), kind: kind})
	p := &s.props[len(s.props)-1]
	if s.index.add(p); kind.Fixture {
		p.Slot = s.Sys.Roles.AddSlot(core.Role(thing.Kind), fact.ID{}, p.Center())
	}
	if kind.Place != nil {
		kind.Place(s, p)
	}
}

func (s *Set) kindOf(kind levels.ThingKind) *Kind { return cmp.Or(builtIn[kind], s.extra[kind], inert) }

// inert is the rules of a kind that has none.
var inert = new(Kind)

// Remove takes a prop out of the level.
func (s *Set) Remove(p *Prop) {
	if p.kind.Remove != nil {
		p.kind.Remove(s, p)
	}
	s.Sys.Facts.Remove(p.Slot)
	p.Slot, p.taken, p.removed = fact.ID{}, true, true
}

// Take has somebody pick a prop up, with a cue. It stays part of the level.
func (s *Set) Take(p *Prop, by User, cue view.CueKind) {
	if p.taken = true; cue == view.LootTaken {
		by.Misbehave()
	}
	s.Sys.Cues.Add(view.Cue{Kind: cue, Place: p.Center(), Who: by.Body(), Text: p.Name})
}

// OnSignal has a function called whenever a prop of a kind signals. A kind's rules
// serve every match, so this is how they reach the facts that one match's words have made.
func (s *Set) OnSignal(kind levels.ThingKind, listener func(*Prop)) {
	s.listeners[kind] = append(s.listeners[kind], listener)
}

// Signal calls the listeners of a prop's kind.
func (s *Set) Signal(p *Prop) {
	for _, listener := range s.listeners[p.Kind] {
		listener(p)
	}
}

// Update runs the props that act by themselves.
func (s *Set) Update() {
	s.breakWedges()
	for _, number := range s.index.active {
		if p := &s.props[number]; !p.taken {
			p.kind.Update(s, p)
		}
	}
}

// Touch lets somebody touch the props around them.
func (s *Set) Touch(by User) {
	here := s.Sys.Place(by.Body())
	s.goOnForcing(by)
	for _, p := range s.Near(here, TouchReach) {
		if p.kind.Touch != nil && s.Sys.InReach(here, p.Center()) {
			p.kind.Touch(s, p, by)
		}
	}
}

// Prompt words what somebody's Use of a prop would do, or is empty if that is nothing.
func (s *Set) Prompt(p *Prop, by User) string {
	if hidden := by.HidingPlace(); p.kind.Prompt == nil || !hidden.IsZero() && hidden != p.Slot {
		return ""
	}
	if p.unpowered > 0 || p.kind.Underfoot && s.Sys.Place(by.Body()).Dist(p.Center()) > TouchReach {
		return ""
	}
	return p.kind.Prompt(s, p, by)
}

// Use has somebody use a prop that has a prompt for them.
func (s *Set) Use(p *Prop, by User) {
	if p.kind.Use(s, p, by); p.kind.Forbidden {
		by.Misbehave()
	}
}

// Near returns the props within reach of a place, but for those taken. The slice stands until the next call.
func (s *Set) Near(place geom.Vec, reach float32) []*Prop {
	s.found = s.found[:0]
	for number := range s.index.near(geom.Rect{Min: place, Max: place}.Grow(reach)) {
		if p := &s.props[number]; !p.taken && p.Center().DistSq(place) <= reach*reach {
			s.found = append(s.found, p)
		}
	}
	return s.found
}

// On returns the props that the level has on a tile, taken or not.
func (s *Set) On(at geom.Cell) (found []*Prop) {
	for number := range s.index.near(geom.Rect{Min: at.Center(), Max: at.Center()}) {
		if p := &s.props[number]; !p.removed && p.At == at {
			found = append(found, p)
		}
	}
	return found
}

// Each yields the props that are neither taken nor removed.
func (s *Set) Each() iter.Seq[*Prop] {
	return func(yield func(*Prop) bool) {
		for i := range s.props {
			if p := &s.props[i]; !p.taken && !yield(p) {
				return
			}
		}
	}
}

// Digest mixes in the state of every prop.
func (s *Set) Digest(d *digest.Digest) {
	for i := range s.props {
		p := &s.props[i]
		d.Bool(p.taken, p.Locked, p.Off, p.Bolted, p.Wedged, s.Sys.World.IsOpen(p.At))
	}
}
