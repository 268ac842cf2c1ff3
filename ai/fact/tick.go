package fact

import (
	"math"
	"time"
)

// Tick is a moment or a span of simulated time.
type Tick int32

const (
	// Second is the number of ticks in a second.
	Second Tick = 60
	// Never is later than any tick. As a span it means for ever.
	Never Tick = math.MaxInt32
)

// TicksIn rounds a time, from none to a year, to the nearest tick.
func TicksIn(span time.Duration) Tick {
	return Tick((span*time.Duration(Second) + time.Second/2) / time.Second)
}

// Plus returns the moment a span later, stopping at [Never].
func (t Tick) Plus(span Tick) Tick { return Tick(min(int64(t)+int64(span), int64(Never))) }
