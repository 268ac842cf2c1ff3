package overlay

import (
	"fmt"
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/game/overlay/pulse"
	"tiptoe/game/ui"
	"tiptoe/game/ui/clock"
)

func (o *Overlay) timeBar(width float32) ui.Widget {
	p, k := &o.panels, o.panels.kit
	p.track = k.Slider(ui.Slider{Width: 100, Step: 0.01, Get: o.progress, Set: o.drag, Done: o.drop})
	return k.Panel(width, k.Spread(7,
		p.tipped(o.iconButton(stepBackIcon, o.stepBack), "A tick back. Key: comma"),
		p.tipped(o.iconButton(o.pauseIcon, o.togglePause).LitWhen(func() bool { return o.host.Clock.Paused }), "Pause, or play on. Key: P"),
		p.tipped(o.iconButton(stepIcon, o.step), "One tick. Key: full stop"),
		k.Space(4, 0),
		p.tipped(o.iconButton(slowerIcon, func() { o.shiftSpeed(-1) }), "Slower. Key: ["),
		p.tipped(k.LiveButton(48, func() string { return fmt.Sprintf("%g×", o.host.Clock.Speed) }, func() { o.host.Clock.Speed = 1 }).
			LitWhen(func() bool { return o.host.Clock.Speed != 1 }), "Back to normal speed."),
		p.tipped(o.iconButton(fasterIcon, func() { o.shiftSpeed(1) }), "Faster. Key: ]"),
		p.track,
		p.tipped(k.Live(k.Strong.Centered(), 84, func() string { return fmt.Sprint("tick ", o.shownTick()) }), "The tick that runs next."),
		k.Live(k.Body.In(ui.Muted), 88, func() string { return ui.ClockTime(o.shownTick()) + " / " + ui.ClockTime(o.host.Timeline.End()) }),
		p.tipped(k.Button("Player", o.followPlayer).LitWhen(func() bool { return o.camera == onPlayer }), "The camera follows the player. Drag the level to free it. Key: V"),
		p.tipped(k.Button("Whole level", o.showLevel), "Key: L"),
	))
}

func (o *Overlay) togglePause() { o.host.Clock.Paused = !o.host.Clock.Paused }

func (o *Overlay) step() { o.host.Clock.RequestStep() }

func (o *Overlay) stepBack() { o.seek(o.match.Now-1, 1) }

func (o *Overlay) shiftSpeed(by int) {
	speeds := []float64{0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8, clock.MaxSpeed}
	at, _ := slices.BinarySearch(speeds, o.host.Clock.Speed)
	o.host.Clock.Speed = speeds[max(0, min(at+by, len(speeds)-1))]
}

// goTo pauses just before a tick, with as much of the graphs' past as is quick to simulate.
func (o *Overlay) goTo(tick fact.Tick) {
	const guardTicks = 300_000
	o.seek(tick, min(pulse.Span, fact.Tick(1+guardTicks/(1+o.match.GuardCount()))))
}

// seek pauses just before a tick, and counts the wakes of some ticks that lead up to it.
func (o *Overlay) seek(tick, lead fact.Tick) {
	o.host.Clock.Paused = true
	if tick = max(tick, 0); tick != o.match.Now || o.scrub.moved {
		o.meter.Seek(o.host.Timeline, tick, lead)
		o.jumped()
	}
}
