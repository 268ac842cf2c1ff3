package view

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
)

// Cue is something that happened in a tick and that a player should see or
// hear. Nothing in the simulation reads cues.
type Cue struct {
	Kind  CueKind
	Place geom.Vec
	// Target is where a shot or a throw ends.
	Target geom.Vec
	// Reach is how many tiles the noise carries to a guard's ear, or 0 if guards ignore it.
	Reach float32
	// Who is the guard or the player concerned, if any.
	Who fact.ID
	// Text is a guard's words or a message for the player.
	Text string
}

// TimedCue is a cue with the tick in which it happened.
type TimedCue struct {
	Cue
	Tick fact.Tick
}

// CueKind says what happened.
type CueKind uint8

// The kinds of cue. Replays store their numbers, so new ones go at the end.
const (
	Footstep   CueKind = iota // The player's.
	CoinThrown                // It flies from Place to Target in CoinFlight ticks.
	CoinLanded
	Noise // Made from the sandbox.
	DoorOpened
	DoorClosed
	DoorLocked // The player tried it without the key.
	DoorUnlocked
	LampOff
	LampOn
	LootTaken
	KeyTaken
	CoinTaken
	ExitOpened
	Hid
	Unhid
	Takedown
	Revived
	Bark    // A guard says Text. One with a Reach is an order.
	Shout   // A guard calls others; a dog barks.
	Puzzled // A guard grew suspicious.
	Spotted // A guard became sure.
	Aiming
	Shot
	Bite
	Reloaded
	Hurt
	AlarmRaised
	AlarmEnded
	RunWon
	RunLost
	AlertRaised // Text says what has changed.
	DoorBolted
	DoorBattered // Somebody throws their weight against it.
	DoorForced
	DoorWedged
	SupplyTaken // Text says what it is.
	SmokeReleased
	Shoved
	UniformTaken
	BellRung
	OrderPosted
	PowerCut
	PowerRestored
	AlarmSet // A false one, which rings later.
	GoalMet  // Text is the goal's.
	Checkpoint
	// CueKinds is how many there are.
	CueKinds
)
