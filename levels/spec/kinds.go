package spec

import (
	"cmp"
	"image/color"
	"slices"
	"strings"

	"tiptoe/ai/geom"
	"tiptoe/world"
)

// ThingKind is the word for a kind of thing in a level file.
type ThingKind string

// GuardKind is the word for a kind of guard in a level file.
type GuardKind string

// The kinds that loading depends on: locks shut off floor, a spot can be referred to, some furniture hides, and a guard of no stated kind is one of these two.
const (
	Door        ThingKind = "door"
	Spot        ThingKind = "spot"
	HidingPlace ThingKind = "hiding_place"
	Patroller   GuardKind = "patroller"
	Sentry      GuardKind = "sentry"
)

// ThingType describes a kind of thing. Loading, saving and checking follow from it.
type ThingType struct {
	Kind ThingKind
	// Spellings are other words for it. Letter case, spaces, hyphens and underscores never matter.
	Spellings []string
	// Symbol places it in a text map, or is 0.
	Symbol byte
	// Tile is the tile that it needs. A thing that needs anything but floor lays that tile, and is alone of its kind there.
	Tile       world.Tile
	Properties []Property
	// Defaults holds the values of the properties that a file leaves out.
	Defaults Thing
	Help     string
	// FillsShape makes a Tiled object one thing on every tile that it covers.
	FillsShape bool
	// Changes is set if it changes during play, so that a Tiled map's picture must leave it to the game to draw.
	Changes bool
	// NeedsClass keeps a Tiled object from being one by its name alone, which in other maps may mean scenery.
	NeedsClass bool
	Reach      Reach
	Mark       Mark
}

// Reach says how many of a kind's things the player must be able to reach.
type Reach uint8

// The demands on reach. ReachOne holds only if the level has any.
const (
	ReachNone Reach = iota
	ReachOne
	ReachAll
)

// Mark is how a plan of the level shows a thing.
type Mark struct {
	Letter string
	Color  color.RGBA
	// Large keeps it legible at any scale.
	Large bool
}

// Property is a key that a kind of thing takes.
type Property struct {
	// Key is in lower case.
	Key   string
	Field Field
	// Min and Max bound a number.
	Min, Max float32
	// Required refuses a YAML entry without it. A Tiled object gives its own name, text or rotation.
	Required bool
	Help     string
}

// Field names a field of [Thing], and with it the type of a property.
type Field uint8

// The fields.
const (
	NameField     Field = iota // Text in which letter case does not matter.
	TextField                  // Any text.
	RadiusField                // A number.
	OpenField                  // True or false.
	FacingField                // A compass direction, or degrees.
	ValueField                 // A whole number.
	OptionalField              // True or false.
)

// New returns a thing of this kind with its defaults.
func (t *ThingType) New(at geom.Cell) Thing {
	thing := t.Defaults
	thing.Kind, thing.At = t.Kind, at
	return thing
}

// Kinds is a catalogue of kinds. Levels share its entries, so treat them as read-only.
type Kinds struct {
	Things []ThingType
	Guards []GuardType
}

// Thing returns a kind's entry, or nil.
func (k Kinds) Thing(kind ThingKind) *ThingType {
	if i := k.thingIndex(kind); i >= 0 {
		return &k.Things[i]
	}
	return nil
}

func (k Kinds) thingIndex(kind ThingKind) int {
	for i := range k.Things {
		if k.Things[i].Kind == kind {
			return i
		}
	}
	return -1
}

// Guard returns a kind's entry, or nil.
func (k Kinds) Guard(kind GuardKind) *GuardType {
	for i := range k.Guards {
		if k.Guards[i].Kind == kind {
			return &k.Guards[i]
		}
	}
	return nil
}

// CompareThings orders things as a level lists them: in reading order, and on one tile in the catalogue's.
func (k Kinds) CompareThings(a, b Thing) int {
	if a.At != b.At {
		return cmp.Or(cmp.Compare(a.At.Y, b.At.Y), cmp.Compare(a.At.X, b.At.X))
	}
	return cmp.Compare(k.thingIndex(a.Kind), k.thingIndex(b.Kind))
}

// Has reports whether one of the kind's properties fills a field.
func (t *ThingType) Has(field Field) bool {
	return slices.ContainsFunc(t.Properties, func(p Property) bool { return p.Field == field })
}

// Label is the kind's word as running text has it: "hiding place".
func (k ThingKind) Label() string { return strings.ReplaceAll(string(k), "_", " ") }

// Keys lists the keys of the kind's properties.
func (t *ThingType) Keys() (keys []string) {
	for _, p := range t.Properties {
		keys = append(keys, p.Key)
	}
	return keys
}
