package overlay

import (
	"fmt"
	"slices"
	"time"

	"tiptoe/ai/fact"
	"tiptoe/game/clock"
	"tiptoe/game/overlay/pulse"
	"tiptoe/game/overlay/sheet"
	"tiptoe/game/ui"
)

// scrub is a drag along the timeline.
type scrub struct {
	dragging bool
	target   fact.Tick
	// rest is the time before which the drag must not seek again.
	rest time.Time
}

func (o *Overlay) timeBar(width float32) ui.Widget {
	p, k := &o.panels, o.panels.kit
	track := k.Slider(ui.Slider{Width: 100, Step: 0.01, Get: o.progress, Set: o.drag, Done: o.drop})
	return k.Panel(width, k.Spread(7,
		p.tipped(o.iconButton(stepBackIcon, o.stepBack), "A tick back. Key: comma"),
		p.tipped(o.iconButton(o.pauseIcon, o.togglePause).LitWhen(func() bool { return o.host.Clock.Paused }), "Pause, or play on. Key: P"),
		p.tipped(o.iconButton(stepIcon, o.step), "One tick. Key: full stop"),
		k.Space(4, 0),
		p.tipped(o.iconButton(slowerIcon, func() { o.shiftSpeed(-1) }), "Slower. Key: ["),
		p.tipped(k.LiveButton(48, func() string { return fmt.Sprintf("%g×", o.host.Clock.Speed) }, func() { o.host.Clock.Speed = 1 }).
			LitWhen(func() bool { return o.host.Clock.Speed != 1 }), "Back to normal speed."),
		p.tipped(o.iconButton(fasterIcon, func() { o.shiftSpeed(1) }), "Faster. Key: ]"),
		track,
		k.Column(k.Space(170, 0), k.List(1, o.timeRows)),
		p.tipped(k.Button("Player", o.followPlayer).LitWhen(func() bool { return o.view.mode == onPlayer }), "The camera follows the player. Drag the level to free it. Key: V"),
		p.tipped(k.Button("Whole level", o.showLevel), "Key: L"),
	))
}

func (o *Overlay) timeRows(rows []sheet.Row) []sheet.Row {
	clockFace := func(tick fact.Tick) string {
		return fmt.Sprintf("%d:%02d", tick/fact.Second/60, tick/fact.Second%60)
	}
	return append(rows, sheet.Row{
		Text: fmt.Sprint("tick ", o.shownTick()), Style: sheet.Strong, Tip: "The tick that runs next.",
		Cells: [3]sheet.Cell{{Text: clockFace(o.shownTick()) + " / " + clockFace(o.host.Timeline.End()), Ink: ui.Muted}},
	})
}

func (o *Overlay) togglePause() { o.host.Clock.Paused = !o.host.Clock.Paused }

func (o *Overlay) step() { o.host.Clock.RequestStep() }

func (o *Overlay) stepBack() { o.jumpTo(o.match.Now - 1) }

func (o *Overlay) shiftSpeed(by int) {
	speeds := []float64{0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8, clock.MaxSpeed}
	at, _ := slices.BinarySearch(speeds, o.host.Clock.Speed)
	o.host.Clock.Speed = speeds[max(0, min(at+by, len(speeds)-1))]
}

// jumpTo pauses just before a tick.
func (o *Overlay) jumpTo(tick fact.Tick) {
	o.host.Clock.Paused = true
	o.host.Timeline.Seek(tick)
	o.catchUp()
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
	o.scrub.dragging, o.scrub.target = true, fact.Tick(float64(share)*float64(o.host.Timeline.End())+0.5)
	o.panels.touch()
}

func (o *Overlay) drop() {
	o.jumpTo(o.scrub.target)
	o.scrub = scrub{}
}

// updateScrub moves toward the tick under a drag, from the snapshot before it,
// by as many ticks as a frame can afford.
func (o *Overlay) updateScrub() {
	const budget, restShare = 8 * time.Millisecond, 2
	s, began := &o.scrub, time.Now()
	if !s.dragging || began.Before(s.rest) {
		return
	}
	costs := o.meter.Costs(o.match.Polling())
	tickCost := max(pulse.Sum(costs).Timings.Total()/time.Duration(max(1, len(costs))), time.Microsecond)
	rerun := o.host.Timeline.Rerun(s.target)
	if tick := s.target - rerun + min(rerun, fact.Tick(budget/tickCost)); tick != o.match.Now {
		o.jumpTo(tick)
		s.rest = time.Now().Add(restShare * max(0, time.Since(began)-budget))
	}
}
