package tree

import (
	"tiptoe/ai/bitset"
	"tiptoe/ai/column"
	"tiptoe/ai/fact"
	"tiptoe/ai/timer"
)

// Scheduler runs the trees of a store's agents. Its methods may be called from
// acts and hooks, except Update, Snapshot and Restore. Calls about an agent
// that is gone do nothing.
type Scheduler struct {
	pass   pass
	facts  *fact.Store
	agents column.Column[agent] // by index
	due    bitset.Sparse
	extra  column.Pool[extraCause]
	timers timer.Wheel[Cause]
	passes int64
	causes causeTable

	polling, updating bool
	programs          []program // programs[0] is none
	programOf         map[*Tree]int32
	kinds             []taskKind
	stashes           stashes
	inspector         inspector

	onWake    []func(Wake)
	onTask    []func(TaskEvent)
	onAct     []func(ActEvent)
	onSubtree []func(SubtreeEvent)
	onFinish  []func(fact.ID, Outcome)
	onPause   []func(fact.ID, bool)
	onError   []func(fact.ID, string, error)
}

type agent struct {
	frame
	reasons
	outcome Outcome // zero until the tree finishes
	paused  bool
}

// active reports whether the agent has a tree that is not finished.
func (a *agent) active() bool { return a.program != 0 && a.outcome == 0 }

// NewScheduler returns the scheduler of a store, which can have only one.
func NewScheduler(facts *fact.Store) *Scheduler {
	s := &Scheduler{facts: facts, programs: make([]program, 1), programOf: map[*Tree]int32{}, causes: newCauseTable()}
	s.pass.scheduler, s.stashes.byKey = s, map[namedKey]anyStash{}
	s.pass.watcher = facts.Watch(s.factChanged)
	s.pass.watcher.OnPoll(s.pass.poll)
	facts.OnRemove(func(id fact.ID) {
		s.Detach(id)
		s.setPaused(id, false)
	})
	return s
}

// Now is the tick of the latest Update, and 0 before the first.
func (s *Scheduler) Now() fact.Tick { return s.pass.now }

// SetPolling gives every tree a pass every tick, or lets them sleep again. It
// changes the cost and the counters, never the outcome, and Restore leaves it alone.
func (s *Scheduler) SetPolling(on bool) { s.polling = on }

// Polling reports whether sleep is turned off.
func (s *Scheduler) Polling() bool { return s.polling }

// agentOf returns a copy of a living agent's record, or the zero record.
func (s *Scheduler) agentOf(id fact.ID) agent {
	if !s.facts.Alive(id) {
		return agent{}
	}
	return s.agents.At(id.Index())
}

// ensureAgent returns a living agent's record, good until game code runs.
func (s *Scheduler) ensureAgent(id fact.ID) *agent {
	if id.Index() >= s.agents.Len() {
		s.agents.Grow(s.facts.Len())
		s.due.Grow(s.agents.Len())
	}
	return s.agents.Edit(id.Index())
}

// Attach cancels an agent's tree, if any, and gives it a fresh copy of t, due at
// once. A nil tree only detaches. A paused agent stays paused.
func (s *Scheduler) Attach(id fact.ID, t *Tree) {
	s.Detach(id)
	if t != nil && !s.facts.Removed(id) {
		s.ensureAgent(id).frame = s.newFrame(t)
		s.wake(id.Index(), causeAttached)
	}
}

// Detach cancels an agent's tree, holds or not, and takes it away. Removing the
// agent from the store does the same. During the tree's own pass, no further node runs.
func (s *Scheduler) Detach(id fact.ID) {
	for s.agentOf(id).program != 0 { // An end hook may attach another.
		a, p := s.agents.Edit(id.Index()), &s.pass
		old := a.frame
		a.frame, a.outcome = frame{}, 0
		s.clearWakes(id)
		s.inspector.forget(id)
		inOwnPass := p.passAgent == id && !p.aborted
		p.aborted = p.aborted || inOwnPass
		s.withTree(id, old, func(p *pass) { p.cancel(p.tree().root()) })
		if !inOwnPass { // Otherwise the pass is still using it, and releases it when it ends.
			s.release(old)
		}
	}
}

// withTree runs a function on an agent's tree outside its pass, even during another agent's.
func (s *Scheduler) withTree(id fact.ID, f frame, look func(*pass)) {
	p := &s.pass
	agent, left, changed := p.agent, p.enter(f), p.changed
	p.agent = id
	look(p)
	p.agent, p.frame, p.changed = agent, left, changed
}

// TreeOf returns an agent's tree, or nil.
func (s *Scheduler) TreeOf(id fact.ID) *Tree { return s.programs[s.agentOf(id).program].tree }

// Restart runs a finished tree again, keeping its cooldowns. It leaves others alone.
func (s *Scheduler) Restart(id fact.ID) {
	if s.agentOf(id).outcome != 0 {
		s.agents.Edit(id.Index()).outcome = 0
		s.wake(id.Index(), causeRestarted)
	}
}

// Pause suspends an agent's passes and task work, but not its clock. A pass
// under way runs to its end.
func (s *Scheduler) Pause(id fact.ID) { s.setPaused(id, true) }

// Resume ends a pause. The tree is due, and sees whatever it missed.
func (s *Scheduler) Resume(id fact.ID) { s.setPaused(id, false) }

// Paused reports whether an agent is paused.
func (s *Scheduler) Paused(id fact.ID) bool { return s.agentOf(id).paused }

func (s *Scheduler) setPaused(id fact.ID, paused bool) {
	if s.Paused(id) == paused || paused && s.facts.Removed(id) {
		return
	}
	s.ensureAgent(id).paused = paused
	for _, k := range s.kinds {
		k.setPaused(id, paused)
	}
	if !paused {
		s.wake(id.Index(), causeResumed)
	}
	for _, hook := range s.onPause {
		hook(id, paused)
	}
}

// OnPause adds a hook that hears when an agent is paused or resumed. Removing a
// paused agent resumes it, after its tree is gone.
func (s *Scheduler) OnPause(hook func(agent fact.ID, paused bool)) {
	s.onPause = append(s.onPause, hook)
}

// OnFinish adds a hook that hears once when a tree's root succeeds or fails.
func (s *Scheduler) OnFinish(hook func(fact.ID, Outcome)) { s.onFinish = append(s.onFinish, hook) }

// OnError adds a hook for the errors that acts, polled conditions, scores and
// rolls return. It gets the label of the one that did.
func (s *Scheduler) OnError(hook func(agent fact.ID, label string, err error)) {
	s.onError = append(s.onError, hook)
}
