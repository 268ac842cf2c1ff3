package view

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/levels"
)

// Gait is how the player moves.
type Gait uint8

// The gaits. A sneaking player crouches, moving or not.
const (
	Walk Gait = iota
	Sneak
	Run
)

// The rules that the picture shows.
const (
	// FullHealth is the number of hits that end a run at the [Normal] skill.
	FullHealth = 3
	// NearZone is the share of a cone's range in which darkness hides nobody.
	NearZone = 0.5
	// DarkBelow is the light under which the far zone of a cone misses a player who does not run.
	DarkBelow = 0.3
	// CoinFlight is how long a thrown coin is in the air.
	CoinFlight = fact.Second / 2
	// CoinReach is how many tiles off it is heard to land.
	CoinReach = 6
	// PatrolSpeed is a calm guard's usual pace, in tiles a second.
	PatrolSpeed = 1.7
	// LampRadius is the reach of a carried lamp, in tiles.
	LampRadius = 4.5
	// AlarmSpan is how long the alarm rings after the last sighting.
	AlarmSpan = 45 * fact.Second
)

// Player is the thief.
type Player struct {
	ID   fact.ID
	Gait Gait
	// Light is how lit the player is, from 0 to 1.
	Light    float32
	Health   int
	HurtAt   fact.Tick
	Coins    int
	Keys     []string
	Supplies levels.Supplies
	// Uniform is the kind of guard whose clothes the player wears, if any.
	Uniform levels.GuardKind
	Guise   Guise
	Clouds  Clouds
	Hiding  bool
	// Dragging is the fallen guard in tow.
	Dragging fact.ID
	// Invisible is the sandbox's switch: no guard sees, hears, smells or feels the player.
	Invisible bool
	// Out is set once the run is won or lost.
	Out bool
}

// Ghost marks where the guards last knew the player to be.
type Ghost struct {
	Place, Facing geom.Vec
	// Shown is set while somebody hunts the player and nobody sees them.
	Shown bool
}

// Prompt is an action on offer. Its text is empty if there is none.
type Prompt struct {
	Text  string
	Place geom.Vec
}

// Prompts is what the player could do or read just now.
type Prompts struct {
	Use, Takedown Prompt
	Wedge, Shove  Prompt
	Sign          string
}
