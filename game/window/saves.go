package window

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/record/timeline"
	"tiptoe/game/sim/view"
)

// savedRun is a moment of a session to come back to: a quicksave or a checkpoint.
type savedRun struct {
	mark                timeline.Mark
	tick                fact.Tick
	assisted, crouching bool
	route               []geom.Vec
	// checkpoint is the last that the run had reached, which for a checkpoint is itself.
	checkpoint *savedRun
}

func (s *session) present() *savedRun {
	return &savedRun{s.timeline.Mark(), s.match().Now, s.assisted || s.replay != nil, s.controls.Crouching, slices.Clone(s.route), nil}
}

func (s *session) save() {
	s.saved = s.present()
	s.saved.checkpoint = s.checkpoint
}

// keepCheckpoint saves the run if the last tick reached a checkpoint.
func (s *session) keepCheckpoint() {
	if slices.ContainsFunc(s.match().Cues.Last(), func(c view.Cue) bool { return c.Kind == view.Checkpoint }) {
		s.checkpoint = s.present()
		s.checkpoint.checkpoint, s.newCheckpoint = s.checkpoint, true
	}
}

// restore goes back to a saved moment, and to the checkpoint that the run had then.
func (s *session) restore(saved *savedRun) {
	s.autopilot = nil
	s.timeline.Return(saved.mark)
	s.assisted, s.replay, s.route, s.checkpoint = saved.assisted, nil, slices.Clone(saved.route), saved.checkpoint
}
