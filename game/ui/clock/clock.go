// Package clock turns the window's updates into simulation ticks, with pause,
// single steps, and slow and fast motion.
//
// Call [Clock.Update] once an update, run a tick for each true from
// [Clock.Tick], and draw at [Clock.Alpha] of the way through the latest tick.
// Ticks are counted from updates, never from wall time, so time lost in a
// stall stays lost and the game does not race to make it up.
package clock

import "time"

// Period is the time between updates, and between ticks at normal speed.
const Period = time.Second / 60

// MaxSpeed is the most ticks that one update runs.
const MaxSpeed = 16

// Clock decides how many ticks each update runs. Make one with [New].
type Clock struct {
	// Paused stops the ticks at once, even within an update.
	Paused bool
	// Speed is ticks per update, up to [MaxSpeed].
	Speed float64

	owed  float64 // Ticks due, with the fraction carried over.
	steps int
	// beat is when the latest update would have come, were updates evenly
	// spaced. They are not: each waits for a frame of the display.
	beat time.Time
}

// New returns a clock that runs at normal speed.
func New() *Clock { return &Clock{Speed: 1} }

// RequestStep pauses the clock and lets one more tick run.
func (c *Clock) RequestStep() {
	c.Paused = true
	c.steps++
}

// Update begins an update at the given wall time.
func (c *Clock) Update(now time.Time) {
	c.beat = c.beat.Add(Period)
	if late := now.Sub(c.beat); late.Abs() > Period {
		c.beat = now
	} else {
		c.beat = c.beat.Add(late / 16)
	}
	c.owed -= float64(int(c.owed))
	if !c.Paused {
		c.owed += min(max(c.Speed, 0), MaxSpeed)
	}
}

// Tick reports whether another tick should run in this update, and counts it as run.
func (c *Clock) Tick() bool {
	switch {
	case c.steps > 0:
		c.steps--
	case c.Paused || c.owed < 1:
		return false
	default:
		c.owed--
	}
	return true
}

// Phase returns how far, from 0 to 1, a frame drawn now stands between the
// previous update and the latest. It runs on while the clock is paused.
func (c *Clock) Phase(now time.Time) float32 {
	// An update may come a little before its beat; the lead leaves room for that.
	const lead = 0.2
	return float32(min(max(lead+float64(now.Sub(c.beat))/float64(Period), 0), 1))
}

// Alpha returns how far, from 0 to 1, a frame at the given [Clock.Phase]
// stands between the state before the latest tick and the state after it.
func (c *Clock) Alpha(phase float32) float32 {
	if c.Paused || c.Speed > 1 {
		return 1
	}
	return min(float32(c.owed)+phase*float32(c.Speed), 1)
}
