package guard

import (
	"tiptoe/ai/fact"
	"tiptoe/game/sim/core"
)

// starts holds back the trees of a huge garrison, and lets them start a wave at a time.
type starts struct {
	sys     *core.Systems
	waiting []fact.ID
	// since is the tick in which the last was held back. That tick has had its wave.
	since fact.Tick
}

func newStarts(sys *core.Systems) *starts {
	s := &starts{sys: sys}
	core.KeepSlice(sys, &s.waiting)
	core.Keep(sys, &s.since)
	return s
}

// delay holds a guard's tree until its wave comes.
func (s *starts) delay(id fact.ID) {
	s.sys.Trees.Pause(id)
	s.waiting, s.since = append(s.waiting, id), s.sys.Now
}

func (s *starts) update() {
	if s.sys.Now == s.since {
		return
	}
	wave := s.waiting[:min(core.Wave, len(s.waiting))]
	for _, id := range wave {
		s.sys.Trees.Resume(id)
	}
	s.waiting = s.waiting[len(wave):]
}
