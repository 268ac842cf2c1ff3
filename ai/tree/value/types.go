package value

import (
	"fmt"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/tree"
)

// Type is what a value holds, as files name it.
type Type string

// The types, with the Go type of each.
const (
	NumberType Type = "number" // float32
	FlagType   Type = "flag"   // bool
	TimeType   Type = "time"   // fact.Tick
	PlaceType  Type = "place"  // Place
	AgentType  Type = "agent"  // fact.ID
	ThingType  Type = "thing"  // fact.ID
)

// Types lists the types.
func Types() []Type { return []Type{NumberType, FlagType, TimeType, PlaceType, AgentType, ThingType} }

// Data is the Go types that a value can hold.
type Data interface {
	float32 | bool | fact.Tick | Place | fact.ID
}

// Place is a fixed point, or wherever a thing is.
type Place struct {
	// At is the point, or where the thing was when the place was read.
	At geom.Vec
	// Thing may move. It is zero for a fixed point.
	Thing fact.ID
}

// Moves reports whether the place is a thing's, and not a fixed point.
func (p Place) Moves() bool { return !p.Thing.IsZero() }

// String formats the point.
func (p Place) String() string { return p.At.String() }

func format[T Data](x T) string {
	if span, ok := any(x).(fact.Tick); ok {
		return tree.SpanText(span)
	}
	return fmt.Sprint(x)
}
