package wakestats

import (
	"tiptoe/ai/column"
	"tiptoe/ai/event"
	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
)

// Frame counts the wakes of all the ticks that ran between two drawings.
type Frame struct {
	Ticks int
	// Awake is how many agents had a pass.
	Awake   int
	Reasons [tree.Reasons]int
	// Causes is indexed by cause. One that woke nobody has no wakes, and wasted ones are not told apart.
	Causes []tree.CauseCount
}

// Wake is an agent's latest wake.
type Wake struct {
	Tick   fact.Tick
	Reason tree.Reason
	// frame numbers the frame that it fell in, from 1.
	frame int
}

// Observe counts an event.
func (m *Meter) Observe(e event.Event) {
	if e.Type != event.Wake || e.Agent < 0 {
		return
	}
	f := &m.nextFrame
	f.Reasons[e.Reason]++
	count := column.Ensure(&f.Causes, int(e.Cause))
	count.Cause, count.Reason, count.Name = e.Cause, e.Reason, e.Name
	count.Wakes++
	*column.Ensure(column.Ensure(&m.wokeBy, int(e.Cause)), e.Agent) = e.Tick + 1

	last := column.Ensure(&m.agents, e.Agent)
	first := last.frame != m.frames+1
	if first {
		f.Awake++
	}
	// A poll is the least telling of a frame's reasons, so it never hides another.
	if first || e.Reason != tree.ReasonPoll {
		last.Reason = e.Reason
	}
	last.Tick, last.frame = e.Tick, m.frames+1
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

// Latest returns an agent's latest wake, if one was observed, and whether it fell in the frame.
func (m *Meter) Latest(agent int) (wake Wake, found, awake bool) {
	if agent >= len(m.agents) {
		return Wake{}, false, false
	}
	wake = m.agents[agent]
	return wake, wake.frame > 0, wake.frame >= m.frames
}

// WokenBy reports whether a cause was seen to wake an agent within the last [Span].
func (m *Meter) WokenBy(cause tree.Cause, agent int) bool {
	if int(cause) >= len(m.wokeBy) || agent >= len(m.wokeBy[cause]) {
		return false
	}
	after := m.wokeBy[cause][agent]
	return after > 0 && m.now-after < Span
}

// ForgetWakes forgets the events observed. Call it when listening starts again after a gap.
func (m *Meter) ForgetWakes() {
	m.frame, m.nextFrame = Frame{}, Frame{}
	clear(m.agents)
	for _, agents := range m.wokeBy {
		clear(agents)
	}
}
