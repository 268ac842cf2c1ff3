package levels

import (
	"slices"

	"tiptoe/ai/geom"
	"tiptoe/levels/generate"
	"tiptoe/levels/internal/files"
	"tiptoe/levels/spec"
)

// The description of a level and of its kinds. Packages spec and generate document each type.
//
//nolint:revive // One comment serves all the aliases.
type (
	Level           = spec.Level
	Guard           = spec.Guard
	Stop            = spec.Stop
	Sight           = spec.Sight
	Thing           = spec.Thing
	TreeFile        = spec.TreeFile
	Art             = spec.Art
	TiledCounts     = spec.TiledCounts
	Ground          = spec.Ground
	Regions         = spec.Regions
	Kinds           = spec.Kinds
	GuardKind       = spec.GuardKind
	GuardType       = spec.GuardType
	Setting         = spec.Setting
	Side            = spec.Side
	Look            = spec.Look
	Figure          = spec.Figure
	Clock           = spec.Clock
	Supplies        = spec.Supplies
	ThingKind       = spec.ThingKind
	ThingType       = spec.ThingType
	Property        = spec.Property
	Mark            = spec.Mark
	PatrolGenerator = generate.PatrolGenerator
)

// The limits of a level, and the values of [Property].Field and [ThingType].Reach.
const (
	MaxSide   = files.MaxSide
	MaxGuards = spec.MaxGuards

	NameField     = spec.NameField
	TextField     = spec.TextField
	RadiusField   = spec.RadiusField
	OpenField     = spec.OpenField
	FacingField   = spec.FacingField
	ValueField    = spec.ValueField
	OptionalField = spec.OptionalField

	ReachNone = spec.ReachNone
	ReachOne  = spec.ReachOne
	ReachAll  = spec.ReachAll
)

// BuiltInKinds returns the catalogue that every level starts from. Once there is a level, ask its Kinds instead.
func BuiltInKinds() Kinds {
	return Kinds{Things: slices.Clip(thingTypes), Guards: guardTypes()}
}

// DefaultClock returns the clock of a level that sets none.
func DefaultClock() Clock { return spec.DefaultClock }

// NewGuard returns a guard of a built-in kind, with its defaults.
func NewGuard(kind GuardKind, at geom.Cell) Guard { return BuiltInKinds().Guard(kind).New(at) }

// NewThing returns a thing of a built-in kind, with its defaults.
func NewThing(kind ThingKind, at geom.Cell) Thing { return BuiltInKinds().Thing(kind).New(at) }
