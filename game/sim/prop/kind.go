// Package prop holds the things that stand on the floor. A [Set] keeps those of
// a match, and each [Kind] gives its rules in a file of its own.
package prop

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
	"tiptoe/world"
)

// Kind is the rules of a kind of thing. Any part may be left out.
type Kind struct {
	// Objective shows it to the player from afar.
	Objective bool
	// Fixture gives it a slot that guards know of and can claim, whose role is the kind's word.
	Fixture bool
	// Forbidden makes whoever uses it conspicuous.
	Forbidden bool
	// Underfoot lets it be used only from its own tile, so that nobody does so by mistake.
	Underfoot bool
	// Place and Remove run when it enters and leaves the level.
	Place, Remove func(*Set, *Prop)
	// Prompt words what Use would do, or is empty if that is nothing.
	Prompt func(*Set, *Prop, User) string
	Use    func(*Set, *Prop, User)
	// Touch runs in every tick that the user is within [TouchReach].
	Touch func(*Set, *Prop, User)
	// Update runs in every tick, before the guards look.
	Update func(*Set, *Prop)
}

// builtIn is filled in as the program starts, by the file of each kind.
var builtIn = map[levels.ThingKind]*Kind{}

// TouchReach is how near the middle of its tile a thing is touched, in tiles.
const TouchReach = 0.7

// Prop is a thing of the level with its state in play.
type Prop struct {
	*levels.Thing
	// Slot is what guards claim it by: a fixture has one always, a lamp while it is out.
	Slot        fact.ID
	Locked, Off bool
	// Bolted is set for a door that an intruder has to force, and Wedged for one that guards have to.
	Bolted, Wedged bool
	// Since is a time for its kind to keep.
	Since fact.Tick

	number         int32
	kind           *Kind
	lamp           world.LampID
	taken, removed bool
	// unpowered counts the pulled fuses that serve it, and wasOff is how it stood before the first.
	unpowered int32
	wasOff    bool
}

// Center is the middle of its tile.
func (p *Prop) Center() geom.Vec { return p.At.Center() }

// Taken reports whether it has been picked up.
func (p *Prop) Taken() bool { return p.taken }

// User is somebody who handles props.
type User interface {
	Body() fact.ID
	HasKey(name string) bool
	AddKey(name string)
	AddCoin()
	// HidingPlace is the slot of the one that they are in, if any.
	HidingPlace() fact.ID
	CanHide() bool
	// Hide puts them into a hiding place or, given nobody, takes them out.
	Hide(hidingPlace fact.ID)
	// Clatter makes a noise at a place, as loud as their gait makes a door.
	Clatter(kind view.CueKind, place geom.Vec)
	// Sound makes a noise at a place that carries some tiles.
	Sound(kind view.CueKind, place geom.Vec, reach float32)
	AddSupplies(levels.Supplies)
	// Wear puts them in the clothes of a kind of guard, and Wears reports whether theirs look the same.
	Wear(*levels.GuardType)
	Wears(*levels.GuardType) bool
	// Misbehave spoils any disguise for a moment.
	Misbehave()
}
