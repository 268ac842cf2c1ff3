package overlay

import (
	"time"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/overlay/layers"
	"tiptoe/game/overlay/pulse"
	"tiptoe/game/overlay/sheet"
	"tiptoe/game/window/render/paint"
)

// scrub is a drag along the timeline.
type scrub struct {
	// moved is set once the drag has moved the match, and stirred while the target is new.
	dragging, moved, stirred bool
	target                   fact.Tick
	// rest is the time before which the drag must not seek again.
	rest time.Time
}

func (o *Overlay) shownTick() fact.Tick {
	if o.scrub.dragging {
		return o.scrub.target
	}
	return o.match.Now
}

func (o *Overlay) progress() float32 {
	return float32(o.shownTick()) / float32(max(1, o.host.Timeline.End()))
}

func (o *Overlay) drag(share float32) {
	o.host.Clock.Paused = true
	o.scrub.dragging, o.scrub.stirred = true, true
	o.scrub.target = fact.Tick(float64(share)*float64(o.host.Timeline.End()) + 0.5)
	o.panels.touch()
}

func (o *Overlay) drop() {
	o.goTo(o.scrub.target)
	o.scrub = scrub{}
}

// updateScrub shows the tick under a drag, if a frame can afford to simulate
// it. If not, it shows the snapshot before, and works toward the tick while the cursor rests.
func (o *Overlay) updateScrub() {
	const budget, restShare = 10 * time.Millisecond, 2
	s, began := &o.scrub, time.Now()
	if !s.dragging || began.Before(s.rest) {
		return
	}
	costs, ticks := pulse.Typical(o.meter.Costs(o.host.Timeline.Polling()))
	tickCost := max(costs.Timings.Total()/time.Duration(max(1, ticks)), 100*time.Nanosecond*time.Duration(1+o.match.GuardCount()))
	rerun := o.host.Timeline.Rerun(s.target)
	afforded := min(rerun, fact.Tick(1+budget/tickCost))
	if afforded < rerun && s.stirred {
		afforded = 0
	}
	s.stirred = false
	if tick := s.target - rerun + afforded; tick != o.match.Now {
		o.seek(tick, 0)
		s.moved, s.rest = true, time.Now().Add(restShare*max(0, time.Since(began)-budget))
	}
}

// markTrack puts the inspected guard's wakes on the timeline.
func (o *Overlay) markTrack() {
	const inset, height = 12.5, 4
	p, d := &o.panels, o.inspector.dossier
	if d == nil {
		return
	}
	area, scale := sheet.RectOf(p.track.GetWidget().Rect), p.kit.Scale
	x := func(tick fact.Tick) float32 {
		return paint.Lerp(area.Min.X+inset*scale, area.Max.X-inset*scale, float32(tick+1)/float32(max(1, o.host.Timeline.End())))
	}
	for _, e := range d.Entries() {
		if e.Woke {
			mark := geom.Rect{Min: geom.V(x(e.First)-scale, area.Min.Y+2*scale), Max: geom.V(x(e.Last)+scale, area.Min.Y+(2+height)*scale)}
			p.batch.Rect(mark, layers.ReasonColor(e.Reason))
		}
	}
}
