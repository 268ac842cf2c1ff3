package window

import (
	"tiptoe/game/sim"
	"tiptoe/levels"
)

// Options says what the window starts with.
type Options struct {
	// Level is a built-in level or a file. Without one the game starts on its title screen.
	Level string
	// Guards is how many guards that level gets, or -1 for its own.
	Guards int
	Seed   uint64
	// Debug opens the overlay, Poll gives every tree a pass every tick, and Mute leaves the sound device alone.
	Debug, Poll, Mute bool
	// Record is a file to save the latest run in, and Replay a file to play back.
	Record, Replay string
	// CheckLevel, if set, may refuse a level from the disk before it is played.
	CheckLevel func(*levels.Level) error
	// Listen, if set, hears of every wake, task and percept.
	Listen func(sim.Note)
}
