// Package wakestats counts what wakes a game's trees and what its ticks cost.
//
// Give a [Meter] every tick with [Meter.Record]. That keeps the last ten
// seconds for next to nothing, so they are there when somebody looks. While
// somebody does, also pass every event to [Meter.Observe], which tells who woke
// and why, and call [Meter.EndFrame] for each frame.
package wakestats

import (
	"slices"

	"tiptoe/ai"
	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/game/overlay/inspect"
)

const (
	// Span is how far back a meter looks.
	Span = 10 * fact.Second
	// Bucket is how many ticks go together in a profile's past, and in a graph.
	Bucket = 6
)

// Meter watches one game.
type Meter struct {
	game *ai.Systems
	// now and stats are the game's as the meter last saw them.
	now   fact.Tick
	stats tree.Stats

	recent window
	// costs holds the ticks that ran with polling, and those without.
	costs map[bool]*window
	// baselines holds the profile as it stood every Bucket, oldest first.
	baselines []baseline

	frame, nextFrame Frame
	frames           int
	agents           []Wake
	// wokeBy holds, by cause and agent, the tick after the latest such wake.
	wokeBy [][]fact.Tick
}

// New returns a meter that starts at the game's present.
func New(game *ai.Systems) *Meter {
	m := &Meter{game: game, now: game.Now, frames: 1, costs: map[bool]*window{false: {}, true: {}}}
	m.Restart()
	return m
}

// Restart forgets all but the costs of sleeping and polling.
func (m *Meter) Restart() {
	m.recent, m.baselines = nil, nil
	m.ForgetWakes()
	m.catchUp()
}

// Sync catches up with a game that was moved or re-simulated behind the
// meter's back, and reports whether its time has jumped.
func (m *Meter) Sync() (jumped bool) {
	back := m.now - m.game.Now
	switch {
	case back < 0:
		m.Restart()
	case back > 0:
		m.recent = m.recent[:max(0, len(m.recent)-int(back))]
		m.baselines = slices.DeleteFunc(m.baselines, func(b baseline) bool { return b.tick > m.game.Now })
		m.ForgetWakes()
	}
	m.catchUp()
	return back != 0
}

func (m *Meter) catchUp() {
	m.now, m.stats = m.game.Now, m.game.Trees.Stats()
	if len(m.baselines) == 0 {
		m.keepBaseline()
	}
}

// Record counts the tick that the game has just run.
func (m *Meter) Record() {
	if m.game.Now != m.now+1 {
		m.Sync()
		return
	}
	stats := m.game.Trees.Stats()
	sample := Sample{Passes: int(stats.Passes - m.stats.Passes), Timings: m.game.Stopwatch.Timings}
	for reason := range sample.Wakes {
		sample.Wakes[reason] = int(stats.Wakes[reason] - m.stats.Wakes[reason])
	}
	m.now, m.stats = m.game.Now, stats
	m.recent.add(sample)
	m.costs[m.game.Trees.Polling()].add(sample)
	if m.now%Bucket == 0 {
		m.keepBaseline()
	}
	m.nextFrame.Ticks++
}

// Seek moves the game's timeline to a tick and counts up to lead ticks before
// it, the last of them as a frame. The game's listeners hear nothing.
func (m *Meter) Seek(t inspect.Timeline, tick, lead fact.Tick) {
	t.Seek(tick - lead)
	m.Sync()
	defer m.game.Events.MuteListeners()()
	m.Advance(t, tick)
}

// Advance runs and counts the recorded ticks up to one, the last of them as a frame.
func (m *Meter) Advance(t inspect.Timeline, tick fact.Tick) {
	defer m.game.Events.Listen(m.Observe)()
	for m.now < tick {
		m.EndFrame()
		if !t.Advance() {
			return
		}
		m.Record()
	}
}

// Recent returns the ticks of the last [Span], oldest first. The slice stands until the next tick.
func (m *Meter) Recent() []Sample { return m.recent.last() }

// Costs returns the last [Span] of ticks that ran with polling, or without, however long ago that was.
func (m *Meter) Costs(polling bool) []Sample { return m.costs[polling].last() }
