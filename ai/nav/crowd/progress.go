package crowd

import "tiptoe/ai/geom"

const (
	// A walker that makes less than this share of its pace is held up.
	slowShare = 0.45
	// Progress is getting this many tiles from where it last made any, or for a
	// slow walker as far as it goes in progressTicks. Being pushed about is not.
	progressTiles, progressTicks = 1.05, 45

	// Strain is in ticks of being held up. From strainFree to strainFull the
	// walker needs less and less room, up to the share shoulderSqueeze less.
	strainFree, strainFull = 4, 44
	shoulderSqueeze        = 0.5

	// From jamFree to jamFull ticks without progress in its whole queue, a walker
	// comes to need no room at all. That is why a crowd cannot deadlock.
	jamFree, jamFull = 60, 150

	reportInterval = 12
)

// progress records how a walker is getting on.
type progress struct {
	gap            float32  // To the target at the last decision.
	lastPlace      geom.Vec // Where it last made progress.
	decidedAt      int32
	progressedAt   int32 // When it, or somebody it waits behind, last made progress.
	strain         int16
	reportCooldown int16 // Ticks until it may be listed as hindered again.
}

func newProgress(clock int32, place geom.Vec) progress {
	return progress{lastPlace: place, decidedAt: clock, progressedAt: clock}
}

// retarget starts measuring against another target, and keeps what was gained.
func (p *progress) retarget(was, gap float32) { p.gap += gap - was }

// update accounts for the ticks since the last decision.
func (p *progress) update(clock int32, place geom.Vec, gap, pace float32) {
	ticks, gained := clock-p.decidedAt, p.gap-gap
	p.decidedAt, p.gap = clock, gap
	p.reportCooldown = max(p.reportCooldown-int16(ticks), 0)
	if gained < slowShare*pace*float32(ticks) {
		p.strain = min(p.strain+int16(ticks), strainFull)
	} else {
		p.strain = max(p.strain-int16(ticks), 0)
	}
	if far := geom.Clamp(geom.Mul(pace, progressTicks), 0, progressTiles); place.DistSq(p.lastPlace) >= far*far {
		p.lastPlace, p.progressedAt = place, clock
	}
}

// squeeze is the share of its room that a walker gives up to those it is not queued behind.
func (p *progress) squeeze() float32 {
	return geom.Mul(shoulderSqueeze, ramp(int32(p.strain), strainFree, strainFull))
}

// jam is the share of its room that a walker gives up to anybody at all.
func (p *progress) jam(clock int32) float32 { return ramp(clock-p.progressedAt, jamFree, jamFull) }

// ramp rises from 0 at low to 1 at high.
func ramp(x, low, high int32) float32 {
	return geom.Mul(float32(min(max(x, low), high)-low), 1/float32(high-low))
}
