package levels

import (
	"tiptoe/ai/geom"
	"tiptoe/levels/internal/files"
)

// The limits of a level.
const (
	// MaxSide is the most tiles across or down.
	MaxSide = files.MaxSide
	// MaxGuards is the most guards.
	MaxGuards = 250_000
)

const (
	defaultCoins      = 3
	defaultLampRadius = 5
	defaultSweep      = 90
)

// NewGuard returns a guard who stands at a cell, faces east and has the sight of its kind.
func NewGuard(kind GuardKind, at geom.Cell) Guard {
	guard := Guard{Kind: kind, At: at, Sight: Sight{Range: 8, Angle: 90}, Operator: -1}
	switch kind {
	case Dog:
		guard.Sight = Sight{Range: 5, Angle: 120}
	case Camera:
		guard.Sight, guard.Sweep = Sight{Range: 9, Angle: 50}, defaultSweep
	}
	return guard
}

// NewThing returns a thing as its map symbol places it.
func NewThing(kind ThingKind, at geom.Cell) Thing {
	thing := Thing{Kind: kind, At: at}
	if kind == Lamp {
		thing.Radius = defaultLampRadius
	}
	return thing
}
