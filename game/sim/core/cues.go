package core

import (
	"tiptoe/ai/fact"
	"tiptoe/game/sim/view"
	"tiptoe/sense"
)

// Cues gathers what a player should see or hear of a tick. Nothing in the simulation reads them.
type Cues struct {
	senses *sense.System
	// pending is for the tick being run or, between ticks, the next one.
	pending, last []view.Cue
}

func newCues(sys *Systems) *Cues {
	c := &Cues{senses: sys.Senses}
	KeepSlice(sys, &c.pending)
	KeepSlice(sys, &c.last)
	return c
}

// Add adds a cue.
func (c *Cues) Add(cue view.Cue) { c.pending = append(c.pending, cue) }

// Sound adds a cue and lets the guards within its reach hear it.
func (c *Cues) Sound(source fact.ID, cue view.Cue) {
	if c.Add(cue); cue.Reach > 0 {
		c.senses.MakeNoise(sense.Noise{Source: source, Place: cue.Place, Loudness: cue.Reach / Earshot})
	}
}

// EndTick makes the cues so far the last tick's.
func (c *Cues) EndTick() { c.last, c.pending = c.pending, c.last[:0] }

// Last returns the cues of the last tick and of the commands before it. The slice stands until the next.
func (c *Cues) Last() []view.Cue { return c.last }
