package view

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/levels"
)

// Mood is what a guard makes of things, as its icon shows.
type Mood uint8

// The moods.
const (
	Calm       Mood = iota
	Suspicious      // Looking into a noise, a glimpse or something amiss.
	Searching       // Sure of an intruder, but without sight of one.
	Alert           // Sure, and looking at the intruder.
)

// Activity is what a guard is doing with its hands, as its figure shows.
type Activity uint8

// The activities. All but Idle have a progress from 0 to 1. Replays store their numbers, so new ones go at the end.
const (
	Idle Activity = iota // Standing or walking.
	LookingAround
	TakingAim // The shot or the bite comes when progress reaches 1.
	Reloading
	Refilling
	RaisingAlarm
	Reviving
	Relighting
	Rummaging // Checking a hiding place.
	Sniffing
	Sleeping
	Eating
	Working
	Coughing
	Battering // At a wedged door.
	Floored   // By a shove.
)

// Guard is a guard as a player may see it.
type Guard struct {
	ID     fact.ID
	Number int
	Kind   levels.GuardKind
	Look   levels.Look
	pose.Pose
	Sight levels.Sight
	Mood  Mood
	// Awareness runs from 0 to 1. A camera shows its operator's while it has the player.
	Awareness float32
	Activity  Activity
	Progress  float32
	// Aim is where a guard who is taking aim will hit.
	Aim geom.Vec
	// Blind is set for one who is down or asleep, and for a camera whose operator is.
	Down, Wary, Blind bool
	// Lamp is set while it carries one, which lights [LampRadius] tiles.
	Lamp bool
	// Fooled is set while it would take the player, at a distance, for somebody who belongs here.
	// Keen is set while a disguise or a crowd fools others, but not this one.
	Fooled, Keen bool
}
