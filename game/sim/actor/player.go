package actor

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
)

// Gait is how the player moves.
type Gait uint8

// The gaits. A sneaking player crouches, moving or not.
const (
	Walk Gait = iota
	Sneak
	Run
)

const (
	// FullHealth is the number of hits that end a run.
	FullHealth = 3
	// PlayerRadius is the size of the player's body, in tiles.
	PlayerRadius = 0.3
	// GuardRadius is the size of a guard's.
	GuardRadius = 0.28
	// PatrolSpeed is a calm guard's usual pace, in tiles a second.
	PatrolSpeed = 1.7
	// NearZone is the share of a cone's range in which darkness hides nobody.
	NearZone = 0.5
	// DarkBelow is the light under which the far zone of a cone misses a player who does not run.
	DarkBelow = 0.3
)

// Player is the intruder's state. Its pose is in the pose table.
type Player struct {
	// ID is zero in a match without a player.
	ID   fact.ID
	Gait Gait
	// Speed is in tiles a second, as moved in the last tick.
	Speed float32
	// Light is how lit the player is, from 0 to 1.
	Light  float32
	Health int
	HurtAt fact.Tick
	Coins  int
	// Keys is never changed in place, so copies of a Player may share it.
	Keys []string
	// Hiding is the hiding place in use, and Dragging the fallen guard in tow.
	Hiding, Dragging fact.ID
	CannotHideUntil  fact.Tick
	// Invisible is the sandbox's switch: no guard sees, hears, smells or feels the player.
	Invisible bool
	// Out is set once the run is won or lost.
	Out bool
	// Unharmed makes hits cost no health.
	Unharmed bool
}

// Ghost marks where the guards last knew the player to be.
type Ghost struct {
	Place, Facing geom.Vec
	// Shown is set while somebody hunts the player and nobody sees them.
	Shown bool
}
