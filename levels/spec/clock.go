package spec

import "tiptoe/ai/fact"

// Clock is the time of day in a level.
type Clock struct {
	// Start is the time at tick 0, in minutes after midnight.
	Start int
	// Day is how long 24 hours take to play.
	Day fact.Tick
}

// DefaultClock starts at 20:00, and makes a minute of play an hour.
var DefaultClock = Clock{Start: 20 * 60, Day: 24 * 60 * fact.Second}
