package wakestats

import (
	"tiptoe/ai/column"
	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/game/sim"
)

// Frame counts the wakes of all the ticks that ran between two drawings.
type Frame struct {
	Ticks int
	// Awake is how many guards had a pass.
	Awake   int
	Reasons [tree.Reasons]int
	// Causes is indexed by cause. One that woke nobody has no wakes, and wasted ones are not told apart.
	Causes []tree.CauseCount
}

// Wake is a guard's latest wake.
type Wake struct {
	Tick   fact.Tick
	Reason tree.Reason
	// frame numbers the frame that it fell in, from 1.
	frame int
}

// Observe counts an event.
func (m *Meter) Observe(event sim.Event) {
	if event.Type != sim.WakeEvent || event.Guard < 0 {
		return
	}
	f := &m.nextFrame
	f.Reasons[event.Reason]++
	count := column.Ensure(&f.Causes, int(event.Cause))
	count.Cause, count.Reason, count.Name = event.Cause, event.Reason, event.Name
	count.Wakes++
	*column.Ensure(column.Ensure(&m.wokeBy, int(event.Cause)), event.Guard) = event.Tick + 1

	last := column.Ensure(&m.guards, event.Guard)
	first := last.frame != m.frames+1
	if first {
		f.Awake++
	}
	// A poll is the least telling of a frame's reasons, so it never hides another.
	if first || event.Reason != tree.ReasonPoll {
		last.Reason = event.Reason
	}
	last.Tick, last.frame = event.Tick, m.frames+1
}

// EndFrame ends a frame: call it just before drawing. A frame with no new
// tick keeps the counts of the one before, so they stand while time is paused.
func (m *Meter) EndFrame() {
	if m.nextFrame.Ticks == 0 {
		return
	}
	m.frame, m.nextFrame = m.nextFrame, Frame{Causes: m.frame.Causes}
	clear(m.nextFrame.Causes)
	m.frames++
}

// Frame returns the counts as of the last [Meter.EndFrame], which stand until the next.
func (m *Meter) Frame() Frame { return m.frame }

// Latest returns a guard's latest wake, if one was observed, and whether it fell in the frame.
func (m *Meter) Latest(guard int) (wake Wake, found, awake bool) {
	if guard >= len(m.guards) {
		return Wake{}, false, false
	}
	wake = m.guards[guard]
	return wake, wake.frame > 0, wake.frame >= m.frames
}

// WokenBy reports whether a cause was seen to wake a guard within the last [Span].
func (m *Meter) WokenBy(cause tree.Cause, guard int) bool {
	if int(cause) >= len(m.wokeBy) || guard >= len(m.wokeBy[cause]) {
		return false
	}
	after := m.wokeBy[cause][guard]
	return after > 0 && m.now-after < Span
}

// ForgetWakes forgets the events observed. Call it when listening starts again after a gap.
func (m *Meter) ForgetWakes() {
	m.frame, m.nextFrame = Frame{}, Frame{}
	clear(m.guards)
	for _, guards := range m.wokeBy {
		clear(guards)
	}
}
