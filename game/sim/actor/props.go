package actor

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/levels"
	"tiptoe/world"
)

// Prop is a thing of the level as it is now.
type Prop struct {
	levels.Thing
	// ID is its slot: a fixture has one always, a lamp while it is dark.
	ID           fact.ID
	Locked, Dark bool
	// Number identifies the prop for the length of the match.
	Number int
}

// propState is the part of a prop that play changes.
type propState struct {
	slot                   fact.ID
	lamp                   world.LampID
	locked, taken, removed bool
}

// Props is everything that stands on the floor, doors included.
type Props struct {
	stage *Stage
	// things only grows, so snapshots share it.
	things []levels.Thing
	states []propState
	index  propIndex
}

func newProps(s *Stage) *Props {
	width, height := s.World.Size()
	return &Props{stage: s, index: newPropIndex(width, height)}
}

// Add places a thing. A door's tile must already be one.
func (p *Props) Add(thing levels.Thing) {
	s, place := p.stage, thing.At.Center()
	state := propState{locked: thing.Locked()}
	switch thing.Kind {
	case levels.Door:
		if s.World.SetOpen(thing.At, thing.Open); !thing.Open && s.Occupied(thing.At) {
			s.holdOpen(thing.At)
		}
	case levels.Lamp:
		state.lamp = s.World.AddLamp(place, thing.Radius)
	case levels.HidingPlace:
		state.slot = s.AddSlot(HidingPlaceRole, fact.ID{}, place)
	case levels.Armory:
		state.slot = s.AddSlot(ArmoryRole, fact.ID{}, place)
	case levels.AlarmPanel:
		state.slot = s.AddSlot(PanelRole, fact.ID{}, place)
	}
	p.index.add(len(p.things), thing)
	p.things, p.states = append(p.things, thing), append(p.states, state)
}

// Remove takes a prop out of the level.
func (p *Props) Remove(number int) {
	s, state := p.stage, &p.states[number]
	if p.things[number].Kind == levels.Lamp {
		s.World.RemoveLamp(state.lamp)
	}
	if !state.slot.IsZero() {
		if s.Player.Hiding == state.slot {
			s.SetHiding(fact.ID{})
		}
		s.Facts.Remove(state.slot)
	}
	*state = propState{taken: true, removed: true}
}

// Take picks a prop up. It stays part of the level.
func (p *Props) Take(number int) { p.states[number].taken = true }

// Unlock unlocks a door for good.
func (p *Props) Unlock(number int) { p.states[number].locked = false }

// Switch turns a lamp off or on again.
func (p *Props) Switch(number int, by fact.ID) {
	s, state, place := p.stage, &p.states[number], p.things[number].At.Center()
	lit, kind := !state.slot.IsZero(), LampOff
	s.World.SetLit(state.lamp, lit)
	if lit {
		s.Facts.Remove(state.slot)
		state.slot, kind = fact.ID{}, LampOn
	} else {
		state.slot = s.AddSlot(DarkLampRole, fact.ID{}, place)
	}
	s.Announce(Cue{Kind: kind, Place: place, Who: by})
}

// In appends the props whose tile's centre is in the area, leaving out what was taken.
func (p *Props) In(area geom.Rect, dst []Prop) []Prop {
	for number := range p.index.near(area) {
		if !p.states[number].taken && area.Contains(p.things[number].At.Center()) {
			dst = append(dst, p.get(number))
		}
	}
	return dst
}

// On returns the props that the level has on a tile, taken or not.
func (p *Props) On(at geom.Cell) []Prop {
	var found []Prop
	for number := range p.index.near(geom.Rect{Min: at.Center(), Max: at.Center()}) {
		if !p.states[number].removed && p.things[number].At == at {
			found = append(found, p.get(number))
		}
	}
	return found
}

// Objectives appends the loot and keys not yet taken, and the exits.
func (p *Props) Objectives(dst []Prop) []Prop {
	for _, number := range p.index.objectives {
		if !p.states[number].taken {
			dst = append(dst, p.get(int(number)))
		}
	}
	return dst
}

// Count returns how many things of a kind of objective the level has, and how many are taken.
func (p *Props) Count(kind levels.ThingKind) (total, taken int) {
	for _, number := range p.index.objectives {
		if state := p.states[number]; p.things[number].Kind == kind && !state.removed {
			total++
			if state.taken {
				taken++
			}
		}
	}
	return total, taken
}

// Things returns what the level holds, as edited.
func (p *Props) Things() []levels.Thing {
	var things []levels.Thing
	for number, thing := range p.things {
		if !p.states[number].removed {
			things = append(things, thing)
		}
	}
	return things
}

func (p *Props) get(number int) Prop {
	thing, state := p.things[number], p.states[number]
	return Prop{thing, state.slot, state.locked, thing.Kind == levels.Lamp && !state.slot.IsZero(), number}
}

func (p *Props) restore(things []levels.Thing, states []propState) {
	same := len(things) == len(p.things) && (len(things) == 0 || &things[0] == &p.things[0])
	p.things, p.states = slices.Clip(things), append(p.states[:0], states...)
	if same {
		return
	}
	p.index = newPropIndex(p.stage.World.Size())
	for number, thing := range things {
		p.index.add(number, thing)
	}
}
