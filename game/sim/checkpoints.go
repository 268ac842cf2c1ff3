package sim

import (
	"tiptoe/ai/fact"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/guard"
	"tiptoe/game/sim/prop"
	"tiptoe/game/sim/thief"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// calmBeforeCheckpoint is how long the player must have been out of danger for a checkpoint to count.
const calmBeforeCheckpoint = fact.Second

// checkpoints says when the run is at a good moment to come back to. Keeping that moment is up to whoever runs the match.
type checkpoints struct {
	sys       *core.Systems
	thief     *thief.Thief
	sightings *guard.Sightings
	watchers  []fact.ID
	state     struct {
		reached int
		// due is set from when one is earned until the player is safe.
		due     bool
		safeFor fact.Tick
	}
}

func newCheckpoints(m *Match) *checkpoints {
	c := &checkpoints{sys: m.Systems, thief: m.Thief, sightings: m.Guards.Sightings}
	core.Keep(m.Systems, &c.state)
	m.Props.OnSignal(levels.Checkpoint, func(*prop.Prop) { c.earn() })
	return c
}

func (c *checkpoints) earn() { c.state.due, c.state.safeFor = true, 0 }

func (c *checkpoints) update() {
	s := &c.state
	if !s.due {
		return
	}
	c.watchers = c.sys.Senses.Sight.Watchers(c.thief.ID, c.watchers[:0])
	if s.safeFor++; len(c.watchers) > 0 || c.sys.Alarm.Until() != 0 || c.sightings.Ghost(c.thief.ID).Shown {
		s.safeFor = 0
	}
	if s.safeFor >= calmBeforeCheckpoint {
		s.due, s.reached = false, s.reached+1
		c.sys.Cues.Add(view.Cue{Kind: view.Checkpoint, Place: c.thief.Place(), Who: c.thief.ID})
	}
}
