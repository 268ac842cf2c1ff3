// Package clock turns the window's updates into simulation ticks, with pause,
// single steps, and slow and fast motion.
//
// Call [Clock.Update] once an update, run a tick for each true from
// [Clock.Tick], and draw at [Clock.Alpha] of the way through the latest tick.
package clock

import "time"

// Period is the time between updates, and between ticks at normal speed.
const Period = time.Second / 60

// MaxSpeed is the most ticks that one update runs.
const MaxSpeed = 16

// maxUnseen is the most updates that may advance the game between two frames.
// The engine makes up for a stall with a burst of updates; dropping the rest
// of the burst loses that time, where running it would race the game ahead.
const maxUnseen = 6

// Clock decides how many ticks each update runs. Make one with [New].
type Clock struct {
	// Paused stops the ticks at once, even within an update.
	Paused bool
	// Speed is ticks per update, up to [MaxSpeed].
	Speed float64

	owed  float64 // Ticks due, with the fraction carried over.
	steps int
	// unseen counts the updates since the last frame.
	unseen  int
	updated time.Time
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
	c.updated = now
	c.unseen++
	c.owed -= float64(int(c.owed))
	if !c.Paused && c.unseen <= maxUnseen {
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

// Alpha returns how far, from 0 to 1, a frame drawn now stands between the
// state before the latest tick and the state after it. Call it once a frame.
func (c *Clock) Alpha(now time.Time) float32 {
	c.unseen = 0
	if c.Paused || c.Speed > 1 {
		return 1
	}
	since := min(float64(now.Sub(c.updated))/float64(Period), 1)
	return float32(min(max(c.owed+since*c.Speed, 0), 1))
}
