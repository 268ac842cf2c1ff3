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

// IsSet reports whether a level keeps hours of its own, rather than the default's.
func (c Clock) IsSet() bool { return c != DefaultClock && c != Clock{} }

// Minute returns the time of day at a tick, in minutes after midnight. The clock must have a Day.
func (c Clock) Minute(now fact.Tick) int {
	const minutes = 24 * 60
	return int((int64(c.Start) + int64(now)*minutes/int64(c.Day)) % minutes)
}
