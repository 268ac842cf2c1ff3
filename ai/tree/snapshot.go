package tree

import (
	"slices"

	"tiptoe/ai/fact"
)

// Snapshot is a copy of every tree's state, tasks, timers and counters.
type Snapshot struct {
	now    fact.Tick
	memory memory
	agents []agent
	due    indexSet
	extra  pool[extraCause]
	timers wheel
	passes int64
	counts []CauseCount
	parts  []savedPart
}

// part is state whose type the scheduler does not know: jobs, or stashed facts.
type part interface {
	save() savedPart
	reset()
}

type savedPart interface{ restore() }

func (s *Scheduler) eachPart(do func(part)) {
	for _, k := range s.kinds {
		do(k)
	}
	for _, stash := range s.stashes.all {
		do(stash)
	}
}

// Snapshot copies the scheduler between ticks. What trees watch and what is
// plugged into sockets are in the store, so snapshot that at the same moment.
func (s *Scheduler) Snapshot() *Snapshot {
	s.mustRest("Snapshot")
	snap := &Snapshot{now: s.pass.now, agents: slices.Clone(s.agents), passes: s.passes, counts: slices.Clone(s.causes.rows)}
	snap.memory.copyFrom(&s.pass.memory)
	snap.due.copyFrom(&s.due)
	snap.extra.copyFrom(&s.extra)
	snap.timers.copyFrom(&s.timers)
	s.eachPart(func(p part) { snap.parts = append(snap.parts, p.save()) })
	return snap
}

// Restore puts back a snapshot of this scheduler, which stays usable. It runs
// no hook. Restore the store too, before or after.
func (s *Scheduler) Restore(snap *Snapshot) {
	s.mustRest("Restore")
	s.pass.now, s.passes = snap.now, snap.passes
	refill(&s.agents, snap.agents)
	s.pass.copyFrom(&snap.memory)
	s.due.copyFrom(&snap.due)
	s.extra.copyFrom(&snap.extra)
	s.timers.copyFrom(&snap.timers)
	for i := range s.causes.rows {
		s.causes.rows[i].Wakes, s.causes.rows[i].Wasted = 0, 0
	}
	copy(s.causes.rows, snap.counts)
	s.eachPart(part.reset)
	for _, saved := range snap.parts {
		saved.restore()
	}
	s.inspector.forgetAll()
}
