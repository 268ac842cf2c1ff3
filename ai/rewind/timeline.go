// Package rewind takes a game back in time, by restoring a snapshot and simulating on from there.
//
// The game must repeat: all its state is in [ai.Systems.Snapshot], its dice are
// seeded, and whatever comes from outside goes through [ai.Systems.Change].
package rewind

import (
	"slices"

	"tiptoe/ai"
	"tiptoe/ai/event"
	"tiptoe/ai/fact"
)

const snapshotEvery = 2 * fact.Second

// Timeline is a game with its past and, after going back, its future.
type Timeline struct {
	sys  *ai.Systems
	step func()
	// changes are those of the past and the future, and next is the first that the game has not had.
	changes   []change
	next      int
	end       fact.Tick
	snapshots Snapshots[int]
	amending  bool
}

type change struct {
	tick    fact.Tick
	make    func()
	lasting bool
}

// New returns a timeline that starts with the game as it is now. Step runs one tick, as [ai.Systems.Step] does.
func New(sys *ai.Systems, step func()) *Timeline {
	t := &Timeline{sys: sys, step: step, end: sys.Now}
	sys.Recorder = t
	t.takeSnapshot()
	return t
}

// End is the last tick that Seek and Advance can reach.
func (t *Timeline) End() fact.Tick { return t.end }

// Step runs the next tick: a recorded one if there is a future, or else a new one.
func (t *Timeline) Step() {
	t.step()
	if t.end = max(t.end, t.sys.Now); t.sys.Now%snapshotEvery == 0 && !t.snapshots.Has(t.sys.Now) {
		t.takeSnapshot()
	}
	t.makeDueChanges()
}

// Advance runs the next recorded tick, and reports false if there is none.
func (t *Timeline) Advance() bool {
	if t.sys.Now >= t.end {
		return false
	}
	t.Step()
	return true
}

// Seek moves to a tick between the start and End, unheard by listeners. The future stays until a change replaces it.
func (t *Timeline) Seek(tick fact.Tick) {
	defer t.sys.Events.MuteListeners()()
	if tick = min(tick, t.end); tick-t.Rerun(tick) != t.sys.Now {
		t.restore(tick)
	}
	t.runTo(tick)
}

// Rerun returns how many ticks seeking a tick would simulate.
func (t *Timeline) Rerun(tick fact.Tick) fact.Tick { return t.snapshots.Rerun(t.sys.Now, tick) }

// History simulates at least the last span of ticks again, and returns an agent's events, oldest first.
func (t *Timeline) History(agent int, span fact.Tick) []event.Event {
	now := t.sys.Now
	return t.sys.Events.Capture(agent, func() {
		t.restore(now - span)
		t.runTo(now)
	})
}

// Polling reports whether every tree gets a pass every tick.
func (t *Timeline) Polling() bool { return t.sys.Trees.Polling() }

// SetPolling turns sleep off or on, which changes no outcome.
func (t *Timeline) SetPolling(on bool) { t.sys.Trees.SetPolling(on) }

// Amend calls a function whose changes, unlike others, keep the input that lies in the future.
func (t *Timeline) Amend(change func() error) error {
	t.amending = true
	defer func() { t.amending = false }()
	return change()
}

// Record implements [ai.Recorder]. It drops the future, and first makes the lasting changes that lay in it.
func (t *Timeline) Record(makeChange func(), lasting bool) {
	now, future := t.sys.Now, slices.Clone(t.changes[t.next:])
	t.changes = t.changes[:t.next]
	t.snapshots.Drop(func(m Moment[int]) bool { return m.Tick > now })
	for _, c := range future {
		if c.lasting {
			t.changes = append(t.changes, change{now, c.make, true})
		}
	}
	t.changes = append(t.changes, change{now, makeChange, lasting})
	if t.makeDueChanges(); t.amending {
		t.changes = append(t.changes, slices.DeleteFunc(future, func(c change) bool { return c.lasting })...)
	} else {
		t.end = now
	}
}

// takeSnapshot comes before the changes of its tick.
func (t *Timeline) takeSnapshot() {
	t.snapshots.Add(Moment[int]{t.sys.Now, t.next, t.sys.Snapshot()}, t.sys.Agents.Count())
}

func (t *Timeline) restore(notAfter fact.Tick) {
	m := t.snapshots.Before(notAfter)
	m.State.Restore()
	t.next = m.Head
	t.makeDueChanges()
}

func (t *Timeline) runTo(tick fact.Tick) {
	for t.sys.Now < tick {
		t.Step()
	}
}

func (t *Timeline) makeDueChanges() {
	for ; t.next < len(t.changes) && t.changes[t.next].tick <= t.sys.Now; t.next++ {
		t.changes[t.next].make()
	}
}
